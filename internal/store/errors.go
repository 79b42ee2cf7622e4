package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// These failures affect the whole database. Each is wrapped with the driver's own error.
var (
	ErrCorrupt  = errors.New("the database is damaged: stop Deckhand, keep a copy of its data, and restore a backup")
	ErrBusy     = errors.New("the database is locked by another program")
	ErrReadOnly = errors.New("the database is read-only")
	ErrFull     = errors.New("the disk is full")
	ErrDisk     = errors.New("the disk cannot be read or written: check whether it is full or failing")

	errReadOnlyFile = fmt.Errorf("%w: Deckhand must be allowed to write to its folder and the files in it", ErrReadOnly)
)

// DatabaseFailure gives the failure of the whole database that err wraps, or nil if it wraps none.
func DatabaseFailure(err error) error {
	for _, cause := range []error{ErrCorrupt, ErrBusy, ErrReadOnly, ErrFull, ErrDisk} {
		if errors.Is(err, cause) {
			return cause
		}
	}
	return nil
}

var sqliteCauses = map[int]error{
	sqlite3.SQLITE_CORRUPT:  ErrCorrupt,
	sqlite3.SQLITE_NOTADB:   ErrCorrupt,
	sqlite3.SQLITE_BUSY:     ErrBusy,
	sqlite3.SQLITE_LOCKED:   ErrBusy,
	sqlite3.SQLITE_PROTOCOL: ErrBusy,
	sqlite3.SQLITE_READONLY: errReadOnlyFile,
	sqlite3.SQLITE_PERM:     errReadOnlyFile,
	sqlite3.SQLITE_FULL:     ErrFull,
	sqlite3.SQLITE_IOERR:    ErrDisk,
}

// The codes are from the appendix of error codes in PostgreSQL's manual.
const (
	readOnlyTransaction = "25006"
	lockNotAvailable    = "55P03"
)

// integrityViolationClass starts the code of every violated constraint.
const integrityViolationClass = "23"

var postgresCauses = map[string]error{
	"XX001":             ErrCorrupt, // data_corrupted
	"XX002":             ErrCorrupt, // index_corrupted
	lockNotAvailable:    ErrBusy,
	readOnlyTransaction: ErrReadOnly,
	"53100":             ErrFull, // disk_full
	"58030":             ErrDisk, // io_error
}

// withCause puts a cause in front of an error, unless the cause is nil or the error has one already.
func withCause(cause, err error) error {
	if cause == nil || DatabaseFailure(err) != nil {
		return err
	}
	return fmt.Errorf("%w (%w)", cause, err)
}

// explainSQLite adds the cause to an error from SQLite or the file system, if the cause is known.
func explainSQLite(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return withCause(ErrFull, err)
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return withCause(errReadOnlyFile, err)
	}
	return withCause(sqliteCauses[primaryCode(err)], err)
}

// explainPostgres adds the cause to an error from PostgreSQL, if the cause is known.
func explainPostgres(err error) error {
	if errors.Is(err, pgconn.ErrReadOnlyConnection) || errors.Is(err, pgconn.ErrStandbyConnection) {
		return withCause(ErrReadOnly, err)
	}
	return withCause(postgresCauses[postgresCode(err)], err)
}

// postgresCode gives the SQLSTATE of an error that the server sent, or "" for any other error.
func postgresCode(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// primaryCode gives SQLite's result code without its extended part, or 0 for any other error.
func primaryCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}
