package table

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAFailedCommitChangesNothingAndTellsNobody(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	gm.sees()
	draw := move(ann, "draw")
	draw.ID = "1"
	f.store.failBefore = true
	annPlayer.refused(draw, "could not save")
	_, err := f.tryJoin(hero("Cy"))
	f.fails(err, fault.Failed, "could not save")
	f.equal("no update was sent", gm.conn.out.isEmpty(), true)

	f.store.failBefore = false
	annPlayer.do(draw)
	f.equal("cards", len(annPlayer.hand(ann)), 2)
	f.equal("seats", len(gm.sees().Room.Seats), 3)
}

func TestACommitThatOnlySeemedToFailIsTakenIn(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	f.store.failAfter = true
	annPlayer.do(move(ann, "draw"))
	f.store.failAfter = false
	bobPlayer.do(move(bob, "draw"))
	gm.reads(1, "Ann draws a card\n|Bob draws a card")
	f.equal("cards", len(annPlayer.hand(ann)), 2)
}

func TestAnUnsureMoveIsSettledBySendingItAgain(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	f.store.failure = store.ErrUnreachable
	for i, fail := range []*bool{&f.store.failBefore, &f.store.failAfter} {
		draw := move(ann, "draw")
		draw.ID = fmt.Sprint(i)
		*fail = true
		reply := annPlayer.ask(draw)
		f.equal("unsure", reply.Unsure && strings.Contains(reply.Refusal.Reason, "cannot tell whether"), true)
		*fail = false
		annPlayer.do(draw)
		annPlayer.do(draw)
		gm.reads(i+1, "Ann draws a card")
		f.equal("cards", len(annPlayer.hand(ann)), i+2)
	}
}

func TestAFaultInTheGameRefusesTheMove(t *testing.T) {
	f, gm, annPlayer, _ := seated(t)
	for _, verb := range []string{"panic", "lose", "blind"} {
		gm.refused(move(engine.GM, verb), "nothing has changed")
	}
	annPlayer.do(move(ann, "draw"))
	f.restart(0)
	f.equal("the deck", gm.sees().Game.Deck, 49)
}

func TestAHeldMoveThatFaultsDoesNotBlockTheAnswer(t *testing.T) {
	f, gm, annPlayer, bobPlayer := seated(t)
	gm.do(question(ann))
	bobPlayer.do(move(bob, "draw", "faulty"))
	annPlayer.do(move(ann, "answer"))
	bobPlayer.reads(1, "notice|Your waiting move was not played")
	f.equal("the deck", gm.sees().Game.Deck, 50)
}

func TestADamagedTableFailsAlone(t *testing.T) {
	f := newTable(t, "")
	other, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy"})
	f.check(err)
	f.host.leave()
	for words, corrupt := range map[string]func(*store.Snapshot){
		"game is damaged":   func(s *store.Snapshot) { s.Saved.State = s.Saved.State[:20] },
		"seats are damaged": func(s *store.Snapshot) { s.Room = []byte("{}") },
		"newer Deckhand":    func(s *store.Snapshot) { s.Room = []byte(`{"format":99}`) },
		`the game "chess"`:  func(s *store.Snapshot) { s.Game = "chess" },
	} {
		f.store.corrupt = func(id string, snap *store.Snapshot) {
			if id == f.id {
				corrupt(snap)
			}
		}
		f.restart(0)
		f.fails(f.tryConnect(f.host.secret), fault.Damaged, words)
		_, err := f.hub.OwnerPass(t.Context(), other.Table, owner)
		f.check(err)
	}
}

func TestASlowConnectionIsDroppedAndCatchesUp(t *testing.T) {
	f, gm, annPlayer, slow := seated(t)
	slow.sees()
	for i := range Backlog + 1 {
		f.equal("too slow", slow.foundTooSlow, false)
		annPlayer.do(say(fmt.Sprint("line ", i)))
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

func TestPlayersAreToldWhatIsWrongWithTheDatabase(t *testing.T) {
	f, _, annPlayer, _ := seated(t)
	f.store.failBefore = true
	for trouble, words := range map[error]string{
		store.ErrCorrupt:  "is damaged",
		store.ErrBusy:     "locked by another program",
		store.ErrReadOnly: "read-only",
		store.ErrFull:     "disk is full",
		store.ErrDisk:     "cannot be read or written",
	} {
		f.store.failure = fmt.Errorf("%w (the driver's words)", trouble)
		for _, said := range []string{annPlayer.ask(move(ann, "draw")).Refusal.Reason, fault.Of(f.store.failure).Reason} {
			mayPass := errors.Is(trouble, store.ErrBusy)
			saysToRetry := strings.Contains(said, "Try again")
			if !strings.Contains(said, words) || strings.Contains(said, "driver") || saysToRetry != mayPass {
				t.Errorf("%v was told as %q", trouble, said)
			}
		}
	}

	// With no host to write to, the move may be a resend of one that was saved, so the page must keep it.
	f.store.failure = errors.Join(store.ErrUnreachable, store.ErrReadOnly)
	reply := annPlayer.ask(move(ann, "draw"))
	f.equal("unsure", reply.Unsure && strings.Contains(reply.Refusal.Reason, "read-only"), true)
}
