package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// list is the argument for a dialect's among.
func list(ids []string) string {
	cleaned := make([]string, len(ids))
	for i, id := range ids {
		cleaned[i] = plain(id)
	}
	body, _ := json.Marshal(cleaned) // strings always encode
	return string(body)
}

func (d *database) Asked(ctx context.Context, table, ask string) (asked bool, err error) {
	err = d.row(ctx, []any{&asked}, `SELECT EXISTS (SELECT 1 FROM steps WHERE table_id = $1 AND ask = $2)`, table, askKey(ask))
	return asked, err
}

func (d *database) view(ctx context.Context, read func(reader) error) error {
	tx, err := d.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: d.snapshot})
	if err != nil {
		return d.explain(err)
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing
	return read(reader{d.dialect, tx})
}

func (d *database) View(ctx context.Context, read func(Reader) error) error {
	return d.view(ctx, func(r reader) error { return read(r) })
}

func (d *database) Load(ctx context.Context, table string) (*Snapshot, error) {
	return d.Reload(ctx, table, nil)
}

func (d *database) Reload(ctx context.Context, table string, have map[string]json.RawMessage) (snap *Snapshot, err error) {
	ctx, cancel := d.patiently(ctx)
	defer cancel()
	err = d.view(ctx, func(r reader) error {
		snap, err = r.load(ctx, table, have)
		return err
	})
	return snap, err
}

func (r reader) Load(ctx context.Context, table string) (*Snapshot, error) {
	return r.load(ctx, table, nil)
}

func (r reader) load(ctx context.Context, table string, have map[string]json.RawMessage) (*Snapshot, error) {
	var snap Snapshot
	err := r.row(ctx, []any{&snap.Owner, &snap.Game, &snap.Mode, &snap.Room, &snap.Step, &snap.LastEntry},
		`SELECT owner, game, mode, room, number, last_entry FROM tables JOIN heads ON table_id = id WHERE id = $1`, table)
	if err == nil {
		snap.History, err = r.History(ctx, table, LoadedStateInfos)
	}
	if err != nil {
		return nil, err
	}
	if len(snap.History) == 0 {
		return nil, ErrDamaged
	}
	snap.Version = snap.History[len(snap.History)-1].Version
	snap.Saved, err = r.state(ctx, table, snap.Version, have)
	return &snap, err
}

func (r reader) Heads(ctx context.Context, tables ...string) (map[string]Head, error) {
	heads := make(map[string]Head, len(tables))
	_, err := collect(ctx, r, func(rows *sql.Rows, id *string) error {
		var head Head
		err := rows.Scan(id, &head.Step, &head.Played, &head.Bytes)
		heads[*id] = head
		return err
	}, `SELECT table_id, number, played, bytes FROM heads WHERE table_id `+r.among, list(tables))
	return heads, err
}

func (r reader) History(ctx context.Context, table string, limit int) ([]StateInfo, error) {
	marks, err := collect(ctx, r, func(rows *sql.Rows, m *StateInfo) error {
		var body []byte
		if err := rows.Scan(&m.Version, &body); err != nil {
			return err
		}
		if json.Unmarshal(body, m) != nil {
			return ErrDamaged
		}
		return nil
	}, `SELECT version, mark FROM states WHERE table_id = $1 AND mark IS NOT NULL ORDER BY version DESC LIMIT $2`, table, limit)
	slices.Reverse(marks)
	return marks, err
}

func (r reader) State(ctx context.Context, table string, version int64) (engine.Saved, error) {
	return r.state(ctx, table, version, nil)
}

func (r reader) state(ctx context.Context, table string, version int64, have map[string]json.RawMessage) (engine.Saved, error) {
	saved := engine.Saved{Content: map[string]json.RawMessage{}}
	var listed, body []byte
	err := r.row(ctx, []any{&listed, &body}, `SELECT content_ids, body FROM states WHERE table_id = $1 AND version = $2`, table, version)
	if err != nil {
		return saved, err
	}
	var ids, lacking []string
	if saved.State, err = unpack(body); errors.Join(err, json.Unmarshal(listed, &ids)) != nil {
		return saved, ErrDamaged
	}
	for _, id := range ids {
		if have[id] != nil {
			saved.Content[id] = have[id]
		} else {
			lacking = append(lacking, id)
		}
	}
	if lacking == nil {
		return saved, nil
	}
	_, err = collect(ctx, r, func(rows *sql.Rows, id *string) error {
		var body []byte
		err := rows.Scan(id, &body)
		saved.Content[*id] = body
		return err
	}, `SELECT id, body FROM content WHERE id `+r.among+` AND table_id = $2`, list(lacking), table)
	return saved, err
}

func (r reader) Pages(ctx context.Context, table string) ([]Page, error) {
	return collect(ctx, r, func(rows *sql.Rows, p *Page) error { return rows.Scan(&p.ID, &p.Body) },
		`SELECT id, body FROM pages WHERE table_id = $1 ORDER BY id`, table)
}

func (r reader) List(ctx context.Context, owner string, ids []string) ([]Summary, error) {
	const all = `SELECT id, owner, game, mode, room, played FROM tables JOIN heads ON table_id = id`
	// With OR in place of UNION, PostgreSQL would read every table.
	query, args := all+` WHERE id `+r.among+` UNION `+all+` WHERE owner = $2`, []any{list(ids), owner}
	if owner == AnyOwner {
		query, args = all, nil
	}
	return collect(ctx, r, func(rows *sql.Rows, t *Summary) error {
		return rows.Scan(&t.ID, &t.Owner, &t.Game, &t.Mode, &t.Room, &t.Played)
	}, query+` ORDER BY played DESC, id`, args...)
}
