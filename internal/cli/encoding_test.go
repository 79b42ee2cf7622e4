package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The files are written here, since a script cannot hold bytes that are not UTF-8.
func TestEveryCommandSaysWhichEncodingItTook(t *testing.T) {
	files := map[string]string{
		"packs/mine.yaml": "system: suits\nmonsters: [{name: F\xe9e, toughness: 3, hits: 1}]",
		"story.yaml":      "system: suits\nname: F\xe9e\nscenes: [{id: a, title: Out, ending: won}]",
	}
	testscript.Run(t, testscript.Params{Dir: "testdata/encoding", Setup: func(env *testscript.Env) error {
		for name, content := range files {
			path := filepath.Join(env.WorkDir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
				return err
			}
			if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
				return err
			}
		}
		return nil
	}})
}
