package editor

import (
	"maps"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// A SceneSetup is a scene's opponents, ready to be added.
type SceneSetup struct {
	Game engine.State
	Foes []engine.Command
	// Borrowed is set if Game is a copy whose rules have entries that the table's packs lack. It must then be saved
	// and loaded again, to return to the table's own rules.
	Borrowed bool
	// Improvised names the opponents whose entry is lost.
	Improvised []string
}

// SetUpScene gives the commands that add a scene's opponents now, and a game that accepts them.
func (g *Game) SetUpScene(state engine.State, prepared []engine.Command) (SceneSetup, error) {
	setup := SceneSetup{Game: state}
	if len(prepared) == 0 {
		return setup, nil
	}
	b := g.Bestiary(state.Shared().Homebrew)
	rules := b.built.plain
	for _, foe := range prepared {
		foe = b.Current(foe)
		from, _ := sourceOf(&foe)
		foe.Args = maps.Clone(foe.Args)
		delete(foe.Args, argPrepared)
		if _, whole := b.rules.Excerpt(&foe); !whole {
			if more := g.withMissingEntries(rules, from.Pack); more != nil {
				rules = more
				setup.Borrowed = true
			} else if b.rules.Improvise(&foe) {
				setup.Improvised = append(setup.Improvised, foe.Name)
			}
		}
		setup.Foes = append(setup.Foes, foe)
	}
	if !setup.Borrowed {
		return setup, nil
	}
	saved, err := state.Save()
	if err == nil {
		setup.Game, err = loadWhole(adventure.Wrap(rules), saved)
	}
	return setup, err
}

// withMissingEntries adds those of a stored pack's entries that some rules lack. It returns nil if they do not fit.
func (g *Game) withMissingEntries(rules engine.Rules, body []byte) engine.Rules {
	pack, err := g.Decode(body)
	if err != nil {
		return nil
	}
	more, err := g.layOver(rules, rules, pack.Content)
	if err != nil {
		return nil
	}
	// The rules' own entries go back on top, in case the pack has older versions of them.
	more, err = more.With(rules.Content())
	if err != nil {
		return nil
	}
	return more
}
