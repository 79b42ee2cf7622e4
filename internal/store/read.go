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

func (s *SQLite) Load(ctx context.Context, table string) (*Snapshot, error) {
	tx, err := s.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // it wrote nothing

	var snap Snapshot
	err = tx.QueryRowContext(ctx, `SELECT owner, game, mode, room FROM tables WHERE id = ?`, table).
		Scan(&snap.Owner, &snap.Game, &snap.Mode, &snap.Room)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNotFound
	}
	if err == nil {
		err = tx.QueryRowContext(ctx, `SELECT number, last_entry FROM steps WHERE table_id = ? ORDER BY number DESC LIMIT 1`, table).
			Scan(&snap.Step, &snap.LastEntry)
	}
	var ids string
	if err == nil {
		err = tx.QueryRowContext(ctx, `SELECT version, content_ids, body FROM states WHERE table_id = ? ORDER BY version DESC LIMIT 1`, table).
			Scan(&snap.Version, &ids, (*[]byte)(&snap.Saved.State))
	}
	if errors.Is(err, sql.ErrNoRows) || (err == nil && !json.Valid([]byte(ids))) {
		return nil, ErrDamaged
	}
	if err != nil {
		return nil, err
	}
	snap.Saved.Content, err = loadContent(ctx, tx, table, ids)
	return &snap, err
}

func loadContent(ctx context.Context, tx *sql.Tx, table, ids string) (map[string]json.RawMessage, error) {
	rows, err := tx.QueryContext(ctx, `SELECT id, body FROM content WHERE table_id = ? AND id IN (SELECT value FROM json_each(?))`, table, ids)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	content := map[string]json.RawMessage{}
	for rows.Next() {
		var id string
		var body []byte
		if err := rows.Scan(&id, &body); err != nil {
			return nil, err
		}
		content[id] = body
	}
	return content, rows.Err()
}

func (s *SQLite) Entries(ctx context.Context, table string, before int64, limit int) ([]Entry, error) {
	rows, err := s.read.QueryContext(ctx, `
		SELECT first_entry, at, entries FROM steps
		WHERE table_id = ? AND first_entry < ? AND entries IS NOT NULL
		ORDER BY first_entry DESC LIMIT ?`, table, before, limit)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var page []Entry
	for len(page) < limit && rows.Next() {
		var first, at int64
		var packed []byte
		if err := rows.Scan(&first, &at, &packed); err != nil {
			return nil, err
		}
		entries, err := unpack(packed)
		if err != nil {
			// The game does not depend on its log, so play goes on.
			entries = []Entry{{Event: engine.Event{Head: engine.Say("This part of the log is damaged")}}}
		}
		for i, entry := range slices.Backward(entries) {
			if entry.Seq, entry.At = first+int64(i), at; entry.Seq < before && len(page) < limit {
				page = append(page, entry)
			}
		}
	}
	return page, rows.Err()
}

func (s *SQLite) List(ctx context.Context, owner string, ids []string) ([]Summary, error) {
	named, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	rows, err := s.read.QueryContext(ctx, `
		SELECT id, owner, game, mode, room,
			coalesce((SELECT at FROM steps WHERE table_id = tables.id ORDER BY number DESC LIMIT 1), 0) AS played
		FROM tables WHERE owner = ? OR id IN (SELECT value FROM json_each(?))
		ORDER BY played DESC, id`, owner, string(named))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var list []Summary
	for rows.Next() {
		var t Summary
		if err := rows.Scan(&t.ID, &t.Owner, &t.Game, &t.Mode, &t.Room, &t.Played); err != nil {
			return nil, err
		}
		list = append(list, t)
	}
	return list, rows.Err()
}
