package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// File is the name of the database in a data folder.
const File = "deckhand.db"

// ErrReserved means that another server holds the lock that Reserve takes.
var ErrReserved = errors.New("another Deckhand server is using the data folder")

// Reserve keeps other servers out of a data folder until it is closed or the process ends, however that happens.
// It does not stop other commands from opening the database.
func Reserve(dir string) (io.Closer, error) {
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "server.lock"))
	locked, err := lock.TryLock()
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot use the data folder %s: %w", dir, explainSQLite(err))
	case !locked:
		return nil, fmt.Errorf("%w %s: stop it, or give this one its own with --data", ErrReserved, dir)
	}
	return lock, nil
}

func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("cannot make the data folder %s: %w", dir, explainSQLite(err))
	}
	return nil
}
