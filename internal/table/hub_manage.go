package table

import (
	"context"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Manage renames, archives or deletes a table for its owner.
func (h *Hub) Manage(ctx context.Context, id string, request *wire.ManageRequest) error {
	// This loads no game, so that a damaged table can be deleted.
	found, err := h.cfg.Store.List(ctx, "", []string{id})
	switch {
	case err != nil:
		return h.logError(id, err)
	case len(found) == 0:
		return errNoTable
	}
	if err := h.checkOwner(ctx, request.Owner, found[0].Owner); err != nil {
		return err
	}
	if request.Delete {
		return h.delete(id, "This table has been deleted by its owner.")
	}
	return h.withTable(ctx, id, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error { return s.manage(request) })
	})
}

func (s *step) manage(request *wire.ManageRequest) error {
	r := s.room
	if request.Archived != nil {
		r.Archived = *request.Archived
	}
	if name := strings.TrimSpace(request.Name); request.Name != "" && name != r.Settings.Name {
		r.Settings.Name = name
		s.announce("The table is renamed %v", engine.Strong(name))
	}
	return r.checkSettings(r.Settings)
}

// Delete removes a table, for whoever has the database. It loads no game, so that a damaged table can go too.
func (h *Hub) Delete(id string) error { return h.delete(id, "This table has been deleted.") }

func (h *Hub) delete(id, byeReason string) error {
	t := h.acquire(id)
	defer h.release(t)
	return t.locked(func() error { return t.delete(byeReason) })
}

func (t *table) delete(byeReason string) error {
	if err := t.hub.cfg.Store.Delete(t.id); err != nil {
		return err
	}
	t.closeDeleted(byeReason)
	return nil
}
