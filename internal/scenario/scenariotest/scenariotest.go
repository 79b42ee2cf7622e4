// Package scenariotest runs a folder of scenarios as tests.
package scenariotest

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/scenario"
)

// logLines is how much of the log is shown with a failure.
const logLines = 25

// Run plays every scenario below a folder, each as a subtest.
func Run(t *testing.T, rules engine.Rules, folder string) {
	t.Helper()
	find := func(system string) (engine.Rules, error) {
		if id := rules.Info().ID; system != id {
			return nil, fmt.Errorf("this folder is for %q, not %q", id, system)
		}
		return rules, nil
	}
	played := 0
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err != nil || entry.IsDir() || ext != ".yaml" && ext != ".yml" {
			return err
		}
		played++
		name, err := filepath.Rel(folder, path)
		t.Run(filepath.ToSlash(name), func(t *testing.T) {
			var log strings.Builder
			if err := scenario.RunFile(path, find, &log); err != nil {
				lines := strings.Split(log.String(), "\n")
				t.Errorf("%v\nthe log ends:\n%s", err, strings.Join(lines[max(0, len(lines)-logLines):], "\n"))
			}
		})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if played == 0 {
		t.Fatalf("%s holds no scenarios", folder)
	}
}
