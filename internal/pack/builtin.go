// Package pack reads packs of a game's content, built in or from a file, lays them over one another, and writes them.
package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/packs"
)

// Header is the keys at the top of a pack that say what it is.
type Header struct {
	System  string `json:"system"`
	Name    string `json:"name"`
	Author  string `json:"author"`
	Licence string `json:"licence"`
	About   string `json:"about"`
}

// Pack is one file of content.
type Pack struct {
	Header
	// Content is what Game.Rules takes.
	Content any
}

// ReadPack reads a pack for a game. The name is for messages.
func ReadPack(game engine.Game, name string, data []byte) (Pack, error) {
	file, err := yamlfile.Read(name, data)
	if err != nil {
		return Pack{}, err
	}
	pack := Decode(file, game)
	if err := file.Err(); err != nil {
		return Pack{}, err
	}
	return pack, nil
}

// SystemOf is the game that a file says it is for, among some IDs.
func SystemOf(f *yamlfile.File, games []string) (string, error) {
	switch system := f.Root.Get("system"); {
	case system == nil:
		f.Fault(1, "the file must say which game it is for, as in \"system: %s\"", games[0])
	case slices.Contains(games, strings.ToLower(system.Text)):
		return strings.ToLower(system.Text), nil
	default:
		f.Fault(system.Line, "there is no game %s%s", yamlfile.Excerpt(system.Text), yamlfile.Suggest(system.Text, games))
	}
	return "", f.Err()
}

// Decode decodes as much of a pack as is sound. Its faults wait in Err.
func Decode(f *yamlfile.File, game engine.Game) Pack {
	pack := Pack{Content: game.NewPack()}
	rest := f.DecodeSome(f.Root, &pack.Header)
	if id := game.Info().ID; pack.System != "" && !strings.EqualFold(pack.System, id) {
		f.Fault(f.Root.Get("system").Line, "this pack is for %q, not %q", pack.System, id)
	} else {
		f.Decode(rest, pack.Content)
	}
	return pack
}

// included holds a func() (shelf, error) for each game's ID.
var included sync.Map

// shelf is the content that comes with Deckhand for one game.
type shelf struct {
	contents []any
	rules    engine.Rules
}

func shelfOf(game engine.Game) (shelf, error) {
	load, _ := included.LoadOrStore(game.Info().ID, sync.OnceValues(func() (shelf, error) {
		return readFolder(game, packs.Files)
	}))
	return load.(func() (shelf, error))()
}

// Builtin is a game with the content that comes with Deckhand.
func Builtin(game engine.Game) (engine.Rules, error) {
	s, err := shelfOf(game)
	return s.rules, err
}

// BuiltinContents is the Content of each pack that comes with Deckhand, which must not be changed.
func BuiltinContents(game engine.Game) ([]any, error) {
	s, err := shelfOf(game)
	return slices.Clone(s.contents), err
}

func readFolder(game engine.Game, files fs.FS) (shelf, error) {
	id := game.Info().ID
	names, err := fs.Glob(files, id+"/*.yaml")
	if err != nil {
		return shelf{}, err
	}
	contents, faults := make([]any, len(names)), make([]error, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return shelf{}, err
		}
		pack, err := ReadPack(game, "packs/"+name, data)
		contents[i], faults[i] = pack.Content, err
	}
	if err := errors.Join(faults...); err != nil {
		return shelf{}, err
	}
	rules, err := game.Rules(contents...)
	if err != nil {
		return shelf{}, fmt.Errorf("packs/%s: %w", id, err)
	}
	return shelf{contents, rules}, nil
}
