// Package cli has Deckhand's commands and their flags.
//
// A command's file is named after it: serve, play, run, sim, odds, pack, tables, move and version. A longer name, such
// as serve_listen.go, holds a part of that command. data.go has export, import, backup and link. The other files are
// shared: storage.go opens the database, environment.go reads flags from variables, and flag_types.go parses values.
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
	// All output passes through these filters, so that no user's text can send control codes to the terminal.
	out, errOut := &printable.Writer{Raw: stdout}, &printable.Writer{Raw: stderr}
	defer func() { _ = errors.Join(out.Flush(), errOut.Flush()) }() // there is nowhere left to report it
	root := serveCommand(configure)
	root.Use = "deckhand"
	root.Short = "Role-playing with ordinary playing cards"
	root.Long = "Deckhand runs card-driven role-playing games at a table in the browser.\n" +
		"With no command, it starts the server.\n\n" + environmentHelp
	// A template of our own would link text/template, which stops the linker from dropping unused methods anywhere.
	root.Version = versionAndPlatform()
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
	if status, reported := errors.AsType[exitStatus](err); reported {
		return int(status)
	}
	if err != nil {
		fmt.Fprintf(errOut, "deckhand: %v\nSee %s --help.\n", mentionVariables(cmd, err), cmd.CommandPath())
		return exitUnusable
	}
	return 0
}
