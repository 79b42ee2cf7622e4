package table

import (
	"slices"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// try sits the host at a fight with a design that was never saved.
func (f *fixture) try(design schema.Design) {
	f.Helper()
	var request wire.PackTryout
	request.Owner = owner
	request.Design = design
	pass, err := f.hub.CreateTryout(f.Context(), f.rules.NewPack(), &request)
	f.check(err)
	f.clients = nil
	f.sit(pass)
}

func TestEachKindOfDesignCanBeTriedInAFight(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) {
			f := gameTable(t, game.Info().ID)
			for _, list := range f.rules.NewPack().EntryLists() {
				if !list.Form.Playable {
					continue
				}
				kind := list.Form.Kind
				design, err := f.rules.NewPack().Design(editor.EntryRef{Kind: kind, Name: list.BuiltIn[0].Name, BuiltIn: true})
				f.check(err)
				design.Values["name"] = "Mine: 9x4"
				f.try(design)
				f.restart(0)
				for range 20 {
					f.clock.advance(10 * time.Second)
				}
				update := f.host.sees()
				f.equal(kind+": the roles", len(update.Game.Roles), 1)
				player := update.Game.Roles[0].Actor
				isPlayer := func(c engine.CharacterView) bool { return c.ID == player }
				own := update.Game.Cast[slices.IndexFunc(update.Game.Cast, isPlayer)]
				f.equal(kind+": plays a foe", own.Foe, kind == "monsters")
				isNamed := own.Name == "Mine: 9x4" || own.Class == "Mine: 9x4"
				f.equal(kind+": has its name", isNamed, kind == "monsters" || kind == "classes")
				f.equal(kind+": is awaited", slices.Contains(update.Game.Waiting, player), true)
			}
			f.host.refused(wire.Ask{Type: wire.AskTakeGM, On: true}, "only for trying")
		})
	}
}
