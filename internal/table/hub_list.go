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
	listings, err := h.list(ctx, secrets.Hash(query.Owner), query.Passes)
	var list wire.TableList
	for _, listing := range listings {
		if listing.Owned || listing.As != "" {
			list.Tables = append(list.Tables, listing.ListedTable)
		}
	}
	return list, h.logError("", err)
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
	return h.list(ctx, store.AnyOwner, nil)
}

// list gives an owner's tables and those that some passes name, whether or not the passes work.
func (h *Hub) list(ctx context.Context, ownerHash string, passes []wire.Pass) ([]Listing, error) {
	var named []string
	for _, pass := range passes {
		named = append(named, pass.Table)
	}
	rows, err := h.cfg.Store.List(ctx, ownerHash, named)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	heads, err := h.cfg.Store.Heads(ctx, ids...)
	if err != nil {
		return nil, err
	}
	listings := make([]Listing, len(rows))
	for i, row := range rows {
		head := heads[row.ID]
		listings[i] = Listing{
			ListedTable: wire.ListedTable{
				ID: row.ID, Name: "A table that cannot be opened", Game: row.Game, Mode: row.Mode,
				Played: row.Played, Owned: row.Owner == ownerHash,
			},
			Owner: row.Owner[:min(len(row.Owner), 8)], Steps: head.Step, Bytes: head.Bytes,
		}
		if r, err := decodeRoom(row.Room); err == nil {
			listings[i].describe(r, passes, append(h.connectedSeats(row.ID), head.Elsewhere...))
		}
	}
	return listings, nil
}

func (l *Listing) describe(r *room, passes []wire.Pass, present []string) {
	l.Name = r.Settings.Name
	l.Heroes = r.heroes()
	l.BestScore = r.BestScore
	l.Archived = r.Archived
	l.Closed = r.Settings.Closed
	l.As = r.nameOpenedBy(l.ID, passes)
	for _, st := range r.Seats {
		l.Seats = append(l.Seats, r.name(st))
		if !st.isDisplay() && slices.Contains(present, st.ID) {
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
