package table

import (
	"context"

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
		row := wire.ShelfTable{ID: s.ID, Name: "A table that cannot be opened", Game: s.Game, Mode: s.Mode, Owned: s.Owner == owner, Played: s.Played}
		if r, err := decodeRoom(s.Room); err == nil {
			row.Name, row.Heroes, row.As = r.Settings.Name, r.heroes(), r.nameOpenedBy(s.ID, query.Passes)
		}
		if row.Owned || row.As != "" {
			row.Here = h.present(s.ID)
			shelf.Tables = append(shelf.Tables, row)
		}
	}
	return shelf, nil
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
		seats[c.seat] = true
	}
	return len(seats)
}
