package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func moveCommand() *cobra.Command {
	var s storage
	cmd := &cobra.Command{
		Use:   "move --database URL",
		Short: "Copy everything from a data folder to an empty PostgreSQL database",
		Args:  cobra.NoArgs,
		Long: "Copies every table, pack and key, so that all links go on working. " +
			"It copies all or nothing, and leaves the folder as it is.\nStop the server first.",
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch err := s.check(); {
			case s.database == "":
				return errors.New("name the PostgreSQL database with --database")
			case s.data == "":
				return errNoFolder
			case err != nil:
				return err
			}
			return reportFailure(cmd, s.move(cmd.Context(), cmd.OutOrStdout()))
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
	if err := to.CopyFromSQLite(ctx, from); err != nil {
		return fmt.Errorf("nothing was copied to %s: %w", s, err)
	}
	copied, err := to.Usage(ctx, "")
	if err == nil {
		fmt.Fprintf(out, "Copied %s (%s) to %s. Start Deckhand with the same --database.\n",
			text.Count(copied.Tables, "table"), humanize.Bytes(uint64(copied.Bytes)), s)
	}
	return err
}
