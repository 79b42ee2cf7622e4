package adventure

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/packs"
)

// Read reads an adventure file, and checks it against the content that it will be played with. The name is for
// messages.
func Read(rules engine.Rules, name string, data []byte) (*Adventure, error) {
	file, err := yamlfile.Read(name, data)
	if err != nil {
		return nil, err
	}
	return Decode(rules, file)
}

// Decode is Read for a file that is already parsed.
func Decode(rules engine.Rules, file *yamlfile.File) (*Adventure, error) {
	a := Parse(file)
	if a == nil {
		return nil, file.Err()
	}
	faults, err := a.Validate(rules, file)
	for _, fault := range faults {
		file.Fault(fault.Line, "%s", fault.Text)
	}
	if err := cmp.Or(err, file.Err()); err != nil {
		return nil, err
	}
	return a, nil
}

// Parse decodes a file without checking the story. It gives nil if a key or a value is of the wrong kind, and the file
// then has those faults.
func Parse(file *yamlfile.File) *Adventure {
	a := &Adventure{}
	if !file.Decode(file.Root, a) {
		return nil
	}
	a.Kind = cmp.Or(a.Kind, KindAdventure)
	a.ID = cmp.Or(a.ID, strings.TrimSuffix(filepath.Base(file.Name), filepath.Ext(file.Name)))
	return a
}

// YAML is the adventure as a file, which Parse reads back.
func (a *Adventure) YAML() ([]byte, error) {
	data, err := json.Marshal(a)
	if err != nil {
		return nil, err
	}
	return yamlfile.FromJSON(data)
}

// included holds a func() ([]*Adventure, error) for each game's ID.
var included sync.Map

// Included lists the adventures of a game that come with Deckhand.
func Included(game engine.Game) ([]*Adventure, error) {
	read := sync.OnceValues(func() ([]*Adventure, error) { return readIncluded(game) })
	load, _ := included.LoadOrStore(game.Info().ID, read)
	return load.(func() ([]*Adventure, error))()
}

func readIncluded(game engine.Game) ([]*Adventure, error) {
	rules, err := pack.Builtin(game)
	if err != nil {
		return nil, err
	}
	names, err := fs.Glob(packs.Files, game.Info().ID+"/adventures/*.yaml")
	if err != nil {
		return nil, err
	}
	var adventures []*Adventure
	var faults []error
	for _, name := range names {
		data, err := fs.ReadFile(packs.Files, name)
		if err != nil {
			return nil, err
		}
		if a, err := Read(rules, "packs/"+name, data); err != nil {
			faults = append(faults, err)
		} else {
			adventures = append(adventures, a)
		}
	}
	return adventures, errors.Join(faults...)
}

// Builtin is a game with the content and the adventures that come with Deckhand, and any more.
func Builtin(game engine.Game, more ...*Adventure) (engine.Rules, error) {
	rules, err := pack.Builtin(game)
	if err != nil {
		return nil, err
	}
	adventures, err := Included(game)
	if err != nil {
		return nil, err
	}
	return Wrap(rules, with(adventures, more...)...), nil
}

// IsDamaged is whether an adventure that was stored, and not read from its file, lacks what is needed to start it.
// Play finds its other faults, and stops at them.
func (a *Adventure) IsDamaged() bool {
	switch {
	case a == nil:
		return true
	case a.Kind != KindOracle:
		return len(a.Scenes) == 0
	}
	return slices.ContainsFunc(a.Tables, func(t Table) bool {
		return slices.ContainsFunc(t.Columns, func(column []string) bool { return len(column) == 0 })
	})
}
