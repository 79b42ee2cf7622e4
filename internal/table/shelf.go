package table

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Shelf lists an owner's tables and those that some passes open, without loading their games.
func (h *Hub) Shelf(ctx context.Context, query *wire.ShelfQuery) (wire.Shelf, error) {
	if len(query.Passes) > MaxPasses {
		return wire.Shelf{}, refuse("At most %d passes can be looked up at once.", MaxPasses)
	}
	var ids []string
	for _, pass := range query.Passes {
		ids = append(ids, pass.Table)
	}
	owner := digest(query.Owner)
	stored, err := h.cfg.Store.List(ctx, owner, ids)
	if err != nil {
		return wire.Shelf{}, h.report("", err)
	}
	var shelf wire.Shelf
	for _, s := range stored {
		row := shelved(s, query.Passes)
		if row.Owned = s.Owner == owner; row.Owned || row.As != "" {
			row.Here = h.present(s.ID)
			shelf.Tables = append(shelf.Tables, row)
		}
	}
	return shelf, nil
}

// All lists every table, for whoever has the data folder.
func (h *Hub) All(ctx context.Context) ([]wire.ShelfTable, error) {
	stored, err := h.cfg.Store.List(ctx, store.AnyOwner, nil)
	var rows []wire.ShelfTable
	for _, s := range stored {
		rows = append(rows, shelved(s, nil))
	}
	return rows, err
}

func shelved(s store.Summary, passes []wire.Pass) wire.ShelfTable {
	row := wire.ShelfTable{ID: s.ID, Name: "A table that cannot be opened", Game: s.Game, Mode: s.Mode, Played: s.Played}
	if r, err := decodeRoom(s.Room); err == nil {
		row.Name, row.Heroes, row.Archived, row.As = r.Settings.Name, r.heroes(), r.Archived, r.nameOpenedBy(s.ID, passes)
	}
	return row
}

func (r *room) nameOpenedBy(id string, passes []wire.Pass) string {
	for _, pass := range passes {
		if pass.Table != id {
			continue
		}
		if st := r.openedBy(digest(pass.Secret)); st != nil {
			return r.name(st)
		}
	}
	return ""
}

// present counts a table's connected seats.
func (h *Hub) present(id string) int {
	h.mu.Lock()
	t := h.tables[id]
	h.mu.Unlock()
	if t == nil {
		return 0
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	seats := map[string]bool{}
	for _, c := range t.conns {
		if st := t.room.seat(c.seat); st != nil && st.Display == "" {
			seats[c.seat] = true
		}
	}
	return len(seats)
}
