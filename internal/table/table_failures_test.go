package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAFailedCommitChangesNothingAndTellsNobody(t *testing.T) {
	f, gm, a, _ := seated(t)
	gm.sees()
	draw := move(ann, "draw")
	draw.ID = "1"
	f.store.failBefore = true
	a.refused(draw, "could not save")
	_, err := f.tryJoin(hero("Cy"))
	f.fails(err, fault.Failed, "could not save")
	f.equal("no update was sent", gm.conn.out.isEmpty(), true)

	f.store.failBefore = false
	a.do(draw)
	f.equal("cards", len(a.hand(ann)), 2)
	f.equal("seats", len(gm.sees().Room.Seats), 3)
}

func TestACommitThatOnlySeemedToFailIsTakenIn(t *testing.T) {
	f, gm, a, b := seated(t)
	f.store.failAfter = true
	a.do(move(ann, "draw"))
	f.store.failAfter = false
	b.do(move(bob, "draw"))
	gm.reads(1, "Ann draws a card\n|Bob draws a card")
	f.equal("cards", len(a.hand(ann)), 2)
}

func TestAnUnsureMoveIsSettledBySendingItAgain(t *testing.T) {
	f, gm, a, _ := seated(t)
	f.store.failure = store.ErrUnreachable
	for i, fail := range []*bool{&f.store.failBefore, &f.store.failAfter} {
		draw := move(ann, "draw")
		draw.ID, *fail = fmt.Sprint(i), true
		reply := a.ask(draw)
		f.equal("unsure", reply.Unsure && strings.Contains(reply.Refusal.Reason, "cannot tell whether"), true)
		*fail = false
		a.do(draw)
		a.do(draw)
		gm.reads(i+1, "Ann draws a card")
		f.equal("cards", len(a.hand(ann)), i+2)
	}
}

func TestAFaultInTheGameRefusesTheMove(t *testing.T) {
	f, gm, a, _ := seated(t)
	for _, verb := range []string{"panic", "lose", "blind"} {
		gm.refused(move(engine.GM, verb), "nothing has changed")
	}
	a.do(move(ann, "draw"))
	f.restart(0)
	f.equal("the deck", gm.sees().Game.Deck, 49)
}

func TestAHeldMoveThatFaultsDoesNotBlockTheAnswer(t *testing.T) {
	f, gm, a, b := seated(t)
	gm.do(question(ann))
	b.do(move(bob, "draw", "faulty"))
	a.do(move(ann, "answer"))
	b.reads(1, "notice|Your waiting move was not played")
	f.equal("the deck", gm.sees().Game.Deck, 50)
}

func TestADamagedTableFailsAlone(t *testing.T) {
	f := newTable(t, "")
	other, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy"})
	f.check(err)
	f.host.leave()
	for words, spoil := range map[string]func(*store.Snapshot){
		"game is damaged":   func(s *store.Snapshot) { s.Saved.State = s.Saved.State[:20] },
		"seats are damaged": func(s *store.Snapshot) { s.Room = []byte("{}") },
		"newer Deckhand":    func(s *store.Snapshot) { s.Room = []byte(`{"format":99}`) },
		`the game "chess"`:  func(s *store.Snapshot) { s.Game = "chess" },
	} {
		f.store.corrupt = func(id string, snap *store.Snapshot) {
			if id == f.id {
				spoil(snap)
			}
		}
		f.restart(0)
		f.fails(f.tryConnect(f.host.secret), fault.Damaged, words)
		_, err := f.hub.OwnerPass(t.Context(), other.Table, owner)
		f.check(err)
	}
}

func TestASlowConnectionIsDroppedAndCatchesUp(t *testing.T) {
	f, gm, a, slow := seated(t)
	slow.sees()
	for i := range Backlog + 1 {
		f.equal("too slow", slow.foundTooSlow, false)
		a.do(say(fmt.Sprint("line ", i)))
		gm.sees()
	}
	f.equal("too slow", slow.foundTooSlow, true)
	f.equal("away", gm.seatOf(slow).Away, true)
	slow.leave()
	slow.open()
	slow.reads(Backlog+1, "line ")
	f.equal("gap", slow.update.Gap, false)
	f.equal("away", gm.seatOf(slow).Away, false)
}

func TestALongLogComesInPages(t *testing.T) {
	f, gm, a, b := seated(t)
	b.do(say("before"))
	gm.leave()
	b.leave()
	for i := range PageSize + 20 {
		a.do(say(fmt.Sprint("line ", i)))
		a.do(say("psst", engine.GM))
	}
	b.entries = b.entries[:1]
	b.open()
	page := b.update.Entries
	f.equal("gap", b.update.Gap, true)
	f.equal("the first of the page", page[0].Lines[0].String(), "line 20")
	f.equal("entries", len(page), PageSize)

	earlier := b.do(wire.Ask{Type: wire.AskHistory, Before: page[0].Seq})
	f.equal("earlier entries", len(earlier.Entries), 21)
	f.equal("more", earlier.More, false)
	f.equal("more before the latest", b.do(wire.Ask{Type: wire.AskHistory}).More, true)
}

func TestAnIdleTableLeavesMemory(t *testing.T) {
	f, gm, a, b := seated(t)
	hand := a.hand(ann)
	second := f.connect(a.secret)
	a.leave()
	f.equal("away with another tab open", gm.seatOf(a).Away, false)
	second.leave()
	b.leave()
	f.clock.advance(time.Hour)
	f.equal("tables while someone is there", f.hub.TablesInMemory(), 1)
	gm.leave()
	f.clock.advance(idleAfter)
	_, err := f.hub.Lobby(t.Context(), "nonesuch", "")
	f.fails(err, fault.Missing, "no such table")
	f.equal("tables", f.hub.TablesInMemory(), 0)
	a.open()
	f.equal("the hand", a.hand(ann), hand)
}
