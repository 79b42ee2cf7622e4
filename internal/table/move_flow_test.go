package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func flow(value string) wire.Ask { return settings(wire.Settings{Flow: value}) }

// idleRounds is the GM starting some rounds of the toy game, in which nobody has anything to decide.
func idleRounds(count int) wire.Ask {
	ask := move(engine.GM, "rounds")
	ask.Command.Number = count
	return ask
}

func TestFlowIsManualUntilItIsChanged(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	f.equal("flow at first", annPlayer.sees().Room.Settings.Flow, wire.FlowManual)
	gm.do(idleRounds(2))
	gm.do(flow(wire.FlowManual))
	gm.reads(0, "by itself")
	gm.reads(0, "A round passes")
	gm.refused(flow("Auto"), "manual, auto and post")

	gm.do(flow(wire.FlowAuto))
	annPlayer.reads(1, "The GM lets play move on by itself\n|A round passes\n|A round passes\n")
	gm.do(settings(wire.Settings{HideOdds: true}))
	f.restart(0)
	f.equal("flow after an ask that left it out", annPlayer.sees().Room.Settings.Flow, wire.FlowAuto)
}

func TestOnlyOrdersThatNobodyChoseFollowTheFlow(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	inForce := func() []string {
		return []string{
			annPlayer.sees().Room.Orders[0].Chosen["questions"], bobPlayer.sees().Room.Orders[0].Chosen["questions"],
		}
	}
	annPlayer.do(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "ask"}})
	bobPlayer.do(wire.Ask{Type: wire.AskOrders, Character: bob})
	gm.do(flow(wire.FlowAuto))
	f.equal("orders under auto", inForce(), []string{"ask", "auto"})
	gm.do(question(bob))
	gm.reads(1, "Bob answers by order")
	gm.do(question(ann))
	f.equal("awaited", gm.sees().Game.Waiting, []engine.ID{ann})
	gm.do(flow(wire.FlowManual))
	f.equal("orders under manual", inForce(), []string{"ask", "ask"})
}

func TestHeldMovesComeBeforePlayMovesOn(t *testing.T) {
	_, gm, annPlayer, bobPlayer := seated(t)
	annPlayer.do(wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "ask"}})
	gm.do(flow(wire.FlowAuto))
	gm.do(question(ann))
	gm.do(idleRounds(1))
	bobPlayer.do(move(bob, "feat"))
	bobPlayer.do(move(bob, "draw"))
	bobPlayer.reads(1, "A newer move has taken its place")
	annPlayer.do(move(ann, "answer"))
	gm.reads(1, "Bob draws a card\n|A round passes")
}

func TestUndoGoesBackPastAutomaticMoves(t *testing.T) {
	f, gm, _, _ := seated(t)
	start := gm.version()
	gm.do(idleRounds(2))
	gm.do(flow(wire.FlowAuto))
	gm.do(wire.Ask{Type: wire.AskUndo, Version: gm.sees().Room.Undo.Version})
	gm.do(say("Wait."))
	f.restart(0)
	gm.reads(2, "|A round passes")
	f.equal("the next point", gm.sees().Room.Undo.Version, start)

	gm.do(move(engine.GM, "round"))
	gm.reads(4, "|A round passes")
}

func TestEndlessAutomaticMovesStopUntilSomebodyMoves(t *testing.T) {
	_, gm, _, _ := seated(t)
	gm.do(flow(wire.FlowAuto))
	gm.do(idleRounds(maxAutomatic + 5))
	gm.do(say("Talk does not start them again."))
	gm.reads(maxAutomatic, "A round passes")
	gm.reads(1, "waits for somebody to make one")
	gm.do(move(engine.GM, "round"))
	gm.reads(maxAutomatic+5, "A round passes")
}
