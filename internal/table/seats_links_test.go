package table

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestRelinkingAndRemoving(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	hand := annPlayer.hand(ann)
	relink := wire.Ask{Type: wire.AskRelink, ID: "1", Seat: annPlayer.seat()}
	link := gm.do(relink).Link
	f.equal("the link when resent", gm.do(relink).Link, link)
	annPlayer.shutOut("new link")
	bobPlayer.reads(1, "The GM makes a new link for the player of Ann")
	f.equal("away", bobPlayer.seatOf(annPlayer).Away, true)
	annPlayer = f.connect(lastPart(link))
	f.equal("the hand", annPlayer.hand(ann), hand)

	gm.do(wire.Ask{Type: wire.AskRemove, Seat: annPlayer.seat()})
	annPlayer.shutOut("removed you")
	bobPlayer.reads(1, "The GM removes the player of Ann")
	f.equal("the GM runs", bobPlayer.seatOf(gm).Runs, []engine.ID{ann})
}

func TestTheOwnerKeyOpensTheHostsSeatOnAnyDevice(t *testing.T) {
	f, gm, _, _ := seated(t)
	_, err := f.hub.OwnerPass(t.Context(), f.id, "someone else's long key")
	f.fails(err, fault.Denied, "does not own")

	phone := f.connect(lastPart(gm.do(wire.Ask{Type: wire.AskRelink, Seat: gm.seat()}).Link))
	phone.do(wire.Ask{Type: wire.AskRelink, Seat: gm.seat()})
	gm.shutOut("new link")

	pass, err := f.hub.OwnerPass(t.Context(), f.id, owner)
	f.check(err)
	f.connect(pass.Secret).do(say("from the laptop"))
	phone.reads(1, "chat|GM|from the laptop")
	f.fails(f.tryConnect(gm.secret), fault.Denied, "no longer opens")
}

func TestAnySeatMovesToAnotherDevice(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	link := annPlayer.do(wire.Ask{Type: wire.AskRelink, Seat: annPlayer.seat()}).Link
	f.equal("the hand", f.connect(lastPart(link)).hand(ann), annPlayer.hand(ann))
	gm.reads(1, "Ann makes a new link to their own seat")
}
