package store

import (
	"context"
	"database/sql"
	"errors"
)

// Library keeps each owner's packs. An owner is the hash of their key.
type Library interface {
	Pictures
	OwnerKeys
	// Packs lists an owner's packs without their bodies, the latest saved first.
	Packs(ctx context.Context, owner string) ([]Pack, error)
	// Pack gives a pack with its body, or else ErrNotFound.
	Pack(ctx context.Context, owner, id string) (Pack, error)
	// SavePack fails with ErrConflict unless the pack's Revision follows the stored one. The first is 1.
	// With no Body, it deletes the pack.
	SavePack(ctx context.Context, pack Pack) error
	// SetPackLink gives a pack a link unless it has one, or with an empty one takes its link away.
	// It gives the link that the pack then has, or else ErrNotFound.
	SetPackLink(ctx context.Context, owner, id, link string) (string, error)
	// PackByLink gives a pack with its body, or else ErrNotFound.
	PackByLink(ctx context.Context, link string) (Pack, error)
	// Changes lists the changes that are kept of an owner's library, the latest first.
	Changes(ctx context.Context, owner string) ([]KeptChange, error)
	// PackBefore gives the pack that a kept change replaced, or else ErrNotFound.
	// It has no Body if the change created it.
	PackBefore(ctx context.Context, owner, change string) (Pack, error)
}

// Pack is a file in a library.
type Pack struct {
	Owner, ID       string
	Revision, Saved int64
	// About is what a list shows of it. Size is the length of Body.
	About, Body []byte
	Size        int64
	// Link is the secret by which others may play it, if any. SavePack leaves it as it is.
	Link string
	// Change is set in a pack that is being saved if the revision that it replaces should be kept, for undo.
	Change *Change
}

func (r reader) Packs(ctx context.Context, owner string) ([]Pack, error) {
	return collect(ctx, r, func(rows *sql.Rows, p *Pack) error {
		return rows.Scan(&p.Owner, &p.ID, &p.Revision, &p.Saved, &p.About, &p.Size, &p.Link)
	}, `SELECT owner, id, revision, saved, about, length(body), link FROM packs
		WHERE owner = $1 ORDER BY saved DESC, id`, owner)
}

func (r reader) Pack(ctx context.Context, owner, id string) (Pack, error) {
	p := Pack{Owner: owner, ID: id}
	err := r.row(ctx, []any{&p.Revision, &p.Saved, &p.About, &p.Body, &p.Link},
		`SELECT revision, saved, about, body, link FROM packs WHERE owner = $1 AND id = $2`, owner, id)
	p.Size = int64(len(p.Body))
	return p, err
}

// replacePack puts a pack in place of the revision before it, which it gives back.
func (d *database) replacePack(ctx context.Context, tx *sql.Tx, p Pack) (before Pack, err error) {
	before, err = reader{d.dialect, tx}.Pack(ctx, p.Owner, p.ID)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return before, err
	}
	if before.Revision+1 != p.Revision {
		return before, ErrConflict
	}
	query := `UPDATE packs SET revision = $3, saved = $4, about = $5, body = $6
		WHERE owner = $1 AND id = $2 AND revision + 1 = $3`
	args := []any{p.Owner, p.ID, p.Revision, p.Saved, p.About, p.Body}
	switch {
	case p.Body == nil:
		query = `DELETE FROM packs WHERE owner = $1 AND id = $2 AND revision + 1 = $3`
		args = args[:3]
	case p.Revision == 1:
		query = `INSERT INTO packs (owner, id, revision, saved, about, body) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT DO NOTHING`
	}
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return before, d.explain(err)
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		err = ErrConflict
	}
	return before, err
}

func (d *database) SavePack(ctx context.Context, p Pack) error {
	ctx, cancel := d.withTimeout(ctx)
	defer cancel()
	p.Owner = sanitize(p.Owner)
	p.ID = sanitize(p.ID)
	tx, err := d.write.BeginTx(ctx, nil)
	if err != nil {
		return d.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // After Commit this does nothing.
	before, err := d.replacePack(ctx, tx, p)
	if err == nil && p.Change != nil {
		err = d.recordChange(ctx, tx, before, p)
	}
	if err == nil {
		err = d.recordPackUses(ctx, tx, before, p)
	}
	if err != nil {
		return err
	}
	return d.explain(tx.Commit())
}
