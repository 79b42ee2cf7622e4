package table

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Clock is the time, and timers that run on a goroutine of their own.
type Clock interface {
	Now() time.Time
	After(d time.Duration, do func()) (stop func() bool)
}

type wallClock struct{}

func (wallClock) Now() time.Time { return time.Now() }

func (wallClock) After(d time.Duration, do func()) func() bool { return time.AfterFunc(d, do).Stop }

// Config needs a Store and Games. The other fields have defaults.
type Config struct {
	Store store.Store
	Games []*editor.Game
	Clock Clock
	// Chance is shared by all tables.
	Chance engine.Chance
	// ProposalSeed decides which kinds of opponent are tried, each time that a GM asks for a fight of some grade.
	ProposalSeed func() uint64
	Log          *slog.Logger
	// NoBotDelay makes bots move without a pause, for a client that no person is watching.
	NoBotDelay bool
	// WakesTables has the hub pass deadlines and move bots at tables that nobody has open. Only a server sets it.
	WakesTables bool
	Quota       Quota
	// Guard says where seats may have their notices sent. The hub only writes them to the outbox.
	Guard notify.Guard
	// Stepped is told how long each step took to store, and whether it failed.
	Stepped func(took time.Duration, err error)
}

// Hub keeps in memory the tables that are in use.
type Hub struct {
	cfg         Config
	library     *library.Library
	stepLimiter stepLimiter
	// exclusive is a semaphore that admits one export, import or journal at a time, so that they never crowd out play.
	exclusive chan struct{}
	// ctx is cancelled when the hub is closed.
	ctx    context.Context
	cancel context.CancelFunc
	// outage is set while the database does not answer.
	outage atomic.Bool
	waker  waker

	mu     sync.Mutex
	tables map[string]*table
	// stopRepeating has the function that stops each repeating job.
	stopRepeating []func() bool
}

func NewHub(cfg Config) *Hub {
	if cfg.Clock == nil {
		cfg.Clock = wallClock{}
	}
	if cfg.Chance == nil {
		cfg.Chance = engine.Fair{}
	}
	if cfg.ProposalSeed == nil {
		cfg.ProposalSeed = rand.Uint64
	}
	if cfg.Log == nil {
		cfg.Log = slog.Default()
	}
	h := &Hub{
		stepLimiter: newStepLimiter(),
		cfg:         cfg,
		exclusive:   make(chan struct{}, 1),
		tables:      map[string]*table{},
		waker:       waker{slots: make(chan struct{}, maxWaking)},
	}
	h.library = library.New(library.Config{
		Store: cfg.Store, Games: cfg.Games, Now: cfg.Clock.Now, CheckRoom: h.CheckRoom,
		Report: func(err error) error { return h.logError("", err) },
	})
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.repeat(pollEvery, pollEvery, h.poll)
	h.repeat(time.Minute, deletePicturesEvery, h.deleteUnusedPictures)
	if cfg.WakesTables {
		h.repeat(wakeEvery, wakeEvery, h.wakeDueTables)
	}
	if cfg.Quota.Expire > 0 {
		h.repeat(time.Minute, expireEvery, h.deleteAbandoned)
	}
	if notifications := cfg.Store.ChangedTables(); notifications != nil {
		go h.watchNotifications(notifications)
	}
	return h
}

// repeat runs a job after a first delay, and then at an interval until the hub is closed.
func (h *Hub) repeat(delay, interval time.Duration, job func(context.Context)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	i := len(h.stopRepeating)
	var run func()
	run = func() {
		job(h.ctx)
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.ctx.Err() == nil {
			h.stopRepeating[i] = h.cfg.Clock.After(interval, run)
		}
	}
	h.stopRepeating = append(h.stopRepeating, h.cfg.Clock.After(delay, run))
}

// Ready says why steps cannot be stored, if they cannot.
func (h *Hub) Ready(ctx context.Context) error { return h.cfg.Store.Ready(ctx) }

func (h *Hub) Games() []*editor.Game { return h.cfg.Games }

