package table

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An answer often finishes someone else's action, whose entry is then the step's first.
func TestUndoNamesAnAnswerAndNotTheActionThatItFinished(t *testing.T) {
	eachGame(t, engine.ModeSample, func(f *fixture) {
		gm := f.host
		rng := engine.NewSeeded(2)
		answers := 0
		for range 300 {
			before := gm.conn.table.game
			wait := before.Waiting()
			if !wait.Answer {
				gm.tryOneOf(slices.Concat(gm.update.Game.Roles[0].Moves, oneOf(gm.update.Game.Roles, rng).Moves), rng)
				continue
			}
			answer, _ := before.Fallback(wait.Who[0])
			gm.do(wire.Ask{Type: wire.AskMove, Command: &answer})
			name := text.Capital(gm.conn.table.room.actor(answer.Actor).Name)
			text := gm.update.Room.Undo.Text
			f.equal("whom "+text.String()+" is about", text[0].Text, name)
			if wait.Window {
				f.equal("a pass", text.String(), name+" chooses not to react")
			}
			answers++
		}
		f.equal("enough answers were seen", answers > 3, true)
	})
}

func TestGoBackListsTheStartOfEveryEncounter(t *testing.T) {
	f, gm, _, _ := seated(t)
	const scenes = 510
	for range 2 {
		gm.do(wire.Ask{Type: wire.AskWrite, Page: &wire.Page{Kind: wire.PageScene, Title: "A scene"}})
	}
	pages := gm.do(wire.Ask{Type: wire.AskPages}).Pages
	for i := range scenes + 1 {
		gm.do(wire.Ask{Type: wire.AskStage, Ref: pages[i%2].ID})
		gm.received = ""
	}
	points := gm.do(wire.Ask{Type: wire.AskPoints}).Points
	f.equal("starts", len(slices.DeleteFunc(points, func(p wire.UndoPoint) bool { return !p.Landmark })), scenes)
}
