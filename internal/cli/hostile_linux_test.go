package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// hostileFile is a file made to cost as much as it can.
type hostileFile struct {
	name string
	make func() string
	// want is part of what the command must print, whether it reads the file or refuses it.
	want string
}

// alwaysTried names the files that are tried in every run. The rest wait for make soak.
var alwaysTried = []string{
	"styles", "shared-text", "far-cells", "zip-bomb", "commas", "brackets", "aliases", "blank-lines", "rule-faults",
}

func TestHostileFilesCostLittle(t *testing.T) {
	if command := os.Getenv("HOSTILE_COMMAND"); command != "" {
		runAsChild(t, command)
		return
	}
	info, _ := debug.ReadBuildInfo()
	if slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector multiplies both memory and time")
	}
	for command, files := range map[string][]hostileFile{
		"pack import --system suits --skip-faulty": slices.Concat(hostileWorkbooks, hostileText),
		"pack check": slices.Concat(hostileYAML, hostileAdventures),
		"run":        hostileScenarios,
	} {
		for _, file := range files {
			if os.Getenv("DECKHAND_SOAK") == "" && !slices.Contains(alwaysTried, file.name) {
				continue
			}
			t.Run(file.name, func(t *testing.T) { tryHostile(t, command, file) })
		}
	}
}

func tryHostile(t *testing.T, command string, file hostileFile) {
	path := filepath.Join(t.TempDir(), "hostile")
	if err := os.WriteFile(path, []byte(file.make()), 0o600); err != nil {
		t.Fatal(err)
	}
	// The caps stop a runaway. They count more than the program really uses, so the child also reports its own peak.
	const capped = `ulimit -d 524288 && ulimit -t 4 && exec "$0" -test.run '^TestHostileFilesCostLittle$'`
	child := exec.CommandContext(t.Context(), "sh", "-c", capped, os.Args[0])
	var out bytes.Buffer
	child.Stdout, child.Stderr = &out, &out
	child.Env = append(os.Environ(), "GOMAXPROCS=2", "HOSTILE_COMMAND="+command, "HOSTILE_FILE="+path)
	_ = child.Run() // what it prints says how it ended
	cpu := child.ProcessState.UserTime() + child.ProcessState.SystemTime()
	peak := peakMemory.FindStringSubmatch(out.String())
	if peak == nil || !strings.Contains(out.String(), file.want) {
		t.Fatalf("it ended with %v, and should have said %q: %.200q", child.ProcessState, file.want, out.String())
	}
	kB, err := strconv.Atoi(peak[1])
	t.Logf("%v of CPU, and %d MB", cpu.Round(time.Millisecond), kB/1000)
	if err != nil || kB > 200_000 || cpu > 2*time.Second {
		t.Error("that is more than 2s or 200 MB")
	}
}

var peakMemory = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// runAsChild prints what a command does, and then the status of its process.
func runAsChild(t *testing.T, command string) {
	Main(t.Context(), append(strings.Fields(command), os.Getenv("HOSTILE_FILE")), os.Stdout, os.Stderr)
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		t.Fatal(err)
	}
	fmt.Printf("%s", status)
}
