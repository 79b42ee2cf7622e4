package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// ListTables lists an owner's tables and those that some passes open, without loading their games.
func (h *Hub) ListTables(ctx context.Context, query *wire.TableListQuery) (wire.TableList, error) {
	if len(query.Passes) > MaxPasses {
		return wire.TableList{}, fault.Refuse("At most %d passes can be looked up at once.", MaxPasses)
	}
	var ids []string
	for _, pass := range query.Passes {
		ids = append(ids, pass.Table)
	}
	listed, err := h.list(ctx, secrets.Hash(query.Owner), ids, query.Passes)
	var shelf wire.TableList
	for _, one := range listed {
		if one.Owned || one.As != "" {
			shelf.Tables = append(shelf.Tables, one.ListedTable)
		}
	}
	return shelf, h.logError("", err)
}

// Listing is a table as whoever has the database sees it. It holds no secret and no card.
type Listing struct {
	wire.ListedTable
	// Owner is the start of the hash of the owner's key, which tells owners apart.
	Owner string `json:"owner"`
	Steps int64  `json:"steps"`
	Bytes int64  `json:"bytes"`
	// Seats names each, and is nil if the table is damaged.
	Seats  []string `json:"seats"`
	Closed bool     `json:"closed,omitempty"`
}

// ListAllTables lists every table, the latest played first.
func (h *Hub) ListAllTables(ctx context.Context) ([]Listing, error) {
	return h.list(ctx, store.AnyOwner, nil, nil)
}

func (h *Hub) list(ctx context.Context, owner string, named []string, passes []wire.Pass) ([]Listing, error) {
	stored, err := h.cfg.Store.List(ctx, owner, named)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(stored))
	for i, s := range stored {
		ids[i] = s.ID
	}
	heads, err := h.cfg.Store.Heads(ctx, ids...)
	if err != nil {
		return nil, err
	}
	listed := make([]Listing, len(stored))
	for i, s := range stored {
		head := heads[s.ID]
		listed[i] = Listing{
			ListedTable: wire.ListedTable{ID: s.ID, Name: "A table that cannot be opened", Game: s.Game, Mode: s.Mode, Played: s.Played, Owned: s.Owner == owner},
			Owner:       s.Owner[:min(len(s.Owner), 8)], Steps: head.Step, Bytes: head.Bytes,
		}
		if r, err := decodeRoom(s.Room); err == nil {
			listed[i].describe(r, passes, append(h.connected(s.ID), head.Elsewhere...))
		}
	}
	return listed, nil
}

func (l *Listing) describe(r *room, passes []wire.Pass, present []string) {
	l.Name, l.Heroes, l.Archived, l.Closed, l.As = r.Settings.Name, r.heroes(), r.Archived, r.Settings.Closed, r.nameOpenedBy(l.ID, passes)
	for _, st := range r.Seats {
		l.Seats = append(l.Seats, r.name(st))
		if st.Display == "" && slices.Contains(present, st.ID) {
			l.Here++
		}
	}
}

func (r *room) nameOpenedBy(id string, passes []wire.Pass) string {
	for _, pass := range passes {
		if pass.Table != id {
			continue
		}
		if st := r.openedBy(secrets.Hash(pass.Secret)); st != nil {
			return r.name(st)
		}
	}
	return ""
}
