package store

import (
	"context"
	"database/sql"
)

// Library keeps each owner's packs. An owner is the hash of their key.
type Library interface {
	// Packs lists an owner's packs without their bodies, the latest saved first.
	Packs(ctx context.Context, owner string) ([]Pack, error)
	// Pack gives one whole, or else ErrNotFound.
	Pack(ctx context.Context, owner, id string) (Pack, error)
	// SavePack fails with ErrConflict unless the pack's Revision follows the stored one. The first is 1.
	// With no Body, it deletes the pack.
	SavePack(ctx context.Context, pack Pack) error
	// Changes lists the changes that are kept of an owner's library, the latest first.
	Changes(ctx context.Context, owner string) ([]KeptChange, error)
	// PackBefore gives the pack that a kept change replaced, or else ErrNotFound. It has no Body if the change made it.
	PackBefore(ctx context.Context, owner, change string) (Pack, error)
}

// Pack is a file in a library.
type Pack struct {
	Owner, ID       string
	Revision, Saved int64
	// About is what a list shows of it. Size is the length of Body.
	About, Body []byte
	Size        int64
	// Change, in a pack that is being saved, has what it replaces kept.
	Change *Change
}

func (r reader) Packs(ctx context.Context, owner string) ([]Pack, error) {
	return collect(ctx, r, func(rows *sql.Rows, p *Pack) error {
		return rows.Scan(&p.Owner, &p.ID, &p.Revision, &p.Saved, &p.About, &p.Size)
	}, `SELECT owner, id, revision, saved, about, length(body) FROM packs WHERE owner = $1 ORDER BY saved DESC, id`, owner)
}

func (r reader) Pack(ctx context.Context, owner, id string) (Pack, error) {
	p := Pack{Owner: owner, ID: id}
	err := r.row(ctx, []any{&p.Revision, &p.Saved, &p.About, &p.Body}, `SELECT revision, saved, about, body FROM packs WHERE owner = $1 AND id = $2`, owner, id)
	p.Size = int64(len(p.Body))
	return p, err
}
