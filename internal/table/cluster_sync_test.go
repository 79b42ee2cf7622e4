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
	f, gm, annPlayer, bobPlayer := seated(t)
	f.toAnotherNode(annPlayer)
	gm.do(question(ann))
	annPlayer.do(move(ann, "answer"))
	bobPlayer.do(move(bob, "draw"))
	f.equal("held for a question that was answered", len(bobPlayer.sees().Room.Held), 0)

	gm.do(settings(wire.Settings{Name: "Old"}))
	other := f.connect(gm.secret)
	gm.do(settings(wire.Settings{Name: "New"}))
	other.do(settings(wire.Settings{Name: "Old"}))
	f.clock.advance(pollEvery)
	f.equal("the name, after what seemed to change nothing", gm.sees().Room.Settings.Name, "Old")
	for _, c := range []*client{gm, annPlayer, bobPlayer} {
		c.reads(1, "Bob draws")
	}
}

func TestAnAskSentToTwoNodesAppliesOnce(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	f.start()
	again := f.connect(annPlayer.secret)
	draw := move(ann, "draw")
	draw.ID = "1"
	annPlayer.do(draw)
	again.do(draw)
	f.equal("hands", again.hand(ann), annPlayer.hand(ann))
	gm.reads(1, "Ann draws a card")
}

func TestACountdownRunsOutOnceAndOnTime(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(settings(wire.Settings{Countdown: 10}))
	gm.do(question(ann, "window"))
	f.clock.advance(6 * time.Second)
	f.store.elsewhere = []string{gm.seat()}
	f.toAnotherNode(bobPlayer)
	f.equal("the countdown on the other node", bobPlayer.sees().Room.Countdown, int64(4000))
	f.clock.advance(4 * time.Second)
	for _, c := range []*client{gm, annPlayer, bobPlayer} {
		c.reads(1, "Time runs out")
	}
}

func TestASeatOnAnotherNodeIsHere(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	annPlayer.leave()
	for _, elsewhere := range [][]string{{annPlayer.update.Room.You}, nil} {
		f.store.elsewhere = elsewhere
		f.clock.advance(pollEvery)
		f.equal("away", gm.seatOf(annPlayer).Away, elsewhere == nil)
		f.equal("here", f.ownedTables()[0].Here, 2+len(elsewhere))
	}
}

func TestAnotherNodeShutsOutASeatAndDeletesATable(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	f.toAnotherNode(gm)
	gm.do(wire.Ask{Type: wire.AskRemove, Seat: annPlayer.seat()})
	gm.do(say("after Ann"))
	f.clock.advance(pollEvery)
	annPlayer.reads(0, "after Ann")
	annPlayer.shutOut("no longer opens")

	f.check(f.hub.Delete(f.id))
	bobPlayer.refused(say("anyone?"), "no such table")
	f.equal("the bye", bobPlayer.bye, "This table has been deleted.")
	used, err := f.store.Usage(f.Context(), "")
	f.equal("what is left", []any{used, err}, []any{store.Usage{}, nil})
}

func TestAClientAheadOfARestoredTableStartsItsLogAfresh(t *testing.T) {
	f, _, annPlayer, _ := seated(t)
	annPlayer.leave()
	annPlayer.entries = []wire.Entry{{Seq: 999}}
	annPlayer.open()
	f.equal("gap", annPlayer.update.Gap, true)
}
