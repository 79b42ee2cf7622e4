// Package cli is Deckhand's commands and flags.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/deckhand-rpg/deckhand/internal/printable"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

// Exit statuses, besides 0.
const (
	exitFailed   = 1
	exitUnusable = 2
)

// An exitStatus ends a command that has already said what went wrong.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Main runs a command line and gives its exit status.
func Main(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	return MainWith(ctx, args, stdout, stderr, nil)
}

// MainWith is Main for the browser tests' own build, which chooses the cards: configure may change the settings of the
// server's tables. No flag or variable leads here, so the shipped program's cards are always random.
func MainWith(ctx context.Context, args []string, stdout, stderr io.Writer, configure func(*table.Config)) int {
	// Whatever any command prints or logs passes through these, so no user's text can steer the terminal.
	out, errOut := &printable.Writer{Raw: stdout}, &printable.Writer{Raw: stderr}
	defer func() { _ = errors.Join(out.Flush(), errOut.Flush()) }() // there is nowhere left to report it
	root := serveCommand(configure)
	root.Use = "deckhand"
	root.Short = "Role-playing with ordinary playing cards"
	root.Long = "Deckhand runs card-driven role-playing games at a table in the browser.\nWith no command, it starts the server.\n\n" + environmentHelp
	// A template of our own would link text/template, which stops the linker from dropping unused methods anywhere.
	root.Version = build()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.PersistentPreRunE = readEnvironment
	root.AddCommand(serveCommand(configure), playCommand(), runCommand())
	root.AddCommand(simCommand(), oddsCommand(), packCommand(), versionCommand())
	root.AddCommand(dataCommands()...)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetOut(out)
	root.SetErr(errOut)

	cmd, err := root.ExecuteContextC(ctx)
	if status, told := errors.AsType[exitStatus](err); told {
		return int(status)
	}
	if err != nil {
		fmt.Fprintf(errOut, "deckhand: %v\nSee %s --help.\n", blameVariables(cmd, err), cmd.CommandPath())
		return exitUnusable
	}
	return 0
}
