package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	readConnections = 4
	// On macOS, only a full sync gets past the drive's own cache. Other systems ignore it.
	commonOptions = "_pragma=busy_timeout(5000)&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)"
	// The writer's own checkpoints block every table, for longer the further apart they are. But each copies a page
	// only once, however often it changed. Every 8 MB is a compromise.
	writerOptions = "_txlock=immediate&_pragma=synchronous(FULL)&_pragma=wal_autocheckpoint(2000)"
)

var sqliteDialect = &dialect{
	inList:           `IN (SELECT value FROM json_each($1))`,
	wordsContain:     `instr(words, $%d)`,
	roomNamesPicture: `instr(room, CAST(picture AS BLOB))`,
	explain:          explainSQLite,
	errTimeout:       ErrBusy,
}

// SQLite is a Store in one file.
type SQLite struct {
	database
	writer       *writer
	checkpointer *checkpointer
}

// Open opens the database of a data folder, making it or bringing it up to date as needed.
func Open(ctx context.Context, dir string) (*SQLite, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	return openFile(ctx, filepath.Join(dir, File))
}

// OpenExisting is Open for a folder that a server has used. It makes nothing.
func OpenExisting(ctx context.Context, dir string) (*SQLite, error) {
	if _, err := os.Stat(filepath.Join(dir, File)); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there are no tables in %s: name the server's folder with --data", dir)
	}
	return Open(ctx, dir)
}

func openFile(ctx context.Context, path string) (*SQLite, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	s := &SQLite{}
	if err := s.open(ctx, path); err != nil {
		_ = s.Close() // The first error is the one to report.
		return nil, fmt.Errorf("cannot open %s: %w", path, explainOpening(path, err))
	}
	return s, nil
}

// explainOpening finds out why SQLite cannot open one of its files, which it does not say.
func explainOpening(path string, err error) error {
	if primaryCode(err) != sqlite3.SQLITE_CANTOPEN {
		return explainSQLite(err)
	}
	testFile, cause := os.CreateTemp(filepath.Dir(path), File)
	if cause != nil {
		return explainSQLite(cause)
	}
	err = fmt.Errorf("check that it is a file, and that Deckhand may read and write it (%w)", err)
	return errors.Join(err, testFile.Close(), os.Remove(testFile.Name()))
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
	// SQLite's own builds use fdatasync too, where it exists. It flushes data and the file's size, but not timestamps.
	_, _ = sqlite.Fdatasync(true)
	s.write, err = connect(path, 1, writerOptions)
	if err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	s.read, err = connect(path, readConnections, "_pragma=query_only(1)")
	if err != nil {
		return err
	}
	s.writer, err = startWriter(s.write)
	if err != nil {
		return err
	}
	s.start(sqliteDialect, s.writer.submit)
	s.checkpointer, err = startCheckpointer(path)
	return err
}

func connect(path string, connections int, options string) (*sql.DB, error) {
	name := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: commonOptions + "&" + options,
	}
	db, err := sql.Open("sqlite", name.String())
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func (s *SQLite) migrate(ctx context.Context) error {
	// goose takes any failure to read its table to mean that there is none.
	_, err := s.write.ExecContext(ctx, `SELECT max(version_id) FROM deckhand_schema`)
	if DatabaseFailure(explainSQLite(err)) != nil {
		return err
	}
	provider, err := migrator(ctx, s.write, goose.DialectSQLite3, "sqlite")
	if err != nil {
		return err
	}
	if _, err := s.write.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

func (*SQLite) SetConnectedSeats(string, []string) {}

func (*SQLite) ChangedTables() <-chan string { return nil }

func (s *SQLite) Backup(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err == nil {
		_, err = s.write.ExecContext(ctx, `VACUUM INTO ?`, path)
	}
	return explainSQLite(err)
}

// Close waits for the commit in progress. Later ones fail with ErrClosed.
func (s *SQLite) Close() error {
	if s.writer != nil {
		s.stopImportCleanup()
		s.writer.stop()
	}
	var errs []error
	if s.checkpointer != nil {
		errs = append(errs, s.checkpointer.stop())
	}
	for _, db := range []*sql.DB{s.read, s.write} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	return errors.Join(errs...)
}
