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

// poll finds the changes that no notification has told of. On SQLite, where a command or a terminal can change a table
// beside the server, that is all of them.
func (h *Hub) poll(ctx context.Context) {
	tables := h.loadedTables()
	if len(tables) == 0 {
		return
	}
	stepBefore := make(map[string]int64, len(tables))
	for id, t := range tables {
		stepBefore[id] = t.head().Step
	}
	heads, err := h.cfg.Store.Heads(ctx, slices.Collect(maps.Keys(tables))...)
	h.logOutage(ctx, err)
	if err != nil {
		return
	}
	for id, t := range tables {
		stored := heads[id]
		known := t.head()
		// The table's own steps go on during the query, so any number from before it until now is one of those.
		isOwnStep := stored.Step >= stepBefore[id] && stored.Step <= known.Step
		if isOwnStep && slices.Equal(stored.Elsewhere, known.Elsewhere) {
			t.updateHead(func(head *store.Head) { head.Bytes = stored.Bytes })
		} else {
			t.sync(ctx)
		}
	}
}

func (h *Hub) loadedTables() map[string]*table {
	h.mu.Lock()
	tables := maps.Clone(h.tables)
	h.mu.Unlock()
	maps.DeleteFunc(tables, func(_ string, t *table) bool { return !t.loaded.Load() })
	return tables
}

// watchNotifications syncs each table that another node says it has changed.
func (h *Hub) watchNotifications(tableIDs <-chan string) {
	for id := range tableIDs {
		t := h.inMemory(id)
		if t == nil {
			continue
		}
		alreadyPending := t.syncPending.Swap(true)
		if !alreadyPending {
			go t.sync(h.ctx)
		}
	}
}

// sync brings a table that is in memory up to date with the store.
func (t *table) sync(ctx context.Context) {
	_ = t.locked(func() error { // locked logs any error.
		t.syncPending.Store(false)
		if t.isShutDown || !t.loaded.Load() {
			return nil
		}
		err := t.refresh(ctx)
		// A newer node may have saved what this one cannot read. The seats reconnect, and perhaps reach that node.
		if err != nil && fault.Of(err).Cause == fault.Damaged {
			t.dropConnections()
		}
		if err == nil {
			t.noteVisitors(ctx)
		}
		return err
	})
}

// dropConnections unloads the table and closes its connections. It sends no bye, so the clients try again.
func (t *table) dropConnections() {
	t.loaded.Store(false)
	t.stopCountdown()
	for len(t.conns) > 0 {
		t.detach(t.conns[0])
	}
}

// head is the store's summary of the table, as last seen. It needs no lock.
func (t *table) head() store.Head {
	if head := t.stored.Load(); head != nil {
		return *head
	}
	return store.Head{}
}

// updateHead needs no lock. It applies the change again if another goroutine changed the head meanwhile.
func (t *table) updateHead(change func(*store.Head)) {
	for {
		old := t.stored.Load()
		next := t.head()
		change(&next)
		if t.stored.CompareAndSwap(old, &next) {
			return
		}
	}
}
