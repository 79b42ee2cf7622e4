// Package scenario plays scripted games through the same engine as a live table. docs/scenarios.md gives the notation.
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
	// A silent start gives the names and values that the steps are checked against before any is played.
	rehearsal := newRunner(s, io.Discard)
	failure := rehearsal.guard(func() error {
		if err := rehearsal.arrange(); err != nil {
			return err
		}
		rehearsal.proofread()
		return nil
	})
	if err := file.Err(); err != nil {
		return err
	}
	if failure != nil {
		return failure
	}
	r := newRunner(s, log)
	return r.guard(r.play)
}
