package table

import (
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// toAnotherNode moves a client to a second hub on the same store, which hears of the first only by polling.
func (f *fixture) toAnotherNode(c *client) {
	c.leave()
	f.start()
	c.open()
}

func TestANodeThatIsBehindJudgesByTheLatestTable(t *testing.T) {
	f, gm, a, b := seated(t)
	f.toAnotherNode(a)
	gm.do(question(ann))
	a.do(move(ann, "answer"))
	b.do(move(bob, "draw"))
	f.equal("held for a question that was answered", len(b.sees().Room.Held), 0)

	gm.do(settings(wire.Settings{Name: "Old"}))
	other := f.connect(gm.secret)
	gm.do(settings(wire.Settings{Name: "New"}))
	other.do(settings(wire.Settings{Name: "Old"}))
	f.clock.advance(pollEvery)
	f.equal("the name, after what seemed to change nothing", gm.sees().Room.Settings.Name, "Old")
	for _, c := range []*client{gm, a, b} {
		c.reads(1, "Bob draws")
	}
}

func TestAnAskSentToTwoNodesAppliesOnce(t *testing.T) {
	f, gm, a, _ := seated(t)
	f.start()
	again, draw := f.connect(a.secret), move(ann, "draw")
	draw.ID = "1"
	a.do(draw)
	again.do(draw)
	f.equal("hands", again.hand(ann), a.hand(ann))
	gm.reads(1, "Ann draws a card")
}

func TestACountdownRunsOutOnceAndOnTime(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann, "window"))
	f.clock.advance(6 * time.Second)
	f.store.elsewhere = []string{gm.seat()}
	f.toAnotherNode(b)
	f.equal("the countdown on the other node", b.sees().Room.Countdown, int64(4000))
	f.clock.advance(4 * time.Second)
	for _, c := range []*client{gm, a, b} {
		c.reads(1, "Time runs out")
	}
}

func TestASeatOnAnotherNodeIsHere(t *testing.T) {
	f, gm, a, _ := seated(t)
	a.leave()
	for _, elsewhere := range [][]string{{a.update.Room.You}, nil} {
		f.store.elsewhere = elsewhere
		f.clock.advance(pollEvery)
		f.equal("away", gm.seatOf(a).Away, elsewhere == nil)
		f.equal("here", f.ownedTables()[0].Here, 2+len(elsewhere))
	}
}

func TestAnotherNodeShutsOutASeatAndDeletesATable(t *testing.T) {
	f, gm, a, b := seated(t)
	f.toAnotherNode(gm)
	gm.do(wire.Ask{Type: wire.AskRemove, Seat: a.seat()})
	gm.do(say("after Ann"))
	f.clock.advance(pollEvery)
	a.reads(0, "after Ann")
	a.shutOut("no longer opens")

	f.check(f.hub.Delete(f.id))
	b.refused(say("anyone?"), "no such table")
	f.equal("the bye", b.bye, "This table has been deleted.")
	used, err := f.store.Usage(f.Context(), "")
	f.equal("what is left", []any{used, err}, []any{store.Usage{}, nil})
}

func TestAClientAheadOfARestoredTableStartsItsLogAfresh(t *testing.T) {
	f, _, a, _ := seated(t)
	a.leave()
	a.entries = []wire.Entry{{Seq: 999}}
	a.open()
	f.equal("gap", a.update.Gap, true)
}
