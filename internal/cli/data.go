package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

// baseSetting stores the server's latest base URL, so that commands can print links without asking the server.
const baseSetting = "base"

// A dataStore is the data folder or the database, opened for one command. A server may be using it too.
type dataStore struct {
	db  store.Store
	hub *table.Hub
	out io.Writer
}

func dataCommands() []*cobra.Command {
	return []*cobra.Command{
		tablesCommand(), moveCommand(),
		dataCommand(store.OpenExisting, exportTable, &cobra.Command{
			Use: "export TABLE [FILE]", Short: "Save one table to a file", Args: cobra.MaximumNArgs(2),
			Long: "Saves a table, named by its id or its name, to a new file. With no table, lists them.\n" +
				"The file holds every hidden card, whisper and note, but no link to a seat.",
		}),
		dataCommand(store.Open, importTable, &cobra.Command{
			Use: "import FILE", Short: "Make a new table from an exported file", Args: oneFile("to import"),
		}),
		dataCommand(store.OpenExisting, backUp, &cobra.Command{
			Use: "backup FILE", Short: "Copy every table to a file", Args: oneFile("to write"),
			Long: "Copies the whole database to a new file. To restore it, put it in an empty folder as " +
				store.File + ",\nand name that folder with --data. From there, deckhand move takes it to PostgreSQL.",
		}),
		linkCommand(),
	}
}

func oneFile(purpose string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return errors.New("name one file " + purpose)
		}
		return nil
	}
}

// A dataAction is the work of a command that needs the stored tables.
type dataAction func(ctx context.Context, data *dataStore, args []string) error

// dataCommand gives cmd the storage flags, and makes it open the storage and call do.
func dataCommand(openFolder opener, do dataAction, cmd *cobra.Command) *cobra.Command {
	var where storage
	where.addFlags(cmd.Flags())
	cmd.Flag("database").Usage = "the server's PostgreSQL `URL`, in place of a folder"
	run := func(ctx context.Context, args []string) error {
		db, err := where.open(ctx, openFolder)
		if err != nil {
			return err
		}
		defer db.Close()
		hub, err := newHub(db, slog.New(slog.DiscardHandler), homebrew{})
		if err != nil {
			return err
		}
		defer hub.Close()
		return do(ctx, &dataStore{db, hub, cmd.OutOrStdout()}, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := where.check(); err != nil {
			return err
		}
		return reportFailure(cmd, run(cmd.Context(), args))
	}
	return cmd
}

// reportFailure prints an error that is no mistake in the command line, and so needs no pointer to --help.
func reportFailure(cmd *cobra.Command, err error) error {
	if err == nil {
		return nil
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", err)
	return exitStatus(exitFailed)
}

// findTable returns the table whose id or name is the first argument. With no argument and defaultToOnly, it returns
// the only table. Otherwise its error lists the tables that could be meant.
func (data *dataStore) findTable(ctx context.Context, args []string, defaultToOnly bool) (table.Listing, error) {
	all, err := data.hub.ListAllTables(ctx)
	switch {
	case err != nil:
		return table.Listing{}, err
	case len(all) == 0:
		return table.Listing{}, errors.New("there are no tables yet")
	case len(args) == 0 && defaultToOnly && len(all) == 1:
		return all[0], nil
	case len(args) == 0:
		return table.Listing{}, errorWithTables("name one of these tables", all)
	}
	wanted := strings.TrimSpace(args[0])
	if i := slices.IndexFunc(all, func(t table.Listing) bool { return t.ID == wanted }); i >= 0 {
		return all[i], nil
	}
	named := tablesNamed(all, wanted, strings.EqualFold)
	if len(named) == 0 {
		named = tablesNamed(all, wanted, names.Same)
	}
	switch len(named) {
	case 0:
		return table.Listing{}, errorWithTables(fmt.Sprintf("there is no table %q; name one of these", wanted), all)
	case 1:
		return named[0], nil
	}
	problem := fmt.Sprintf("several tables are called %q; name one by its id", wanted)
	return table.Listing{}, errorWithTables(problem, named)
}

func tablesNamed(all []table.Listing, name string, same func(a, b string) bool) []table.Listing {
	return slices.DeleteFunc(slices.Clone(all), func(t table.Listing) bool { return !same(t.Name, name) })
}

func errorWithTables(problem string, tables []table.Listing) error {
	return fmt.Errorf("%s:\n%s", problem, strings.TrimSuffix(formatTables(tables), "\n"))
}

// writeNew makes a file that only its user can read. It replaces nothing, and leaves nothing behind if it fails.
func writeNew(path string, fill func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already: name a new file", path)
	} else if err != nil {
		return err
	}
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

func exportTable(ctx context.Context, data *dataStore, args []string) error {
	found, err := data.findTable(ctx, args, false)
	if err != nil {
		return err
	}
	name := table.ExportName(found.Name)
	if len(args) == 2 {
		name = args[1]
	}
	err = writeNew(name, func(to *os.File) error { return data.hub.Export(ctx, found.ID, to) })
	if err == nil {
		fmt.Fprintf(data.out, "Exported %s to %s.\n", found.Name, name)
	}
	return err
}

func backUp(ctx context.Context, data *dataStore, args []string) error {
	err := writeNew(args[0], func(*os.File) error { return data.db.Backup(ctx, args[0]) })
	if err == nil {
		fmt.Fprintf(data.out, "Copied every table to %s.\n", args[0])
	}
	return err
}

func (data *dataStore) baseURL(ctx context.Context) (string, error) {
	return data.db.Setting(ctx, baseSetting, "http://127.0.0.1:"+defaultPort+"/")
}

func importTable(ctx context.Context, data *dataStore, args []string) error {
	base, err := data.baseURL(ctx)
	if err != nil {
		return err
	}
	file, err := os.Open(args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	owner := rand.Text()
	pass, err := data.hub.Import(ctx, owner, file)
	if err != nil {
		return err
	}
	fmt.Fprintf(data.out, "Imported as table %s. With the server running, this link opens its GM's seat:\n\n", pass.Table)
	fmt.Fprintf(data.out, "  %s%s\n\n", base, table.SeatLink(pass))
	fmt.Fprint(data.out, "This one makes a browser its owner, which can rename, export and delete it:\n\n")
	fmt.Fprintf(data.out, "  %s#/owner/%s\n", base, owner)
	return nil
}
