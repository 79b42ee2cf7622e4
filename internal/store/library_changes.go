package store

import (
	"context"
	"database/sql"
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
	// MaxBytes limits the bytes that all of the owner's changes take once this one is saved.
	// The oldest are deleted to fit, but this one is always kept.
	MaxBytes int64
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
	}, `SELECT id, pack, note, at, bytes, about IS NULL, number FROM pack_changes
		WHERE owner = $1 ORDER BY number DESC, id`, owner)
}

func (r reader) PackBefore(ctx context.Context, owner, change string) (Pack, error) {
	p := Pack{Owner: owner}
	err := r.row(ctx, []any{&p.ID, &p.About, &p.Body},
		`SELECT pack, about, body FROM pack_changes WHERE owner = $1 AND id = $2`, owner, change)
	if err == nil && p.Body != nil {
		p.Body, err = decompress(p.Body)
	}
	return p, err
}

// recordChange stores a change with the revision that it replaced, and deletes the changes that are over the limits.
func (d *database) recordChange(ctx context.Context, tx *sql.Tx, before, after Pack) error {
	earlier, err := reader{d.dialect, tx}.Changes(ctx, after.Owner)
	if err != nil {
		return err
	}
	var about, body any
	size := int64(len(after.Change.Note))
	if before.Revision > 0 {
		compressed := compress(before.Body)
		about, body = before.About, compressed
		size += int64(len(before.About) + len(compressed))
	}
	number := int64(1)
	if len(earlier) > 0 {
		number += earlier[0].number
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO pack_changes (owner, id, pack, number, at, bytes, note, about, body)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		after.Owner, after.Change.ID, after.ID, number, after.Saved, size, after.Change.Note, about, body)
	if err != nil {
		return d.explain(err)
	}
	excess := changesOverLimit(earlier, after, size)
	_, err = tx.ExecContext(ctx, `DELETE FROM pack_changes WHERE id `+d.inList+` AND owner = $2`,
		jsonList(excess), after.Owner)
	return d.explain(err)
}

// changesOverLimit gives the IDs of the earlier changes that no longer fit beside a new one of some size.
func changesOverLimit(earlier []KeptChange, saved Pack, size int64) (ids []string) {
	inLibrary := 1
	inPack := map[string]int{saved.ID: 1}
	for _, change := range earlier {
		inPack[change.Pack]++
		if inPack[change.Pack] > KeptPackChanges {
			ids = append(ids, change.ID)
			continue
		}
		inLibrary++
		size += change.Bytes
		if inLibrary > KeptLibraryChanges || size > saved.Change.MaxBytes {
			ids = append(ids, change.ID)
		}
	}
	return ids
}
