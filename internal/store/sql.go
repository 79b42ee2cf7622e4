package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// A dialect is what differs between the two databases. All other SQL suits both.
type dialect struct {
	// among follows a value, and tests whether it is in the JSON list at $1.
	among string
	// holds is a format for whether the column words contains the parameter of some number.
	holds string
	// snapshot makes a transaction read as of one moment.
	snapshot sql.IsolationLevel
	// patience bounds a query, if it is not zero.
	patience time.Duration
	// explain marks the errors that mean ErrUnreachable or a Trouble.
	explain func(error) error
	// silent is the likely reason for a write that takes too long.
	silent error
}

// database is the part of a Store that is the same for both.
type database struct {
	reader
	read, write *sql.DB
	commit      func(*job) error
	// failed is the latest write, if it met a Trouble. probing admits one check of readiness at a time.
	failed  atomic.Pointer[failure]
	probing chan struct{}
}

func (d *database) start(dialect *dialect, commit func(*job) error) {
	d.reader = reader{dialect, d.read}
	d.commit = commit
	d.probing = make(chan struct{}, 1)
}

// A reader reads from the database, or from one transaction.
type reader struct {
	*dialect
	db interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (d *dialect) patiently(ctx context.Context) (context.Context, context.CancelFunc) {
	if d.patience == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, d.patience)
}

// plain replaces what PostgreSQL allows in no text. Nothing stored is named so, and a search for it should just find nothing.
func plain(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}

func plainArgs(args []any) []any {
	for i, arg := range args {
		if text, is := arg.(string); is {
			args[i] = plain(text)
		}
	}
	return args
}

// collect reads every row of a query.
func collect[T any](ctx context.Context, r reader, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	ctx, cancel := r.patiently(ctx)
	defer cancel()
	rows, err := r.db.QueryContext(ctx, query, plainArgs(args)...)
	if err != nil {
		return nil, r.explain(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, r.explain(err)
		}
		all = append(all, one)
	}
	return all, r.explain(rows.Err())
}

// row reads the one row of a query, or gives ErrNotFound.
func (r reader) row(ctx context.Context, into []any, query string, args ...any) error {
	found, err := collect(ctx, r, func(rows *sql.Rows, _ *struct{}) error { return rows.Scan(into...) }, query, args...)
	if err == nil && len(found) == 0 {
		return ErrNotFound
	}
	return err
}

// exec makes a change that is no table's step, and counts its rows.
func (d *database) exec(ctx context.Context, query string, args ...any) (int64, error) {
	ctx, cancel := d.patiently(ctx)
	defer cancel()
	result, err := d.write.ExecContext(ctx, query, plainArgs(args)...)
	if err != nil {
		return 0, d.explain(err)
	}
	return result.RowsAffected()
}

// migrator refuses a database that is newer than the migrations in a folder.
func migrator(ctx context.Context, db *sql.DB, kind goose.Dialect, folder string) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(kind, db, files, goose.WithTableName("deckhand_schema"))
	if err != nil {
		return nil, err
	}
	found, known, err := provider.GetVersions(ctx)
	if err == nil && found > known {
		err = fmt.Errorf("it was written by a newer Deckhand (schema %d; this one reads up to %d), and has been left as it is", found, known)
	}
	return provider, err
}
