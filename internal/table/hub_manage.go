package table

import (
	"context"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var errNotOwner = fault.New(fault.Denied, "That key does not own this table.")

// Manage renames, archives or deletes a table for its owner.
func (h *Hub) Manage(ctx context.Context, id string, keeping *wire.ManageRequest) error {
	// This loads no game, so that a damaged table can be deleted.
	switch found, err := h.cfg.Store.List(ctx, "", []string{id}); {
	case err != nil:
		return h.logError(id, err)
	case len(found) == 0:
		return errNoTable
	case found[0].Owner != secrets.Hash(keeping.Owner):
		return errNotOwner
	case keeping.Delete:
		return h.remove(id, "This table has been deleted by its owner.")
	}
	return h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error { return s.manage(keeping) })
	})
}

func (s *step) manage(keeping *wire.ManageRequest) error {
	r := s.room
	if keeping.Archived != nil {
		r.Archived = *keeping.Archived
	}
	if name := strings.TrimSpace(keeping.Name); keeping.Name != "" && name != r.Settings.Name {
		r.Settings.Name = name
		s.announce("The table is renamed %v", engine.Strong(name))
	}
	return r.checkSettings(r.Settings)
}

// Delete deletes a table, for whoever has the database. It loads no game, so that a damaged table can go too.
func (h *Hub) Delete(id string) error { return h.remove(id, "This table has been deleted.") }

func (h *Hub) remove(id, farewell string) error {
	t := h.acquire(id)
	defer h.release(t)
	return t.locked(func() error { return t.delete(farewell) })
}

func (t *table) delete(farewell string) error {
	err := t.hub.cfg.Store.Delete(t.id)
	if err == nil {
		t.closeDeleted(farewell)
	}
	return err
}
