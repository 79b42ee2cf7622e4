package table

import (
	"bytes"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func eachSolo(t *testing.T, kind string, test func(*fixture)) {
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			rules, err := editor.Builtin(game)
			if err != nil {
				t.Fatal(err)
			}
			modes := rules.Info().Modes
			i := slices.IndexFunc(modes, func(m engine.Mode) bool { return m.Solo == kind })
			test(tableOf(t, rules, modes[i].ID, engine.NewSeeded(1)))
		})
	}
}

func (f *fixture) seatedInGame() []engine.ID { return f.host.conn.table.game.(*adventure.State).Seated }

func TestATutorialPlaysToItsEnd(t *testing.T) {
	eachSolo(t, "tutorial", func(f *fixture) {
		c := f.host
		f.equal("the host's hero", c.seatOf(c).Runs, []engine.ID{ann})
		f.equal("bots", c.sees().Room.Bots, []engine.ID{engine.GM})
		c.refused(move(engine.GM, adventure.VerbProceed), "Deckhand is playing the GM")
		for c.waitForBots(); c.takeHint(); c.waitForBots() {
			f.equal("roles", len(c.sees().Game.Roles), 1)
		}
		f.equal("the prompt", c.sees().Game.Prompt.Title, "The end")
	})
}

func TestCompanionsPassBetweenBotsAndPeople(t *testing.T) {
	eachSolo(t, "adventure", func(f *fixture) {
		c := f.host
		classes := f.rules.Catalog().Classes
		c.do(newHero("Ann", classes[0].ID))
		c.do(wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: "Bob", Class: classes[1].ID}, On: true})
		f.equal("bots at first", c.sees().Room.Bots, []engine.ID{engine.GM, bob})
		f.equal("seated at first", f.seatedInGame(), []engine.ID{ann})
		f.equal("sees the companion's hand", c.seesHand(bob), false)

		c.takeHint()
		point := c.waitForBots().Room.Undo
		f.equal("an undo needs approval", point.Request, false)
		friend := f.join(wire.Join{Claim: bob})
		f.equal("after a claim", []any{friend.hasRole(bob), f.seatedInGame()}, []any{true, []engine.ID{ann, bob}})
		c.do(wire.Ask{Type: wire.AskUndo, Version: point.Version})
		friend.do(wire.Ask{Type: wire.AskResolve, Ref: friend.sees().Room.Requests[0].Ref, Approve: true})
		f.equal("seated after an undo", f.seatedInGame(), []engine.ID{ann, bob})
		f.equal("a claim on a person's hero is granted", f.join(wire.Join{Claim: bob}).hasRole(bob), false)

		friend.refused(wire.Ask{Type: wire.AskTakeGM, On: true}, "Only the host")
		c.do(wire.Ask{Type: wire.AskRemove, Seat: friend.seat()})
		c.do(wire.Ask{Type: wire.AskTakeGM, On: true})
		f.equal("with a GM", []any{c.sees().Room.Bots, f.seatedInGame(), c.hasRole(engine.GM), c.hasRole(ann)},
			[]any{[]engine.ID{bob}, []engine.ID{engine.GM, ann}, true, true})
		c.do(settings(wire.Settings{OpenHands: true}))
		file, err := f.export()
		f.check(err)
		c.do(wire.Ask{Type: wire.AskTakeGM})
		f.equal("without one", []any{c.sees().Room.Bots, c.seesHand(bob)}, []any{[]engine.ID{engine.GM, bob}, false})

		pass, err := f.hub.Import(f.Context(), owner, bytes.NewReader(file.Body))
		f.check(err)
		f.id = pass.Table
		f.equal("once imported", f.connect(pass.Secret).sees().Room.Bots, []engine.ID{engine.GM, bob})
	})
}

func TestBotsFinishADelveByThemselves(t *testing.T) {
	eachSolo(t, "delve", func(f *fixture) {
		c := f.host
		c.do(newHero("Ann", f.rules.Catalog().Classes[0].ID))
		c.takeHint()
		c.do(toBot(ann, true))
		f.equal("the prompt", c.waitForBots().Game.Prompt.Title, "The end")
	})
}

func TestAJournalsHostIsItsGM(t *testing.T) {
	eachSolo(t, adventure.ModeJournal, func(f *fixture) {
		f.equal("bots and the GM's role", []any{len(f.host.sees().Room.Bots), f.host.hasRole(engine.GM)}, []any{0, true})
		f.host.refused(wire.Ask{Type: wire.AskTakeGM}, "only in a tutorial")
	})
}

func TestUndoTakesBackNarration(t *testing.T) {
	eachSolo(t, "tutorial", func(f *fixture) {
		c := f.host
		c.waitForBots()
		c.takeHint()
		c.do(wire.Ask{Type: wire.AskUndo, Version: c.waitForBots().Room.Undo.Version})
		log := c.do(wire.Ask{Type: wire.AskHistory}).Entries
		isUndonePost := func(e wire.Entry) bool { return e.Kind == wire.KindPost && e.Undone }
		f.equal("an undone post", slices.ContainsFunc(log, isUndonePost), true)
	})
}
