package store

import "context"

// A Look is the time at which a seat left its table, and the length of the log then.
type Look struct{ At, LastEntry int64 }

// Looks remembers how far each seat had got, whichever device it comes back on.
type Looks interface {
	// LastLook gives ErrNotFound for a seat that has never left.
	LastLook(ctx context.Context, table, seat string) (Look, error)
	// SetLastLook does nothing if the table has been deleted.
	SetLastLook(table, seat string, look Look) error
}

func (d *database) LastLook(ctx context.Context, table, seat string) (look Look, err error) {
	err = d.row(ctx, []any{&look.At, &look.LastEntry},
		`SELECT at, last_entry FROM last_looks WHERE table_id = $1 AND seat = $2`, table, seat)
	return look, err
}

func (d *database) SetLastLook(table, seat string, look Look) error {
	return d.commitOne(`INSERT INTO last_looks (table_id, seat, at, last_entry)
		SELECT table_id, $2, $3, $4 FROM heads WHERE table_id = $1
		ON CONFLICT (table_id, seat) DO UPDATE SET at = excluded.at, last_entry = excluded.last_entry`,
		table, seat, look.At, look.LastEntry)
}
