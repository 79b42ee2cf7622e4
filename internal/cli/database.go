package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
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

// openToServe also keeps a second server out of a data folder, until the lock is closed.
func (s *storage) openToServe(ctx context.Context) (db store.Store, lock io.Closer, err error) {
	if lock = io.NopCloser(nil); s.database == "" {
		if lock, err = store.Reserve(s.data); err != nil {
			return nil, nil, err
		}
	}
	if db, err = s.open(ctx, store.Open); err != nil {
		_ = lock.Close() // the first error is the one to tell
		return nil, nil, err
	}
	return db, lock, nil
}

func moveCommand() *cobra.Command {
	var s storage
	cmd := &cobra.Command{
		Use: "move --database URL", Short: "Copy everything from a data folder to an empty PostgreSQL database", Args: cobra.NoArgs,
		Long: "Copies every table, pack and key, so that all links go on working. It copies all or nothing, and leaves the folder as it is.\n" +
			"Stop the server first.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch err := s.check(); {
			case s.database == "":
				return errors.New("name the PostgreSQL database with --database")
			case s.data == "":
				return errNoFolder
			case err != nil:
				return err
			}
			return failure(cmd, s.move(cmd.Context(), cmd.OutOrStdout()))
		},
	}
	s.addFlags(cmd.Flags())
	cmd.Flag("database").Usage = "the postgres:// `URL` to copy to"
	return cmd
}

func (s *storage) move(ctx context.Context, out io.Writer) error {
	from, err := store.OpenExisting(ctx, s.data)
	if err != nil {
		return err
	}
	defer from.Close()
	lock, err := store.Reserve(s.data)
	if errors.Is(err, store.ErrReserved) {
		return fmt.Errorf("a server is using %s: stop it first, or its later moves would be left behind", s.data)
	} else if err != nil {
		return err
	}
	defer lock.Close()
	to, err := store.OpenPostgres(ctx, s.database)
	if err != nil {
		return err
	}
	defer to.Close()
	if err := to.Fill(ctx, from); err != nil {
		return fmt.Errorf("nothing was copied to %s: %w", s, err)
	}
	copied, err := to.Usage(ctx, "")
	if err == nil {
		fmt.Fprintf(out, "Copied %s (%s) to %s. Start Deckhand with the same --database.\n",
			text.Count(copied.Tables, "table"), humanize.Bytes(uint64(copied.Bytes)), s)
	}
	return err
}
