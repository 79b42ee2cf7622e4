package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

const readers = 4

// SQLite is a Store in one file.
type SQLite struct {
	reader
	write, read *sql.DB
	writer      *writer
	asked       *sql.Stmt
}

// Open opens the database of a data folder, making it or bringing it up to date as needed.
func Open(ctx context.Context, dir string) (*SQLite, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(filepath.Join(dir, File))
	if err != nil {
		return nil, err
	}
	s := &SQLite{}
	if err := s.open(ctx, path); err != nil {
		_ = s.Close() // the first error is the one to tell
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return s, nil
}

func (s *SQLite) open(ctx context.Context, path string) error {
	// It holds hidden cards and keys, and SQLite would make it readable by all.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if s.write, err = connect(path, 1, "_txlock=immediate&_pragma=synchronous(FULL)"); err != nil {
		return err
	}
	if err := migrate(ctx, s.write); err != nil {
		return err
	}
	if s.read, err = connect(path, readers, "_pragma=query_only(1)"); err != nil {
		return err
	}
	s.reader = reader{s.read}
	if s.asked, err = s.read.PrepareContext(ctx, selectAsked); err != nil {
		return err
	}
	s.writer, err = startWriter(s.write)
	return err
}

func connect(path string, connections int, options string) (*sql.DB, error) {
	name := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&" + options,
	}
	db, err := sql.Open("sqlite", name.String())
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations/sqlite")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return fmt.Errorf("it was written by a newer Deckhand (schema %d; this one reads up to %d), and has been left as it is", found, known)
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func (s *SQLite) Setting(ctx context.Context, name, initial string) (string, error) {
	var value string
	err := s.write.QueryRowContext(ctx,
		`INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = value RETURNING value`,
		name, initial).Scan(&value)
	return value, err
}

func (s *SQLite) SetSetting(ctx context.Context, name, value string) error {
	_, err := s.write.ExecContext(ctx, `INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value`, name, value)
	return err
}

// Close waits for the commit in progress. Later ones fail with ErrClosed.
func (s *SQLite) Close() error {
	if s.writer != nil {
		s.writer.stop()
	}
	var errs []error
	for _, db := range []*sql.DB{s.read, s.write} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	return errors.Join(errs...)
}
