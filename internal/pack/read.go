package pack

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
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

// Decode decodes as much of a pack as is valid. It records the faults in the file, for File.Err.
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
