package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const gmsMove = "gm: It is your move at T, as the GM."

func TestAnAbsentGMIsToldOnceOfARequest(t *testing.T) {
	pt, annPlayer, bobPlayer := fighters(t)
	settings := pt.host.sees().Room.Settings
	settings.Deadline = 100_000
	pt.host.do(wire.Ask{Type: wire.AskSettings, Settings: &settings})
	pt.host.do(webhook("gm"))
	pt.host.leave()
	idea := wire.Ask{Type: wire.AskIdea, Character: ann, Text: "I cut the rope"}
	annPlayer.do(idea)
	listed := pt.ownedTables()[0]
	pt.equal("the GM's move, and its deadline", []any{listed.YourMove, listed.Due}, []any{true, int64(0)})
	pt.equal("listed as by post", listed.ByPost, true)
	pt.tells(notify.Grace, gmsMove)

	annPlayer.play(annPlayer.findMove(isPrimary).Default())
	annPlayer.play(annPlayer.findMove(isPrimary).Default())
	pt.equal("awaited", bobPlayer.sees().Game.Waiting, []engine.ID{bob})
	pt.tells(time.Hour)

	pt.host.open()
	pt.host.do(pt.host.resolveFirst(true))
	pt.host.leave()
	pt.equal("the GM's move once answered", pt.ownedTables()[0].YourMove, false)
	annPlayer.do(idea)
	pt.tells(notify.Grace, gmsMove)
}

func TestAnAbsentGMIsToldThatAFightIsOver(t *testing.T) {
	for _, ending := range []string{engine.OrderSuggested, orderAsk} {
		f := realTable(t, gameCalled("suits"), engine.ModeTable, 1)
		pt := f.newPostTable(wire.NewTable{Flow: wire.FlowPost}, "warrior")
		size := map[string]string{"toughness": "2", "hits": "1"}
		pt.host.play(engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe, Name: "Rat", Args: size})
		pt.host.play(engine.Command{Actor: engine.GM, Verb: engine.VerbFight})
		pt.host.order(engine.GM, endingOrder.ID, ending)
		pt.host.do(webhook("gm"))
		pt.host.leave()
		pt.players[0].play(pt.players[0].findMove(isPrimary).Default())
		pt.tells(notify.Grace, gmsMove)
		pt.players[0].do(say("What is in its nest?"))
		pt.tells(time.Hour)
		pt.equal("the GM's move", pt.ownedTables()[0].YourMove, true)

		pt.host.open()
		pt.host.order(engine.GM, endingOrder.ID, engine.OrderSuggested)
		pt.host.do(say("A key."))
		pt.equal("the GM's move after going on", pt.ownedTables()[0].YourMove, false)
	}
}
