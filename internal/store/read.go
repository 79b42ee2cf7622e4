package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// jsonList encodes IDs as the argument of a dialect's inList.
func jsonList(ids []string) string {
	cleaned := make([]string, len(ids))
	for i, id := range ids {
		cleaned[i] = sanitize(id)
	}
	body, _ := json.Marshal(cleaned) // strings always encode
	return string(body)
}

func (d *database) Asked(ctx context.Context, table, ask string) (asked bool, err error) {
	err = d.row(ctx, []any{&asked},
		`SELECT EXISTS (SELECT 1 FROM steps WHERE table_id = $1 AND ask = $2)`, table, askKey(ask))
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

func (d *database) Reload(
	ctx context.Context, table string, cached map[string]json.RawMessage,
) (snap *Snapshot, err error) {
	ctx, cancel := d.withTimeout(ctx)
	defer cancel()
	err = d.view(ctx, func(r reader) error {
		snap, err = r.load(ctx, table, cached)
		return err
	})
	return snap, err
}

func (r reader) Load(ctx context.Context, table string) (*Snapshot, error) {
	return r.load(ctx, table, nil)
}

func (r reader) load(ctx context.Context, table string, cached map[string]json.RawMessage) (*Snapshot, error) {
	var snap Snapshot
	columns := []any{
		&snap.Owner, &snap.Game, &snap.Mode, &snap.Room, &snap.Step, &snap.LastEntry,
		(*seatList)(&snap.Waiting.Awaited), &snap.Waiting.WakeAt,
	}
	err := r.row(ctx, columns, `SELECT owner, game, mode, room, number, last_entry, awaited, wake_at
		FROM tables JOIN heads ON table_id = id WHERE id = $1`, table)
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
	snap.Saved, err = r.state(ctx, table, snap.Version, cached)
	return &snap, err
}

func (r reader) Heads(ctx context.Context, tables ...string) (map[string]Head, error) {
	heads := make(map[string]Head, len(tables))
	_, err := collect(ctx, r, func(rows *sql.Rows, id *string) error {
		var head Head
		err := rows.Scan(id, &head.Step, &head.Played, &head.Bytes)
		heads[*id] = head
		return err
	}, `SELECT table_id, number, played, bytes + `+pictureBytes(`holder = table_id`)+`
		FROM heads WHERE table_id `+r.inList, jsonList(tables))
	return heads, err
}

func (r reader) History(ctx context.Context, table string, limit int) ([]StateInfo, error) {
	history, err := collect(ctx, r, func(rows *sql.Rows, info *StateInfo) error {
		var body []byte
		if err := rows.Scan(&info.Version, &body); err != nil {
			return err
		}
		if json.Unmarshal(body, info) != nil {
			return ErrDamaged
		}
		return nil
	}, `SELECT version, mark FROM states WHERE table_id = $1 AND mark IS NOT NULL
		ORDER BY version DESC LIMIT $2`, table, limit)
	slices.Reverse(history)
	return history, err
}

func (r reader) State(ctx context.Context, table string, version int64) (engine.Saved, error) {
	return r.state(ctx, table, version, nil)
}

// state reads a state and the documents that it uses, except those that are cached.
func (r reader) state(
	ctx context.Context, table string, version int64, cached map[string]json.RawMessage,
) (engine.Saved, error) {
	saved := engine.Saved{Content: map[string]json.RawMessage{}}
	var idsJSON, body []byte
	err := r.row(ctx, []any{&idsJSON, &body},
		`SELECT content_ids, body FROM states WHERE table_id = $1 AND version = $2`, table, version)
	if err != nil {
		return saved, err
	}
	var ids, missing []string
	saved.State, err = decompress(body)
	if err != nil || json.Unmarshal(idsJSON, &ids) != nil {
		return saved, ErrDamaged
	}
	for _, id := range ids {
		if cached[id] != nil {
			saved.Content[id] = cached[id]
		} else {
			missing = append(missing, id)
		}
	}
	if missing == nil {
		return saved, nil
	}
	_, err = collect(ctx, r, func(rows *sql.Rows, id *string) error {
		var body []byte
		err := rows.Scan(id, &body)
		saved.Content[*id] = body
		return err
	}, `SELECT id, body FROM content WHERE id `+r.inList+` AND table_id = $2`, jsonList(missing), table)
	return saved, err
}

func (r reader) Pages(ctx context.Context, table string) ([]Page, error) {
	return collect(ctx, r, func(rows *sql.Rows, p *Page) error { return rows.Scan(&p.ID, &p.Body) },
		`SELECT id, body FROM pages WHERE table_id = $1 ORDER BY id`, table)
}

func (r reader) List(ctx context.Context, owner string, ids []string) ([]Summary, error) {
	const all = `SELECT id, owner, game, mode, room, played, awaited FROM tables JOIN heads ON table_id = id`
	// With OR in place of UNION, PostgreSQL would read every table.
	query := all + ` WHERE id ` + r.inList + ` UNION ` + all + ` WHERE owner = $2`
	args := []any{jsonList(ids), owner}
	if owner == AnyOwner {
		query, args = all, nil
	}
	return collect(ctx, r, func(rows *sql.Rows, t *Summary) error {
		return rows.Scan(&t.ID, &t.Owner, &t.Game, &t.Mode, &t.Room, &t.Played, (*seatList)(&t.Awaited))
	}, query+` ORDER BY played DESC, id`, args...)
}

func (r reader) Documents(ctx context.Context, table string, visit func(body []byte)) error {
	_, err := collect(ctx, r, func(rows *sql.Rows, _ *struct{}) error {
		var body []byte
		err := rows.Scan(&body)
		if err == nil {
			visit(body)
		}
		return err
	}, `SELECT body FROM content WHERE table_id = $1 ORDER BY id`, table)
	return err
}
