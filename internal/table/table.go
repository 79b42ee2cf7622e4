package table

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// A position is a table between two steps. Once it is the table's, it never changes.
type position struct {
	store.Header
	room *room
	game engine.State
	// trail is the latest states that stand, ending with the game's own.
	trail []store.Mark

	number, version, lastEntry int64
	// readUntil is when people will have read what was last shown, which bots wait for.
	readUntil int64
	// storedRoom and storedContent are what the store has, so that a step writes only what is new.
	storedRoom    []byte
	storedContent map[string]json.RawMessage
}

type table struct {
	hub    *Hub
	id     string
	loaded atomic.Bool

	// The hub's lock guards these.
	users    int
	stopIdle func() bool

	mu sync.Mutex
	position
	conns         []*Conn
	stopCountdown func() bool
	cue           cue
	hurried       int
	stopBot       func() bool
	retired       bool
	// unsure is set after a commit that failed, yet may have reached the disk.
	unsure bool
}

func (t *table) locked(do func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.report(guarded(do))
}

func (t *table) report(err error) error { return t.hub.report(t.id, err) }

func (t *table) now() int64 { return t.hub.cfg.Clock.Now().UnixMilli() }

func (t *table) retire() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.retired = true
	t.watchBots()
	t.stopCountdown()
}

var errNoTable = fault(Missing, "There is no such table on this server.")

func (t *table) load(ctx context.Context) error {
	snap, err := t.hub.cfg.Store.Load(ctx, t.id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errNoTable
	case errors.Is(err, store.ErrDamaged):
		return t.damaged(err)
	case err != nil:
		return err
	}
	rules := t.hub.rulesOf(snap.Game)
	if rules == nil {
		return t.damaged(fmt.Errorf("this server does not have the game %q", snap.Game))
	}
	next := position{
		Header: snap.Header, number: snap.Step, version: snap.Version, lastEntry: snap.LastEntry, trail: snap.Marks,
		storedRoom: snap.Room, storedContent: snap.Saved.Content,
	}
	if next.room, err = decodeRoom(snap.Room); err != nil {
		return t.damaged(err)
	}
	if next.game, err = rules.Load(snap.Saved); err != nil {
		return t.damaged(err)
	}
	if length := next.room.trailLength(); length > store.LoadedMarks {
		if next.trail, err = t.hub.cfg.Store.Marks(ctx, t.id, length); err != nil {
			return err
		}
		next.trail = slices.DeleteFunc(next.trail, func(m store.Mark) bool { return m.Version > next.version })
	}
	// Nobody could answer while the table was away, so an open window gets its whole countdown again.
	next.room.Deadline = deadline{}
	next.setDeadline(t.now())
	t.become(next)
	return nil
}

func (t *table) damaged(err error) error {
	t.hub.cfg.Log.Error("a table cannot be opened", "table", t.id, "error", err)
	return fault(Damaged, "This table cannot be opened: %v. Other tables are not affected.", err)
}

func (t *table) become(next position) {
	t.position, t.unsure = next, false
	t.loaded.Store(true)
	t.watchDeadline()
	t.watchBots()
}

// apply makes one step. The change works on a copy, which becomes the table only once it is on disk.
// With an ask that already has a step, it does nothing.
func (t *table) apply(ctx context.Context, ask string, change func(*step) error) error {
	for attempt := 1; ; attempt++ {
		if ask != "" {
			asked, err := t.hub.cfg.Store.Asked(ctx, t.id, ask)
			if asked && t.unsure {
				return t.catchUp(ctx)
			}
			if asked || err != nil {
				return err
			}
		}
		s := t.begin(ctx)
		if err := change(s); err != nil {
			return err
		}
		err := t.finish(s, ask)
		if !errors.Is(err, store.ErrConflict) || attempt == maxAttempts {
			return err
		}
		if err := t.catchUp(ctx); err != nil {
			return err
		}
	}
}

func (t *table) begin(ctx context.Context) *step {
	s := &step{position: t.position, ctx: ctx, table: t, now: t.now()}
	s.room = s.room.clone()
	// Whatever the game tells goes back with it, a story's narration too.
	s.env = engine.Env{Chance: s, Log: func(e engine.Event) { s.log(e).Lasting = false }}
	return s
}

func (t *table) finish(s *step, ask string) error {
	s.settle()
	s.linger()
	s.setDeadline(s.now)
	s.dateSession()
	record, err := s.record()
	if err != nil || (record.Room == nil && record.Game == nil && record.Entries == nil && record.Pages == nil) {
		return err
	}
	record.Table, record.Ask = t.id, ask
	// Views are built first, so that a state which cannot be shown is never stored.
	updates, err := t.updates(&s.position, s.entries)
	if err != nil {
		return err
	}
	if err := t.hub.cfg.Store.Commit(record); err != nil {
		if errors.Is(err, store.ErrConflict) {
			return err
		}
		t.unsure = true
		t.hub.cfg.Log.Error("a step could not be saved", "table", t.id, "error", err)
		return fault(Failed, "The server could not save that, so nothing has changed. Its disk may be full. Try again.")
	}
	t.become(s.position)
	t.deliver(updates, s.farewell)
	return nil
}

// record is the step as stored. It also advances the step's own position to match.
func (s *step) record() (*store.Step, error) {
	s.number++
	record := &store.Step{Number: s.number, At: s.now, Entries: s.entries, LastEntry: s.lastEntry, Pages: s.written, Undo: s.undo}
	if s.number == 1 {
		record.Header = &s.Header
	}
	room, err := json.Marshal(s.room)
	if err != nil {
		return nil, err
	}
	if !bytes.Equal(room, s.storedRoom) {
		record.Room, s.storedRoom = room, room
	}
	if !s.played {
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
	record.Game = &store.Game{Mark: s.mark(), Saved: saved}
	s.extendTrail(record.Game.Mark)
	for id := range saved.Content {
		if s.storedContent[id] == nil {
			record.Game.NewContent = append(record.Game.NewContent, id)
		}
	}
	s.storedContent = saved.Content
	return record, nil
}

// refresh loads the table, or takes in what a command has done to it from outside the server.
func (t *table) refresh(ctx context.Context) error {
	if !t.loaded.Load() {
		return t.load(ctx)
	}
	if latest, err := t.hub.cfg.Store.Latest(ctx, t.id); err != nil || latest == t.number {
		return err
	}
	return t.catchUp(ctx)
}

// catchUp takes in steps that this table did not make, such as one whose commit seemed to fail, and tells the seats.
func (t *table) catchUp(ctx context.Context) error {
	told := t.lastEntry
	if err := t.load(ctx); err != nil {
		return err
	}
	since := store.Query{After: told, Before: t.lastEntry + 1}
	missed, _, err := t.readLog(ctx, since, int(t.lastEntry-told), func(store.Entry) bool { return true })
	if err != nil {
		return err
	}
	return t.broadcast(missed)
}
