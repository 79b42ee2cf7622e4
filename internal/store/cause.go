package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"
	sqlite3 "modernc.org/sqlite/lib"
)

// Troubles of the whole database. Each is wrapped with the driver's own error.
var (
	ErrCorrupt  = errors.New("the database is damaged: stop Deckhand, keep a copy of its data, and restore a backup")
	ErrBusy     = errors.New("the database is locked by another program")
	ErrReadOnly = errors.New("the database is read-only")
	ErrFull     = errors.New("the disk is full")
	ErrDisk     = errors.New("the disk cannot be read or written: check whether it is full or failing")

	errReadOnlyFile = fmt.Errorf("%w: Deckhand must be allowed to write to its folder and the files in it", ErrReadOnly)
)

// Trouble gives the trouble of the whole database that an error is, or else nil.
func Trouble(err error) error {
	for _, trouble := range []error{ErrCorrupt, ErrBusy, ErrReadOnly, ErrFull, ErrDisk} {
		if errors.Is(err, trouble) {
			return trouble
		}
	}
	return nil
}

var sqliteTroubles = map[int]error{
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

var postgresTroubles = map[string]error{
	"XX001":             ErrCorrupt,
	"XX002":             ErrCorrupt,
	lockNotAvailable:    ErrBusy,
	readOnlyTransaction: ErrReadOnly,
	"53100":             ErrFull,
	"58030":             ErrDisk,
}

// because puts a trouble, if there is one, in front of an error.
func because(trouble, err error) error {
	if trouble == nil || Trouble(err) != nil {
		return err
	}
	return fmt.Errorf("%w (%w)", trouble, err)
}

// explainSQLite names the trouble behind an error of SQLite's, or of the file system's.
func explainSQLite(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return because(ErrFull, err)
	case errors.Is(err, syscall.EROFS), errors.Is(err, fs.ErrPermission):
		return because(errReadOnlyFile, err)
	}
	return because(sqliteTroubles[primaryCode(err)], err)
}

// postgresTrouble names the trouble behind an error of PostgreSQL's, if it is one.
func postgresTrouble(err error) error {
	if errors.Is(err, pgconn.ErrReadOnlyConnection) || errors.Is(err, pgconn.ErrStandbyConnection) {
		return because(ErrReadOnly, err)
	}
	return because(postgresTroubles[postgresCode(err)], err)
}

func postgresCode(err error) string {
	if refusal, answered := errors.AsType[*pgconn.PgError](err); answered {
		return refusal.Code
	}
	return ""
}
