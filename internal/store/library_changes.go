package store

import (
	"context"
	"database/sql"
	"errors"
)

// How many of the latest changes are kept, of one pack and of one library.
const (
	KeptPackChanges    = 50
	KeptLibraryChanges = 500
)

// Change is a change to a library, which is kept with what it replaced.
type Change struct {
	ID string
	// Note is what a list shows of it.
	Note []byte
	// Room is the bytes that the owner's changes may take once this one is saved. The oldest give way, and this one never does.
	Room int64
}

// KeptChange is a Change as it is listed.
type KeptChange struct {
	ID, Pack  string
	Note      []byte
	At, Bytes int64
	// Made is set if there was no such pack before.
	Made bool

	number int64
}

func (r reader) Changes(ctx context.Context, owner string) ([]KeptChange, error) {
	return collect(ctx, r, func(rows *sql.Rows, c *KeptChange) error {
		return rows.Scan(&c.ID, &c.Pack, &c.Note, &c.At, &c.Bytes, &c.Made, &c.number)
	}, `SELECT id, pack, note, at, bytes, about IS NULL, number FROM pack_changes WHERE owner = $1 ORDER BY number DESC, id`, owner)
}

func (r reader) PackBefore(ctx context.Context, owner, change string) (Pack, error) {
	p := Pack{Owner: owner}
	err := r.row(ctx, []any{&p.ID, &p.About, &p.Body}, `SELECT pack, about, body FROM pack_changes WHERE owner = $1 AND id = $2`, owner, change)
	if err == nil && p.Body != nil {
		p.Body, err = unpack(p.Body)
	}
	return p, err
}

// keepChange records the change that made a pack, and forgets the changes for which there is no more room.
func (d *database) keepChange(ctx context.Context, tx *sql.Tx, before, after Pack) error {
	earlier, err := reader{d.dialect, tx}.Changes(ctx, after.Owner)
	if err != nil {
		return err
	}
	var about, body any
	size := int64(len(after.Change.Note))
	if before.Revision > 0 {
		packed := pack(before.Body)
		about, body = before.About, packed
		size += int64(len(before.About) + len(packed))
	}
	number := int64(1)
	if len(earlier) > 0 {
		number += earlier[0].number
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO pack_changes (owner, id, pack, number, at, bytes, note, about, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, after.Owner, after.Change.ID, after.ID, number, after.Saved, size, after.Change.Note, about, body)
	if err != nil {
		return d.explain(err)
	}
	var forgotten []string
	count, ofPack := 1, map[string]int{after.ID: 1}
	for _, change := range earlier {
		ofPack[change.Pack]++
		if ofPack[change.Pack] > KeptPackChanges {
			forgotten = append(forgotten, change.ID)
			continue
		}
		count++
		size += change.Bytes
		if count > KeptLibraryChanges || size > after.Change.Room {
			forgotten = append(forgotten, change.ID)
		}
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM pack_changes WHERE id `+d.among+` AND owner = $2`, list(forgotten), after.Owner)
	return d.explain(err)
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
	query := `UPDATE packs SET revision = $3, saved = $4, about = $5, body = $6 WHERE owner = $1 AND id = $2 AND revision + 1 = $3`
	args := []any{p.Owner, p.ID, p.Revision, p.Saved, p.About, p.Body}
	switch {
	case p.Body == nil:
		query, args = `DELETE FROM packs WHERE owner = $1 AND id = $2 AND revision + 1 = $3`, args[:3]
	case p.Revision == 1:
		query = `INSERT INTO packs (owner, id, revision, saved, about, body) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`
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
	ctx, cancel := d.patiently(ctx)
	defer cancel()
	p.Owner, p.ID = plain(p.Owner), plain(p.ID)
	tx, err := d.write.BeginTx(ctx, nil)
	if err != nil {
		return d.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	before, err := d.replacePack(ctx, tx, p)
	if err == nil && p.Change != nil {
		err = d.keepChange(ctx, tx, before, p)
	}
	if err != nil {
		return err
	}
	return d.explain(tx.Commit())
}
