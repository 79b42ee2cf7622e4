package store

import (
	"context"
	"database/sql"
	"slices"
	"strings"
)

// Waiting is whom and what a table waits for. Every step stores it, so that it is known without loading the game.
type Waiting struct {
	// Awaited lists the seats whose move it is.
	Awaited []string
	// WakeAt is when the table has something to do by itself, or zero for never.
	WakeAt int64
}

// Waits finds the tables that are due, and keeps their Waiting right between steps.
type Waits interface {
	// Due lists up to limit of the tables whose WakeAt has come, the longest overdue first.
	Due(ctx context.Context, now int64, limit int) ([]string, error)
	// Postpone moves a table's WakeAt to a later time, if it is still due.
	Postpone(table string, now, until int64) error
	// SetWaiting replaces a table's Waiting, unless it has had a later step than the one named.
	SetWaiting(table string, step int64, waiting Waiting) error
}

// A seatList reads and writes the column awaited.
type seatList []string

func (l seatList) String() string { return strings.Join(l, " ") }

func (l *seatList) Scan(value any) error {
	var text sql.NullString
	err := text.Scan(value)
	*l = slices.Collect(strings.FieldsSeq(text.String))
	return err
}

func (d *database) Due(ctx context.Context, now int64, limit int) ([]string, error) {
	return collect(ctx, d.reader, func(rows *sql.Rows, id *string) error { return rows.Scan(id) },
		`SELECT table_id FROM heads WHERE wake_at > 0 AND wake_at <= $1 ORDER BY wake_at LIMIT $2`, now, limit)
}

func (d *database) Postpone(table string, now, until int64) error {
	return d.commitOne(`UPDATE heads SET wake_at = $3 WHERE table_id = $1 AND wake_at BETWEEN 1 AND $2`,
		table, now, until)
}

func (d *database) SetWaiting(table string, step int64, waiting Waiting) error {
	return d.commitOne(`UPDATE heads SET awaited = $3, wake_at = $4 WHERE table_id = $1 AND number = $2`,
		table, step, seatList(waiting.Awaited).String(), waiting.WakeAt)
}

// commitOne writes one statement. On SQLite it shares a transaction with the steps that are being written.
func (d *database) commitOne(query string, args ...any) error {
	j := &job{shortTimeout: true}
	j.add(query, args...)
	return d.commit(j)
}
