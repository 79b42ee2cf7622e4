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
	// inList is SQL that follows a value, and tests whether it is in the JSON list at $1.
	inList string
	// wordsContain is SQL that tests whether the column words contains a parameter. Its %d is the parameter's number.
	wordsContain string
	// roomNamesPicture is SQL that tests whether the column room contains the column picture.
	roomNamesPicture string
	// skipLocked is SQL that ends a query, and keeps two nodes from choosing the same rows.
	skipLocked string
	// snapshot is the isolation level at which a transaction does not see later commits.
	snapshot sql.IsolationLevel
	// timeout limits a query, if it is not zero.
	timeout time.Duration
	// explain wraps a driver's error in its cause, such as ErrUnreachable or ErrFull.
	explain func(error) error
	// errTimeout is the likely reason for a write that takes too long.
	errTimeout error
}

// database is the part of a Store that is the same for both.
type database struct {
	reader
	read, write *sql.DB
	commit      func(*job) error
	// lastFailure is nil once a later write has succeeded.
	lastFailure atomic.Pointer[failure]
	// probing is a semaphore that allows one check of readiness at a time.
	probing           chan struct{}
	stopImportCleanup func()
}

func (d *database) start(dialect *dialect, commit func(*job) error) {
	d.reader = reader{dialect, d.read}
	d.commit = commit
	d.probing = make(chan struct{}, 1)
	d.stopImportCleanup = d.startImportCleanup(importCleanupInterval)
}

// A reader reads from the database, or from one transaction.
type reader struct {
	*dialect
	db interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (d *dialect) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if d.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, d.timeout)
}

// sanitize replaces the bytes that PostgreSQL refuses in text.
// No stored name has them, so looking one up should find nothing instead of failing.
func sanitize(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", "\uFFFD")
}

func sanitizeArgs(args []any) []any {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = sanitize(text)
		}
	}
	return args
}

// collect reads every row of a query.
func collect[T any](
	ctx context.Context, r reader, scan func(*sql.Rows, *T) error, query string, args ...any,
) ([]T, error) {
	ctx, cancel := r.withTimeout(ctx)
	defer cancel()
	rows, err := r.db.QueryContext(ctx, query, sanitizeArgs(args)...)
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

// exec runs one statement outside any step, and gives the number of rows that it changed.
func (d *database) exec(ctx context.Context, query string, args ...any) (int64, error) {
	ctx, cancel := d.withTimeout(ctx)
	defer cancel()
	result, err := d.write.ExecContext(ctx, query, sanitizeArgs(args)...)
	if err != nil {
		return 0, d.explain(err)
	}
	return result.RowsAffected()
}

// migrator loads the migrations in a folder. It refuses a database that is newer than they are.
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
		err = fmt.Errorf(
			"it was written by a newer Deckhand (schema %d; this one reads up to %d), and has been left as it is",
			found, known)
	}
	return provider, err
}
