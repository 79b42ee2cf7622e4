package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestStandingOrdersAnswerInTheSameStep(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	bobPlayer.do(move(bob, "draw"))
	orders := wire.Ask{Type: wire.AskOrders, Character: ann, Orders: engine.Options{"questions": "auto"}}
	annPlayer.do(orders)
	f.equal("entries of the one update", len(annPlayer.update.Entries), 2)
	gm.reads(1, "Ann answers by order\n|Bob draws a card")

	f.restart(0)
	gm.do(question(ann))
	gm.reads(2, "Ann answers by order")
	f.equal("Ann's orders", annPlayer.sees().Room.Orders[0].Chosen, orders.Orders)
	f.equal("Bob's orders", bobPlayer.sees().Room.Orders[0].Chosen, engine.Options{"questions": "ask"})
	f.equal("orders that the GM sees", len(gm.sees().Room.Orders), 0)

	gm.do(question(ann, "endless"))
	f.equal("awaited when orders never end", gm.sees().Game.Waiting, []engine.ID{ann})
}

func TestTheGMAnswersForSomeoneWithoutSeeingTheirHand(t *testing.T) {
	f, gm, _, bobPlayer := seated(t)
	answer := wire.Ask{Type: wire.AskAnswerFor, Character: ann}
	gm.refused(answer, "not waiting for Ann")
	gm.do(question(ann))
	gm.do(answer)
	bobPlayer.reads(1, "table|The GM gives the standing answer for Ann\n|Ann answers cautiously")
	f.equal("cards seen", len(gm.hand(ann)), 0)
}

func TestAutoplayLastsUntilThePlayerIsBack(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	autoplay := wire.Ask{Type: wire.AskAutoplay, Character: ann, On: true}
	annPlayer.leave()
	gm.do(autoplay)
	f.restart(0)
	gm.do(question(ann))
	gm.reads(1, "Autoplay answers for Ann")
	f.equal("autoplay", gm.seatOf(annPlayer).Autoplay, []engine.ID{ann})
	annPlayer.open()
	gm.reads(1, "Ann is back")

	gm.do(autoplay)
	annPlayer.do(move(ann, "draw"))
	gm.reads(2, "Ann is back")
	gm.do(question(ann))
	f.equal("awaited", gm.sees().Game.Waiting, []engine.ID{ann})
}

func TestAutoplayStopsRatherThanLoop(t *testing.T) {
	_, gm, _, _ := seated(t)
	gm.do(wire.Ask{Type: wire.AskAutoplay, Character: ann, On: true})
	gm.do(question(ann, "endless"))
	gm.reads(maxAutoplay, "Ann answers")
	gm.reads(1, "Autoplay stops for Ann")
}
