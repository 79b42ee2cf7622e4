package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// dataTables lists the SQL tables that hold users' data. Both databases give them the same columns.
var dataTables = []string{
	"settings", "tables", "heads", "steps", "topics", "states", "pages", "content", "packs", "pack_changes",
	"pictures", "picture_files", "picture_uses", "last_looks", "notices",
}

// boolColumns are booleans in PostgreSQL and numbers in SQLite.
var boolColumns = []string{"undone", "lasting", "landmark"}

// ErrNotEmpty refuses to mix two servers' data.
var ErrNotEmpty = errors.New("it has tables or packs already")

// A rowSource is the rows of one SQL table, in the form that pgx copies from.
type rowSource struct {
	*sql.Rows
	columns []string
}

func (s rowSource) Values() ([]any, error) {
	values := make([]any, len(s.columns))
	targets := make([]any, len(s.columns))
	for i, column := range s.columns {
		if slices.Contains(boolColumns, column) {
			values[i] = new(bool)
			targets[i] = values[i]
		} else {
			targets[i] = &values[i]
		}
	}
	return values, s.Scan(targets...)
}

// readAllRows visits the rows of each data table, all in one transaction.
func (d *database) readAllRows(ctx context.Context, visit func(table string, from rowSource) error) error {
	return d.view(ctx, func(r reader) error {
		for _, table := range dataTables {
			rows, err := r.db.QueryContext(ctx, `SELECT * FROM `+table)
			if err != nil {
				return err
			}
			columns, err := rows.Columns()
			if err == nil {
				err = visit(table, rowSource{rows, columns})
			}
			if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
		}
		return nil
	})
}

// CopyFromSQLite copies all of a SQLite database into an empty one, or nothing.
// The copied settings replace any that a server has made here.
func (p *Postgres) CopyFromSQLite(ctx context.Context, from *SQLite) error {
	err := pgx.BeginFunc(ctx, p.pool, func(tx pgx.Tx) error {
		lock := `LOCK TABLE ` + strings.Join(dataTables, ", ") + ` IN EXCLUSIVE MODE`
		if _, err := tx.Exec(ctx, lock+`; DELETE FROM settings`); err != nil {
			return err
		}
		var hasData bool
		err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM tables) OR EXISTS (SELECT FROM packs)
			OR EXISTS (SELECT FROM pack_changes)`).Scan(&hasData)
		if err != nil {
			return err
		}
		if hasData {
			return ErrNotEmpty
		}
		return from.readAllRows(ctx, func(table string, rows rowSource) error {
			_, err := tx.CopyFrom(ctx, pgx.Identifier{table}, rows.columns, rows)
			return err
		})
	})
	return explainPostgres(explainSQLite(err))
}

func (p *Postgres) Backup(ctx context.Context, path string) (err error) {
	to, err := openFile(ctx, path)
	if err != nil {
		return err
	}
	defer func() { err = explainPostgres(explainSQLite(errors.Join(err, to.Close()))) }()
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
	defer func() { _ = tx.Rollback() }() // After Commit this does nothing.
	err = p.readAllRows(ctx, func(table string, rows rowSource) error { return insertAll(ctx, tx, table, rows) })
	if err != nil {
		return err
	}
	return tx.Commit()
}

func insertAll(ctx context.Context, tx *sql.Tx, table string, rows rowSource) error {
	columns := strings.Join(rows.columns, ", ")
	placeholders := "?" + strings.Repeat(", ?", len(rows.columns)-1)
	insert, err := tx.PrepareContext(ctx, fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, table, columns, placeholders))
	if err != nil {
		return err
	}
	for rows.Next() {
		values, err := rows.Values()
		if err != nil {
			return err
		}
		if _, err := insert.ExecContext(ctx, values...); err != nil {
			return err
		}
	}
	return nil
}
