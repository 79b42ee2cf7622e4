package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/packs"
)

// builtinLoaders holds a func() (builtinContent, error) for each game's ID, which reads its packs only once.
var builtinLoaders sync.Map

// builtinContent is the content that comes with Deckhand for one game.
type builtinContent struct {
	contents []any
	rules    engine.Rules
}

func loadBuiltin(game engine.Game) (builtinContent, error) {
	load, _ := builtinLoaders.LoadOrStore(game.Info().ID, sync.OnceValues(func() (builtinContent, error) {
		return readFolder(game, packs.Files)
	}))
	return load.(func() (builtinContent, error))()
}

// Builtin is a game with the content that comes with Deckhand.
func Builtin(game engine.Game) (engine.Rules, error) {
	builtin, err := loadBuiltin(game)
	return builtin.rules, err
}

// BuiltinContents is the Content of each pack that comes with Deckhand, which must not be changed.
func BuiltinContents(game engine.Game) ([]any, error) {
	builtin, err := loadBuiltin(game)
	return slices.Clone(builtin.contents), err
}

func readFolder(game engine.Game, files fs.FS) (builtinContent, error) {
	id := game.Info().ID
	names, err := fs.Glob(files, id+"/*.yaml")
	if err != nil {
		return builtinContent{}, err
	}
	contents := make([]any, len(names))
	faults := make([]error, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return builtinContent{}, err
		}
		pack, err := ReadPack(game, "packs/"+name, data)
		contents[i], faults[i] = pack.Content, err
	}
	if err := errors.Join(faults...); err != nil {
		return builtinContent{}, err
	}
	rules, err := game.Rules(contents...)
	if err != nil {
		return builtinContent{}, fmt.Errorf("packs/%s: %w", id, err)
	}
	return builtinContent{contents, rules}, nil
}
