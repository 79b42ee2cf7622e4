package table

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

const pollEvery = time.Second

// repeat does something after each pause, until the hub is closed.
func (h *Hub) repeat(first, pause time.Duration, do func(context.Context)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.ctx.Err() != nil {
		return
	}
	h.stopRepeating[pause] = h.cfg.Clock.After(first, func() {
		do(h.ctx)
		h.repeat(pause, pause, do)
	})
}

// poll finds the changes that no hint has told of: all of them on SQLite, where a command or a terminal can make one.
func (h *Hub) poll(ctx context.Context) {
	h.mu.Lock()
	tables := maps.Clone(h.tables)
	h.mu.Unlock()
	maps.DeleteFunc(tables, func(_ string, t *table) bool { return !t.loaded.Load() })
	if len(tables) == 0 {
		return
	}
	before := make(map[string]int64, len(tables))
	for id, t := range tables {
		before[id] = t.head().Step
	}
	heads, err := h.cfg.Store.Heads(ctx, slices.Collect(maps.Keys(tables))...)
	if h.logOutage(ctx, err); err != nil {
		return
	}
	for id, t := range tables {
		// The table's own steps go on meanwhile, so anything from before to now is no news.
		if head, known := heads[id], t.head(); head.Step < before[id] || head.Step > known.Step || !slices.Equal(head.Elsewhere, known.Elsewhere) {
			t.sync(ctx)
		} else {
			t.updateHead(func(known *store.Head) { known.Bytes = head.Bytes })
		}
	}
}

// logOutage logs when the store stops answering, and when it is back.
func (h *Hub) logOutage(ctx context.Context, err error) {
	switch changed := h.outage.Swap(err != nil) != (err != nil); {
	case !changed || ctx.Err() != nil:
	case store.Trouble(err) != nil:
		h.cfg.Log.Error("the database cannot be used", "error", err)
	case err != nil:
		h.cfg.Log.Error("the database is not answering", "error", err)
	default:
		h.cfg.Log.Info("the database is answering again")
	}
}

func (h *Hub) watchNotifications(hints <-chan string) {
	for id := range hints {
		h.mu.Lock()
		t := h.tables[id]
		h.mu.Unlock()
		if t != nil && !t.syncPending.Swap(true) {
			go t.sync(h.ctx)
		}
	}
}

func (t *table) sync(ctx context.Context) {
	_ = t.locked(func() error { // which logs it
		if t.syncPending.Store(false); t.isShutDown || !t.loaded.Load() {
			return nil
		}
		err := t.refresh(ctx)
		// A newer node may have saved what this one cannot read. Its seats try again, and perhaps reach that node.
		if err != nil && fault.Of(err).Cause == fault.Damaged {
			t.dropConnections()
		}
		return err
	})
}

// dropConnections forgets the table and closes its connections, with no bye.
func (t *table) dropConnections() {
	t.loaded.Store(false)
	t.stopCountdown()
	for len(t.conns) > 0 {
		t.detach(t.conns[0])
	}
}

func (t *table) head() store.Head {
	if head := t.stored.Load(); head != nil {
		return *head
	}
	return store.Head{}
}

func (t *table) updateHead(change func(*store.Head)) {
	for {
		old, next := t.stored.Load(), t.head()
		if change(&next); t.stored.CompareAndSwap(old, &next) {
			return
		}
	}
}
