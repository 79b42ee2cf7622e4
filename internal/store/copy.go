package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// kept lists the SQL tables that hold users' data. Both databases give them the same columns.
var kept = []string{"settings", "tables", "heads", "steps", "topics", "states", "pages", "content", "packs", "pack_changes"}

// ErrNotEmpty refuses to mix two servers' data.
var ErrNotEmpty = errors.New("it has tables or packs already")

// A source is the rows of one SQL table, in the form that pgx copies from.
type source struct {
	*sql.Rows
	columns []string
}

func (s source) Values() ([]any, error) {
	values, into := make([]any, len(s.columns)), make([]any, len(s.columns))
	for i, column := range s.columns {
		// SQLite keeps these as numbers.
		if into[i] = &values[i]; column == "undone" || column == "lasting" || column == "landmark" {
			values[i] = new(bool)
			into[i] = values[i]
		}
	}
	return values, s.Scan(into...)
}

// copyOut gives every row that is kept, as of one moment.
func (d *database) copyOut(ctx context.Context, take func(table string, from source) error) error {
	return d.view(ctx, func(r reader) error {
		for _, table := range kept {
			rows, err := r.db.QueryContext(ctx, `SELECT * FROM `+table)
			if err != nil {
				return err
			}
			columns, err := rows.Columns()
			if err == nil {
				err = take(table, source{rows, columns})
			}
			if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
		}
		return nil
	})
}

// Fill copies all of a SQLite database into an empty one, or nothing. Its settings replace any that a server has made here.
func (p *Postgres) Fill(ctx context.Context, from *SQLite) error {
	err := pgx.BeginFunc(ctx, p.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `LOCK TABLE `+strings.Join(kept, ", ")+` IN EXCLUSIVE MODE; DELETE FROM settings`); err != nil {
			return err
		}
		var used bool
		if err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM tables) OR EXISTS (SELECT FROM packs)
			OR EXISTS (SELECT FROM pack_changes)`).Scan(&used); err != nil {
			return err
		} else if used {
			return ErrNotEmpty
		}
		return from.copyOut(ctx, func(table string, rows source) error {
			_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, rows.columns, rows)
			return err
		})
	})
	return postgresTrouble(explainSQLite(err))
}

func (p *Postgres) Backup(ctx context.Context, path string) (err error) {
	to, err := openFile(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = postgresTrouble(explainSQLite(errors.Join(err, to.Close()))) }()
	if err := to.checkpointer.stop(); err != nil {
		return err
	}
	// With no write-ahead log, the copy is one file throughout.
	if _, err := to.write.ExecContext(ctx, `PRAGMA journal_mode = DELETE`); err != nil {
		return err
	}
	tx, err := to.write.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	if err := p.copyOut(ctx, func(table string, rows source) error { return insertAll(ctx, tx, table, rows) }); err != nil {
		return err
	}
	return tx.Commit()
}

func insertAll(ctx context.Context, tx *sql.Tx, table string, rows source) error {
	insert, err := tx.PrepareContext(ctx,
		fmt.Sprintf(`INSERT INTO %s (%s) VALUES (?%s)`, table, strings.Join(rows.columns, ", "), strings.Repeat(", ?", len(rows.columns)-1)))
	for err == nil && rows.Next() {
		var values []any
		if values, err = rows.Values(); err == nil {
			_, err = insert.ExecContext(ctx, values...)
		}
	}
	return err
}
