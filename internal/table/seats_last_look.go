package table

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A seat's last look lets a page replay what it missed. It is no part of any step, and a failure to read or write it
// keeps nobody from playing.

// lastLookOf is for a seat that is connecting. It is nil on a first visit, and if the seat is open somewhere else.
func (t *table) lastLookOf(ctx context.Context, st *seat) *wire.LastLook {
	if st.isDisplay() || t.isPresent(st.ID) {
		return nil
	}
	look, err := t.hub.cfg.Store.LastLook(ctx, t.id, st.ID)
	if err != nil {
		return nil
	}
	return &wire.LastLook{Seq: min(look.LastEntry, t.lastEntry), Away: max(0, t.now()-look.At)}
}

// storeLastLook is for a seat whose last connection has closed. It needs no lock.
func (t *table) storeLastLook(seatID string, lastEntry int64) {
	if !t.hub.outage.Load() {
		_ = t.hub.cfg.Store.SetLastLook(t.id, seatID, store.Look{At: t.now(), LastEntry: lastEntry})
	}
}
