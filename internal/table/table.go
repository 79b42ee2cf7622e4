package table

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// A snapshot is a table between two steps. Once it is the table's, it never changes.
type snapshot struct {
	store.Header
	room *room
	game engine.State
	// history is the latest states that stand, ending with the game's own.
	history []store.StateInfo

	stepNumber, version, lastEntry int64
	// readUntil is when people will have read what was last shown, which bots wait for.
	readUntil int64
	// storedRoom, a hash, and storedContent are what the store has, so that a step writes only what is new.
	storedRoom    [sha256.Size]byte
	storedContent map[string]json.RawMessage
	// roomRecorded is set once room is known to be storedRoom. Loading may have adjusted it.
	roomRecorded bool
}

type table struct {
	hub    *Hub
	id     string
	loaded atomic.Bool
	// stored is the table's head as last seen, which a poll reads without waiting for the table. It is nil until then.
	stored atomic.Pointer[store.Head]
	// syncPending is set while a refresh waits for the lock.
	syncPending atomic.Bool
	// packCopies counts the packs that were put in libraries from here since it was loaded.
	packCopies atomic.Int32

	// The hub's lock guards these.
	users    int
	stopIdle func() bool

	mu sync.Mutex
	snapshot
	conns         []*Conn
	stopCountdown func() bool
	dueBot        dueBotMove
	unpausedMoves int
	stopBot       func() bool
	isShutDown    bool
}

func (t *table) locked(do func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logError(fault.CatchPanic(do))
}

func (t *table) logError(err error) error { return t.hub.logError(t.id, err) }

func (t *table) now() int64 { return t.hub.cfg.Clock.Now().UnixMilli() }

func (t *table) shutDown() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.isShutDown = true
	t.scheduleBot()
	t.stopCountdown()
}

func (t *table) advanceTo(next snapshot) {
	t.snapshot = next
	t.updateHead(func(head *store.Head) { head.Step = next.stepNumber })
	t.loaded.Store(true)
	t.scheduleCountdown()
	t.scheduleBot()
}

// apply makes one step. The change works on a copy, which becomes the table only once it is on disk.
// With an ask that already has a step, it does nothing.
func (t *table) apply(ctx context.Context, ask string, change func(*step) error) error {
	if t.hub.gate.enter() {
		defer t.hub.gate.leave()
	}
	for attempt := 1; ; attempt++ {
		before := t.stepNumber
		s := t.begin(ctx)
		outcome := change(s)
		if outcome == nil {
			outcome = t.finish(s, ask)
		}
		if t.stepNumber != before || errors.Is(outcome, errInDoubt) {
			return outcome
		}
		// Only the store knows whether this is a resend, and whether it was judged by a table that has since moved on.
		asked, err := t.wasAsked(ctx, ask)
		if err == nil {
			err = t.refresh(ctx)
		}
		switch lost := errors.Is(outcome, store.ErrConflict); {
		case err != nil || asked:
			return err
		case t.stepNumber == before || (attempt > 1 && !lost):
			return outcome
		case attempt == maxAttempts:
			return fault.New(fault.Failed, "Too much is happening at this table at once, so that was not done. Try again.")
		}
	}
}

func (t *table) wasAsked(ctx context.Context, ask string) (bool, error) {
	if ask == "" {
		return false, nil
	}
	return t.hub.cfg.Store.Asked(ctx, t.id, ask)
}

func (t *table) begin(ctx context.Context) *step {
	s := &step{snapshot: t.snapshot, ctx: ctx, table: t, now: t.now()}
	s.room = s.room.clone()
	// Whatever the game tells goes back with it, a story's narration too.
	s.env = engine.Env{Chance: s, OnEvent: func(e engine.Event) { s.log(e).Lasting = false }}
	return s
}

func (t *table) finish(s *step, ask string) error {
	s.playAutomaticMoves()
	s.setReadingPause()
	s.setDeadline(s.now)
	s.startSessionAfterBreak()
	record, err := s.record()
	if err != nil || (record.Room == nil && record.Game == nil && record.Entries == nil && record.Pages == nil) {
		return err
	}
	record.Table, record.Ask = t.id, ask
	// Views are built first, so that a state which cannot be shown is never stored.
	updates, err := t.updates(&s.snapshot, s.entries)
	if err != nil {
		return err
	}
	if err := t.commit(s.ctx, record); err != nil {
		return err
	}
	t.advanceTo(s.snapshot)
	t.deliver(updates, s.byeReason)
	return nil
}

var errInDoubt = fault.New(fault.Unreachable, "The server cannot reach its database, so it cannot tell whether that was saved. Everything before it is safe.")

func (t *table) commit(ctx context.Context, record *store.Step) error {
	if err := t.mayGrow(ctx, record); err != nil {
		return err
	}
	start := time.Now()
	err := t.hub.cfg.Store.Commit(record)
	if errors.Is(err, store.ErrConflict) {
		return err
	}
	if stepped := t.hub.cfg.Stepped; stepped != nil {
		stepped(time.Since(start), err)
	}
	if err == nil {
		return nil
	}
	if errors.Is(err, store.ErrUnreachable) {
		t.hub.logOutage(ctx, err)
		// No host would take a write, so none was sent.
		if errors.Is(err, store.ErrReadOnly) {
			return fault.Of(err)
		}
		return errInDoubt
	}
	t.hub.cfg.Log.Error("a step could not be saved", "table", t.id, "error", err)
	if trouble := fault.OfDatabase(err); trouble != nil {
		return fault.New(trouble.Cause, "The server could not save that, so nothing has changed. %s", trouble.Reason)
	}
	return fault.New(fault.Failed, "The server could not save that, so nothing has changed. Its log says why.")
}

// record is the step as stored. It also advances the step's own position to match.
func (s *step) record() (*store.Step, error) {
	s.stepNumber++
	record := &store.Step{Number: s.stepNumber, At: s.now, Entries: s.entries, LastEntry: s.lastEntry, Pages: s.changedPages, Undo: s.undo}
	if s.stepNumber == 1 {
		record.Header = &s.Header
	}
	if err := s.recordRoom(record); err != nil {
		return nil, err
	}
	if !s.gameChanged {
		return record, nil
	}
	// A state that has lost a card would be refused at every later load.
	if err := engine.CheckCards(s.game); err != nil {
		return nil, err
	}
	saved, err := s.game.Save()
	if err != nil {
		return nil, err
	}
	s.version++
	record.Game = &store.Game{StateInfo: s.stateInfo(), Saved: saved}
	s.extendHistory(record.Game.StateInfo)
	for id := range saved.Content {
		if s.storedContent[id] == nil {
			record.Game.NewContent = append(record.Game.NewContent, id)
		}
	}
	s.storedContent = saved.Content
	return record, nil
}

// recordRoom adds the room if it has changed. After most moves it has not, and comparing costs less than encoding.
func (s *step) recordRoom(record *store.Step) error {
	if s.roomRecorded && s.room.equal(s.table.room) {
		s.room = s.table.room
		return nil
	}
	room, err := json.Marshal(s.room)
	if sum := sha256.Sum256(room); sum != s.storedRoom {
		record.Room, s.storedRoom = room, sum
	}
	s.roomRecorded = true
	return err
}
