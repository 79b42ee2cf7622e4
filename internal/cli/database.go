package cli

import (
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/store"
)

// storage is where the tables are kept.
type storage struct{ data string }

func (s *storage) addFlags(flags *pflag.FlagSet) {
	flags.StringVar(&s.data, "data", defaultDataFolder(), "keep the tables in `DIR`")
}

func (s *storage) check() error {
	if s.data == "" {
		return errNoFolder
	}
	return nil
}

// String names the place, without any password.
func (s *storage) String() string { return s.data }

// openToServe also keeps a second server out of a data folder, until the lock is closed.
func (s *storage) openToServe(ctx context.Context) (db store.Store, lock io.Closer, err error) {
	if lock, err = store.Reserve(s.data); err != nil {
		return nil, nil, err
	}
	if db, err = store.Open(ctx, s.data); err != nil {
		_ = lock.Close() // the first error is the one to tell
		return nil, nil, err
	}
	return db, lock, nil
}
