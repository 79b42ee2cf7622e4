// Package content reads packs, and has the strict YAML reader that packs and scenarios share.
package content

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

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
	file, err := Read(name, data)
	if err != nil {
		return Pack{}, err
	}
	pack := Pack{Content: game.NewPack()}
	rest := file.DecodeSome(file.Root, &pack.Header)
	if id := game.Info().ID; pack.System != "" && !strings.EqualFold(pack.System, id) {
		file.Fault(file.Root.Get("system").Line, "this pack is for %q, not %q", pack.System, id)
	} else {
		file.Decode(rest, pack.Content)
	}
	if err := file.Err(); err != nil {
		return Pack{}, err
	}
	return pack, nil
}

// builtin holds a func() (engine.Rules, error) for each game's ID.
var builtin sync.Map

// Builtin is a game with the content that comes with Deckhand.
func Builtin(game engine.Game) (engine.Rules, error) {
	load, _ := builtin.LoadOrStore(game.Info().ID, sync.OnceValues(func() (engine.Rules, error) {
		return readFolder(game, packs.Files)
	}))
	return load.(func() (engine.Rules, error))()
}

func readFolder(game engine.Game, files fs.FS) (engine.Rules, error) {
	id := game.Info().ID
	names, err := fs.Glob(files, id+"/*.yaml")
	if err != nil {
		return nil, err
	}
	contents, faults := make([]any, len(names)), make([]error, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		pack, err := ReadPack(game, "packs/"+name, data)
		contents[i], faults[i] = pack.Content, err
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	rules, err := game.Rules(contents...)
	if err != nil {
		return nil, fmt.Errorf("packs/%s: %w", id, err)
	}
	return rules, nil
}
