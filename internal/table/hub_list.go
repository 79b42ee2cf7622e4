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
	owner, err := h.library.Owner(ctx, query.Owner)
	if err != nil {
		return wire.TableList{}, err
	}
	listings, err := h.list(ctx, owner, query.Passes)
	var list wire.TableList
	for _, listing := range listings {
		if listing.Owned || listing.As != "" {
			list.Tables = append(list.Tables, listing.ListedTable)
		}
	}
	slices.SortStableFunc(list.Tables, yourMoveFirst)
	return list, h.logError("", err)
}

func yourMoveFirst(a, b wire.ListedTable) int {
	switch {
	case a.YourMove == b.YourMove:
		return 0
	case a.YourMove:
		return -1
	}
	return 1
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
			listings[i].describe(r, append(h.connectedSeats(row.ID), head.Elsewhere...))
			listings[i].describeOwnSeats(r, passes, row.Awaited)
		}
	}
	return listings, nil
}

func (l *Listing) describe(r *room, present []string) {
	l.Name = r.Settings.Name
	l.Heroes = r.heroes()
	l.BestScore = r.BestScore
	l.Archived = r.Archived
	l.ByPost = r.expectsAbsences()
	l.Closed = r.Settings.Closed
	for _, st := range r.Seats {
		l.Seats = append(l.Seats, r.name(st))
		if !st.isDisplay() && slices.Contains(present, st.ID) {
			l.Here++
		}
	}
}

// describeOwnSeats adds what is true of the seats that some passes open, or with none of the owner's own.
func (l *Listing) describeOwnSeats(r *room, passes []wire.Pass, awaited []string) {
	own := r.seatsOfPasses(l.ID, passes)
	if len(own) > 0 {
		l.As = r.name(own[0])
	} else if st := r.seat(r.Owner); l.Owned && st != nil {
		own = append(own, st)
	}
	for _, st := range own {
		if !r.Archived && slices.Contains(awaited, st.ID) {
			current, _ := r.turnOf(st.ID)
			l.YourMove = true
			l.Due = earliest(l.Due, current.Due)
		}
	}
}

func (r *room) seatsOfPasses(id string, passes []wire.Pass) []*seat {
	var seats []*seat
	for _, pass := range passes {
		if pass.Table != id {
			continue
		}
		if st := r.openedBy(secrets.Hash(pass.Secret)); st != nil {
			seats = append(seats, st)
		}
	}
	return seats
}
