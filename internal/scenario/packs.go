package scenario

import (
	"path/filepath"
	"reflect"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// layPacks adds the content of the packs that the scenario names, which are found from its own folder.
func (s *script) layPacks() error {
	var files []*yamlfile.File
	for _, path := range s.With {
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(s.file.Name), path)
		}
		file, err := yamlfile.ReadFile(path)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	rules, err := pack.Lay(baseGame{s.rules}, nil, files...)
	if err == nil {
		s.rules = rules
	}
	return err
}

// baseGame is a game that has some content before any pack is laid.
type baseGame struct{ base engine.Rules }

func (g baseGame) Info() engine.Info { return g.base.Info() }

func (g baseGame) NewPack() any {
	return reflect.New(reflect.TypeOf(g.base.Content()).Elem()).Interface()
}

func (g baseGame) Rules(packs ...any) (engine.Rules, error) { return g.base.With(packs...) }