// Library gives the owners' packs. It shares the hub's store, games and quota.
func (h *Hub) Library() *library.Library { return h.library }

// rulesOf gives nil for a game that the server does not have.
func (h *Hub) rulesOf(gameID string) *editor.Game {
	for _, rules := range h.cfg.Games {
		if rules.Info().ID == gameID {
			return rules
		}
	}
	return nil
}

// TablesInMemory counts the tables in memory.
func (h *Hub) TablesInMemory() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}

// Close stops every timer. Close the connections first.
func (h *Hub) Close() {
	h.mu.Lock()
	h.cancel()
	for _, stop := range h.stopRepeating {
		stop()
	}
	h.mu.Unlock()
	h.waker.running.Wait()

	h.mu.Lock()
	tables := h.tables
	h.tables = map[string]*table{}
	for _, t := range tables {
		t.stopIdle()
	}
	h.mu.Unlock()
	for _, t := range tables {
		t.shutDown()
	}
}

// withTable loads a table, locks it, and does something to it.
func (h *Hub) withTable(ctx context.Context, id string, do func(*table) error) error {
	t := h.acquire(id)
	defer h.release(t)
	return t.locked(func() error {
		if err := t.refresh(ctx); err != nil {
			return err
		}
		return do(t)
	})
}

// runExclusive does slow work for a table, once no other such work is running.
func (h *Hub) runExclusive(ctx context.Context, id string, do func() error) error {
	select {
	case h.exclusive <- struct{}{}:
		defer func() { <-h.exclusive }()
		return h.logError(id, fault.CatchPanic(do))
	case <-ctx.Done():
		return ctx.Err()
	}
}

// acquire keeps a table in memory until it is released.
func (h *Hub) acquire(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t == nil {
		t = &table{
			hub: h, id: id,
			stopIdle: noTimer, stopCountdown: noTimer, stopDeadline: noTimer, stopBot: noTimer, stopGrace: noTimer,
		}
		h.tables[id] = t
	}
	t.users++
	t.stopIdle()
	return t
}

// release undoes one acquire. After the last, the table stays in memory for a while in case someone comes back.
func (h *Hub) release(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.users--
	if t.users > 0 || h.tables[t.id] != t {
		return
	}
	if !t.loaded.Load() {
		delete(h.tables, t.id)
		return
	}
	t.stopIdle = h.cfg.Clock.After(cmp.Or(h.cfg.Quota.Idle, idleAfter), func() { h.evict(t) })
}

// inMemory gives a table if it is in memory, and otherwise nil.
func (h *Hub) inMemory(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[id]
}

// evict drops a table from memory, unless it is in use.
func (h *Hub) evict(t *table) {
	h.mu.Lock()
	idle := t.users == 0 && h.tables[t.id] == t
	if idle {
		delete(h.tables, t.id)
		t.stopIdle()
	}
	h.mu.Unlock()
	if idle {
		t.shutDown()
	}
}

// logError logs an error if it is the server's own, and returns it.
func (h *Hub) logError(id string, err error) error {
	if err == nil || fault.Is(err) || errors.Is(err, context.Canceled) {
		return err
	}
	switch {
	case errors.Is(err, store.ErrUnreachable):
		h.logOutage(h.ctx, err)
	case store.DatabaseFailure(err) != nil:
		h.cfg.Log.Error("the database cannot be used", "table", id, "error", err)
	default:
		h.cfg.Log.Error("a table failed", "table", id, "error", err)
	}
	return err
}

// logOutage logs when the store stops answering, and when it is back.
func (h *Hub) logOutage(ctx context.Context, err error) {
	isDown := err != nil
	wasDown := h.outage.Swap(isDown)
	if isDown == wasDown || ctx.Err() != nil {
		return
	}
	switch {
	case store.DatabaseFailure(err) != nil:
		h.cfg.Log.Error("the database cannot be used", "error", err)
	case isDown:
		h.cfg.Log.Error("the database is not answering", "error", err)
	default:
		h.cfg.Log.Info("the database is answering again")
	}
}

// noTimer stands for the stop function of a timer that is not set.
func noTimer() bool { return false }
