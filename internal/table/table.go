package table

import (
	"crypto/sha256"
	"encoding/json"
	"sync"
	"sync/atomic"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// A snapshot is a table between two steps. Once it is the table's it never changes, so it can be read without the lock.
type snapshot struct {
	store.Header
	room *room
	game engine.State
	// history describes the latest states that have not been undone. The last is the current one.
	history []store.StateInfo

	// stepNumber counts all steps, version those that changed the game, and lastEntry the entries of the log.
	stepNumber, version, lastEntry int64
	// readUntil is when people will have read what was last shown. Bots wait for it.
	readUntil int64
	// storedRoomHash and storedContent say what the store has, so that a step writes only what is new.
	storedRoomHash [sha256.Size]byte
	storedContent  map[string]json.RawMessage
}

// A table is one table in this node's memory.
type table struct {
	hub    *Hub
	id     string
	loaded atomic.Bool
	// stored is the store's summary of the table as last seen, or nil. A poll reads it without taking the lock.
	stored atomic.Pointer[store.Head]
	// syncPending is set while a sync waits for the lock.
	syncPending atomic.Bool
	// pageIndex is made when it is first needed.
	pageIndex atomic.Pointer[pageIndex]
	// packCopies counts the packs that were copied into libraries since the table was loaded.
	packCopies atomic.Int32

	// The hub's lock guards these two. users counts the acquires that have not been released.
	users    int
	stopIdle func() bool

	// mu guards the rest.
	mu sync.Mutex
	snapshot
	conns         []*Conn
	stopCountdown func() bool
	stopDeadline  func() bool
	dueBot        dueBotMove
	// unpausedMoves counts the bots' routine moves in a row.
	unpausedMoves int
	stopBot       func() bool
	isShutDown    bool
	// graceEnds gives the time at which each absent seat stops having a say in a story. It is nil while nobody is here.
	graceEnds map[string]int64
	stopGrace func() bool
}

// locked does something while it holds the table's lock. It catches a panic, and logs any error of the server's own.
func (t *table) locked(do func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.logError(fault.CatchPanic(do))
}

func (t *table) logError(err error) error { return t.hub.logError(t.id, err) }

func (t *table) now() int64 { return t.hub.cfg.Clock.Now().UnixMilli() }

// shutDown stops the timers of a table that has left the hub's memory.
func (t *table) shutDown() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.isShutDown = true
	t.scheduleBot()
	t.watchAbsences()
	t.stopCountdown()
	t.stopDeadline()
}

// advanceTo makes a stored snapshot the table's, and sets the timers that it needs.
func (t *table) advanceTo(next snapshot) {
	t.snapshot = next
	t.updateHead(func(head *store.Head) { head.Step = next.stepNumber })
	t.loaded.Store(true)
	t.scheduleCountdown()
	t.scheduleDeadline()
	t.scheduleBot()
	t.watchAbsences()
}
