package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

// storage is where the tables are kept: in PostgreSQL if there is a URL, and otherwise in a folder.
type storage struct{ data, database string }

func (s *storage) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&s.data, "data", defaultDataFolder(), "the folder, `DIR`, in which the tables are kept")
	flags.StringVar(&s.database, "database", "", "keep the tables in PostgreSQL instead, at a postgres:// `URL`")
}

func (s *storage) check() error {
	if s.database != "" {
		if _, err := store.NamePostgres(s.database); err != nil {
			return fmt.Errorf("--database: %w", err)
		}
	} else if s.data == "" {
		return errNoFolder
	}
	return nil
}

// String names the place, without any password.
func (s *storage) String() string {
	if name, err := store.NamePostgres(s.database); err == nil {
		return name
	}
	return s.data
}

// An opener is store.Open or store.OpenExisting.
type opener func(context.Context, string) (*store.SQLite, error)

func (s *storage) open(ctx context.Context, openFolder opener) (store.Store, error) {
	if s.database != "" {
		return store.OpenPostgres(ctx, s.database)
	}
	return openFolder(ctx, s.data)
}

// openToServe also locks a data folder against a second server, until the lock is closed.
func (s *storage) openToServe(ctx context.Context) (db store.Store, lock io.Closer, err error) {
	lock = io.NopCloser(nil)
	if s.database == "" {
		lock, err = store.Reserve(s.data)
		if err != nil {
			return nil, nil, err
		}
	}
	db, err = s.open(ctx, store.Open)
	if err != nil {
		_ = lock.Close() // the first error is the one to report
		return nil, nil, err
	}
	return db, lock, nil
}
