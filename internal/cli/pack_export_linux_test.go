package cli

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnExportToATerminalHasNoControlCodes(t *testing.T) {
	// A new pseudo-terminal echoes whatever is written to it, so the test can read that back.
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer terminal.Close()
	path := filepath.Join(t.TempDir(), "notes.yaml")
	const pack = "system: suits\nmonsters:\n" + `- {name: Imp, toughness: 4, hits: 2, notes: "\e[2J\u009b\u202e"}`
	check(t, os.WriteFile(path, []byte(pack), 0o600))
	if status := Main(t.Context(), []string{"pack", "export", path}, terminal, t.Output()); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	lines := bufio.NewScanner(terminal)
	for lines.Scan() {
		if strings.HasPrefix(lines.Text(), "Imp") {
			break
		}
	}
	// The echo shows an escape character as ^[.
	wantText(t, lines.Text(), []string{"[2J"}, []string{"\x1b", "^[", "\u009b", "\u202e"})
}
