// Package scenario plays scripted games through the same engine as a live table. docs/scenarios.md gives the
// notation.
//
// script.go reads a file and command.go one step of it. validate.go checks the steps before any is played, run.go
// plays them with the cards of card_queue.go, expect.go compares the results, and log.go prints what happened.
package scenario

import (
	"fmt"
	"io"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// Failure is a step or an expectation that did not hold. Any other error means that a file is not a scenario.
type Failure struct {
	File string
	Line int
	// Expected and Found complete the words "expected" and "found".
	Expected string
	Found    string
	// Waiting completes "the game was waiting for". It is empty if the game stopped in mid-action.
	Waiting string
	// Notes say what else may explain it.
	Notes []string
}

func (f *Failure) Error() string {
	lines := []string{fmt.Sprintf("%s:%d: expected %s", f.File, f.Line, f.Expected), "found " + f.Found}
	if f.Waiting != "" {
		lines = append(lines, "the game was waiting for "+f.Waiting)
	}
	return strings.Join(append(lines, f.Notes...), "\n  ")
}

// RunFile plays a scenario under the rules that find gives for its system, and writes what happens to log.
func RunFile(path string, find func(system string) (engine.Rules, error), log io.Writer) error {
	file, err := yamlfile.ReadFile(path)
	if err != nil {
		return err
	}
	return Run(file, find, log)
}

// Run is RunFile for a file that is already read.
func Run(file *yamlfile.File, find func(system string) (engine.Rules, error), log io.Writer) error {
	s := readScript(file, find)
	if s == nil {
		return file.Err()
	}
	// The opening position is first set up without a log, to check the steps' names and values against it.
	dryRun := newRunner(s, io.Discard)
	failure := dryRun.catchPanic(func() error {
		if err := dryRun.arrange(); err != nil {
			return err
		}
		dryRun.validateSteps()
		return nil
	})
	if err := file.Err(); err != nil {
		return err
	}
	if failure != nil {
		return failure
	}
	r := newRunner(s, log)
	return r.catchPanic(r.play)
}
