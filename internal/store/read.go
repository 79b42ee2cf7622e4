package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const selectAsked = `SELECT EXISTS (SELECT 1 FROM steps WHERE table_id = ? AND ask = ?)`

func (s *SQLite) Asked(ctx context.Context, table, ask string) (bool, error) {
	var asked bool
	err := s.asked.QueryRowContext(ctx, table, ask).Scan(&asked)
	return asked, err
}

// A reader reads from the database, or from one transaction.
type reader struct {
	db interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
		QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	}
}

// collect reads every row of a query.
func collect[T any](ctx context.Context, r reader, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := r.db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

func (s *SQLite) View(ctx context.Context, read func(Reader) error) error {
	tx, err := s.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing
	return read(reader{tx})
}

func (s *SQLite) Load(ctx context.Context, table string) (snap *Snapshot, err error) {
	err = s.View(ctx, func(r Reader) error {
		snap, err = r.Load(ctx, table)
		return err
	})
	return snap, err
}

func (r reader) Load(ctx context.Context, table string) (*Snapshot, error) {
	var snap Snapshot
	err := r.db.QueryRowContext(ctx, `SELECT owner, game, mode, room FROM tables WHERE id = ?`, table).
		Scan(&snap.Owner, &snap.Game, &snap.Mode, &snap.Room)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	if err == nil {
		err = r.db.QueryRowContext(ctx, `SELECT number, last_entry FROM steps WHERE table_id = ? ORDER BY number DESC LIMIT 1`, table).
			Scan(&snap.Step, &snap.LastEntry)
	}
	if err == nil {
		snap.Marks, err = r.Marks(ctx, table, LoadedMarks)
	}
	if errors.Is(err, sql.ErrNoRows) || (err == nil && len(snap.Marks) == 0) {
		return nil, ErrDamaged
	}
	if err != nil {
		return nil, err
	}
	snap.Version = snap.Marks[len(snap.Marks)-1].Version
	snap.Saved, err = r.State(ctx, table, snap.Version)
	return &snap, err
}

func (r reader) Latest(ctx context.Context, table string) (int64, error) {
	var number int64
	err := r.db.QueryRowContext(ctx, `SELECT coalesce(max(number), 0) FROM steps WHERE table_id = ?`, table).Scan(&number)
	return number, err
}

func (r reader) Marks(ctx context.Context, table string, limit int) ([]Mark, error) {
	marks, err := collect(ctx, r, func(rows *sql.Rows, m *Mark) error {
		var body []byte
		if err := rows.Scan(&m.Version, &body); err != nil {
			return err
		}
		if json.Unmarshal(body, m) != nil {
			return ErrDamaged
		}
		return nil
	}, `SELECT version, mark FROM states WHERE table_id = ? AND mark IS NOT NULL ORDER BY version DESC LIMIT ?`, table, limit)
	slices.Reverse(marks)
	return marks, err
}

func (r reader) State(ctx context.Context, table string, version int64) (engine.Saved, error) {
	saved := engine.Saved{Content: map[string]json.RawMessage{}}
	var ids string
	err := r.db.QueryRowContext(ctx, `SELECT content_ids, body FROM states WHERE table_id = ? AND version = ?`, table, version).
		Scan(&ids, (*[]byte)(&saved.State))
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return saved, ErrNotFound
	case err != nil:
		return saved, err
	case !json.Valid([]byte(ids)):
		return saved, ErrDamaged
	}
	_, err = collect(ctx, r, func(rows *sql.Rows, id *string) error {
		var body []byte
		err := rows.Scan(id, &body)
		saved.Content[*id] = body
		return err
	}, `SELECT id, body FROM content WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))`, table, ids)
	return saved, err
}

func (r reader) Pages(ctx context.Context, table string) ([]Page, error) {
	return collect(ctx, r, func(rows *sql.Rows, p *Page) error { return rows.Scan(&p.ID, &p.Body) },
		`SELECT id, body FROM pages WHERE table_id = ? ORDER BY id`, table)
}

func (r reader) List(ctx context.Context, owner string, ids []string) ([]Summary, error) {
	named, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	where, args := `WHERE owner = ? OR id IN (SELECT value FROM json_each(?))`, []any{owner, string(named)}
	if owner == AnyOwner {
		where, args = "", nil
	}
	scan := func(rows *sql.Rows, t *Summary) error {
		return rows.Scan(&t.ID, &t.Owner, &t.Game, &t.Mode, &t.Room, &t.Played)
	}
	return collect(ctx, r, scan, `
		SELECT id, owner, game, mode, room,
			coalesce((SELECT at FROM steps WHERE table_id = tables.id ORDER BY number DESC LIMIT 1), 0) AS played
		FROM tables `+where+` ORDER BY played DESC, id`, args...)
}
