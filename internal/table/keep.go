package table

import (
	"context"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var errNotOwner = fault(Denied, "That key does not own this table.")

// Keep renames, archives or deletes a table for its owner.
func (h *Hub) Keep(ctx context.Context, id string, keeping *wire.Keeping) error {
	// This loads no game, so that a damaged table can be deleted.
	switch found, err := h.cfg.Store.List(ctx, "", []string{id}); {
	case err != nil:
		return h.report(id, err)
	case len(found) == 0:
		return errNoTable
	case found[0].Owner != digest(keeping.Owner):
		return errNotOwner
	case keeping.Delete:
		t := h.acquire(id)
		defer h.release(t)
		return t.locked(t.delete)
	}
	return h.with(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error { return s.keep(keeping) })
	})
}

func (s *step) keep(keeping *wire.Keeping) error {
	r := s.room
	if keeping.Archived != nil {
		r.Archived = *keeping.Archived
	}
	if name := strings.TrimSpace(keeping.Name); keeping.Name != "" && name != r.Settings.Name {
		r.Settings.Name = name
		s.news("The table is renamed %v", engine.Strong(name))
	}
	return r.checkSettings(r.Settings)
}

func (t *table) delete() error {
	if err := t.hub.cfg.Store.Delete(t.id); err != nil || !t.loaded.Swap(false) {
		return err
	}
	t.stopCountdown()
	// With no keys and no deadline, nothing that is still on its way can make another step.
	t.room = t.room.clone()
	t.room.Deadline = deadline{}
	for _, st := range t.room.Seats {
		st.Keys = nil
	}
	for len(t.conns) > 0 {
		t.dismiss(t.conns[0], "This table has been deleted by its owner.")
	}
	return nil
}
