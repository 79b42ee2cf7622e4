package cli

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Cobra would refuse to run when double-clicked on Windows.
func init() { cobra.MousetrapHelpText = "" }

// A launch is how the program came to be started.
type launch struct {
	system string
	getenv func(string) string
	// terminal is set when the output goes to a terminal.
	terminal bool
	// noArgs is set when the command line has no arguments, as after a double-click.
	noArgs bool
	// service is set when systemd keeps the program running.
	service bool
}

func thisLaunch(stdout io.Writer) launch {
	file, isFile := unfiltered(stdout).(*os.File)
	group, _ := os.ReadFile("/proc/self/cgroup") // only Linux has one
	startedBySystemd := os.Getenv("SYSTEMD_EXEC_PID") == strconv.Itoa(os.Getpid())
	// Some desktops have systemd start whatever is clicked, in a unit whose name starts with "app-".
	clicked := strings.Contains(string(group), "/app-")
	return launch{
		system:   runtime.GOOS,
		getenv:   os.Getenv,
		terminal: isFile && term.IsTerminal(int(file.Fd())),
		noArgs:   len(os.Args) == 1,
		service:  startedBySystemd && !clicked,
	}
}

// onDesktop is whether a person started it, and is at this computer's screen. A container has no screen.
func (l launch) onDesktop() bool {
	switch {
	case l.service || l.getenv("CI") != "" || l.getenv("SSH_CONNECTION") != "":
		return false
	case l.system == "windows" || l.system == "darwin":
		return l.terminal // a double-click opens one
	}
	hasDisplay := l.getenv("DISPLAY") != "" || l.getenv("WAYLAND_DISPLAY") != ""
	return hasDisplay && (l.terminal || l.noArgs)
}

// showFailure shows an error to someone who double-clicked, and whose window would close or never opened.
func (l launch) showFailure(cmd *cobra.Command, failure error) {
	switch {
	case mousetrap.StartedByExplorer():
		fmt.Fprint(cmd.ErrOrStderr(), "\nPress Enter to close this window.")
		_, _ = bufio.NewReader(cmd.InOrStdin()).ReadString('\n') // any end will do
	case l.onDesktop() && !l.terminal:
		// If this fails too, there is nowhere left to say so.
		if note, err := os.CreateTemp("", "deckhand-*.txt"); err == nil {
			fmt.Fprintf(note, "Deckhand could not start: %v.\n", failure)
			_ = note.Close()
			_ = openOnDesktop(note.Name())
		}
	}
}

// runningLink is the host link of the server that has this data folder, if one does.
// It is read from the folder, because whatever answers on the usual port could be anything.
func runningLink(ctx context.Context, dir string) (link string, running bool) {
	if lock, err := store.Reserve(dir); err == nil {
		_ = lock.Close() // serving takes it again
		return "", false
	}
	db, err := store.OpenExisting(ctx, dir)
	if err != nil {
		return "", false
	}
	defer db.Close()
	base, err := db.Setting(ctx, baseSetting, "http://"+defaultAddr+"/")
	if err != nil {
		return "", false
	}
	key, err := db.Setting(ctx, hostKeySetting, rand.Text())
	return base + hostFragment + key, err == nil
}

func openBrowser(w io.Writer, link string) {
	if err := openOnDesktop(link); err != nil {
		fmt.Fprintf(w, "No browser could be opened (%v), so open the link yourself.\n", err)
	}
}
