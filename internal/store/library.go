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
	SavePack(ctx context.Context, pack Pack) error
	DeletePack(ctx context.Context, owner, id string) error
}

// Pack is a file in a library.
type Pack struct {
	Owner, ID       string
	Revision, Saved int64
	// About is what a list shows of it. Size is the length of Body.
	About, Body []byte
	Size        int64
}

func (d *database) Packs(ctx context.Context, owner string) ([]Pack, error) {
	return collect(ctx, d.reader, func(rows *sql.Rows, p *Pack) error {
		return rows.Scan(&p.Owner, &p.ID, &p.Revision, &p.Saved, &p.About, &p.Size)
	}, `SELECT owner, id, revision, saved, about, length(body) FROM packs WHERE owner = $1 ORDER BY saved DESC, id`, owner)
}

func (d *database) Pack(ctx context.Context, owner, id string) (Pack, error) {
	p := Pack{Owner: owner, ID: id}
	err := d.row(ctx, []any{&p.Revision, &p.Saved, &p.About, &p.Body}, `SELECT revision, saved, about, body FROM packs WHERE owner = $1 AND id = $2`, owner, id)
	p.Size = int64(len(p.Body))
	return p, err
}

func (d *database) SavePack(ctx context.Context, p Pack) error {
	query := `UPDATE packs SET revision = $3, saved = $4, about = $5, body = $6 WHERE owner = $1 AND id = $2 AND revision + 1 = $3`
	if p.Revision == 1 {
		query = `INSERT INTO packs (owner, id, revision, saved, about, body) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`
	}
	if n, err := d.exec(ctx, query, p.Owner, p.ID, p.Revision, p.Saved, p.About, p.Body); n > 0 || err != nil {
		return err
	}
	return ErrConflict
}

func (d *database) DeletePack(ctx context.Context, owner, id string) error {
	_, err := d.exec(ctx, `DELETE FROM packs WHERE owner = $1 AND id = $2`, owner, id)
	return err
}
