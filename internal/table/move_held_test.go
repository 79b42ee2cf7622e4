package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAMoveIsHeldUntilTheAnswerComes(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	f.equal("held", bobPlayer.do(move(bob, "draw")).Held, true)
	f.equal("the move's label", bobPlayer.sees().Room.Held[0].Text.String(), "Draw a card")

	discard := move(bob, "discard")
	discard.ID = "1"
	discard.Command.Cards = bobPlayer.hand(bob)
	bobPlayer.do(discard)
	f.equal("what replaced it", bobPlayer.sees().Room.Held[0].Text.String(), "Discard "+bobPlayer.hand(bob).Pretty())
	f.equal("what the GM sees", gm.sees().Room.Held, []wire.Held{{Actor: bob}})

	f.restart(0)
	f.equal("held when resent", bobPlayer.do(discard).Held, true)
	annPlayer.do(move(ann, "answer"))
	f.equal("Bob's cards", len(bobPlayer.hand(bob)), 0)
	f.equal("held once played", bobPlayer.do(discard).Held, false)
}

func TestTheGMsHeldMovesKeepTheirOrder(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	gm.do(question(bob))
	for range MaxHeldGM - 1 {
		gm.do(question(ann))
	}
	gm.refused(question(ann), "8 moves waiting")
	annPlayer.do(move(ann, "answer"))
	f.equal("awaited", bobPlayer.sees().Game.Waiting, []engine.ID{bob})
	f.equal("still held", len(gm.sees().Room.Held), MaxHeldGM-1)
}

func TestAHeldMoveCanBeCancelledByItsSeatAlone(t *testing.T) {
	_, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	bobPlayer.do(move(bob, "draw"))
	cancel := wire.Ask{Type: wire.AskCancel, Ref: bobPlayer.sees().Room.Held[0].Ref}
	gm.refused(cancel, "no longer waiting")
	bobPlayer.do(cancel)
	annPlayer.do(move(ann, "answer"))
	bobPlayer.reads(0, "Bob draws")
}

func TestAHeldMoveThatWentStaleIsDroppedWithANotice(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	annPlayer.do(move(ann, "answer", "turn"))
	gm.do(question(ann))
	draw := move(bob, "draw")
	draw.Command.Decision = gm.conn.table.game.Shared().Turn
	bobPlayer.do(draw)
	annPlayer.do(move(ann, "answer", "turn"))
	bobPlayer.reads(1, "notice|Your waiting move was not played: Draw a card|The table has moved on")
	gm.reads(0, "notice")
	f.equal("held", len(bobPlayer.sees().Room.Held), 0)
}
