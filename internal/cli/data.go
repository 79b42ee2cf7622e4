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

// baseSetting is where the server was last found, for links that are made without it.
const baseSetting = "base"

// A folder is the data folder or the database, opened beside any server that is using it.
type folder struct {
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
			Long: "Copies the whole database to a new file. To restore it, put it in an empty folder as " + store.File + ",\nand name that folder with --data. From there, deckhand move takes it to PostgreSQL.",
		}),
		dataCommand(store.OpenExisting, printLink, &cobra.Command{
			Use: "link [TABLE]", Short: "Print a new link to a table's GM seat", Args: cobra.MaximumNArgs(1),
		}),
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

func dataCommand(openFolder opener, do func(context.Context, *folder, []string) error, cmd *cobra.Command) *cobra.Command {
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
		return do(ctx, &folder{db, hub, cmd.OutOrStdout()}, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := where.check(); err != nil {
			return err
		}
		return failure(cmd, run(cmd.Context(), args))
	}
	return cmd
}

// failure tells of an error that is not in the command line.
func failure(cmd *cobra.Command, err error) error {
	if err == nil {
		return nil
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", err)
	return exitStatus(exitFailed)
}

// find is the table with an id or a name. Failing that, its error lists those that could be meant.
func (f *folder) find(ctx context.Context, args []string, orOnly bool) (table.Listing, error) {
	all, err := f.hub.ListAllTables(ctx)
	switch {
	case err != nil:
		return table.Listing{}, err
	case len(all) == 0:
		return table.Listing{}, errors.New("there are no tables yet")
	case len(args) == 0 && orOnly && len(all) == 1:
		return all[0], nil
	case len(args) == 0:
		return table.Listing{}, choices("name one of these tables", all)
	}
	wanted := strings.TrimSpace(args[0])
	if i := slices.IndexFunc(all, func(t table.Listing) bool { return t.ID == wanted }); i >= 0 {
		return all[i], nil
	}
	named := slices.DeleteFunc(slices.Clone(all), func(t table.Listing) bool { return !strings.EqualFold(t.Name, wanted) })
	if len(named) == 0 {
		named = slices.DeleteFunc(slices.Clone(all), func(t table.Listing) bool { return !names.Same(t.Name, wanted) })
	}
	switch len(named) {
	case 0:
		return table.Listing{}, choices(fmt.Sprintf("there is no table %q; name one of these", wanted), all)
	case 1:
		return named[0], nil
	}
	return table.Listing{}, choices(fmt.Sprintf("several tables are called %q; name one by its id", wanted), named)
}

func choices(problem string, tables []table.Listing) error {
	return fmt.Errorf("%s:\n%s", problem, strings.TrimSuffix(listOf(tables), "\n"))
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

func exportTable(ctx context.Context, f *folder, args []string) error {
	found, err := f.find(ctx, args, false)
	if err != nil {
		return err
	}
	name := table.ExportName(found.Name)
	if len(args) == 2 {
		name = args[1]
	}
	err = writeNew(name, func(to *os.File) error { return f.hub.Export(ctx, found.ID, to) })
	if err == nil {
		fmt.Fprintf(f.out, "Exported %s to %s.\n", found.Name, name)
	}
	return err
}

func backUp(ctx context.Context, f *folder, args []string) error {
	err := writeNew(args[0], func(*os.File) error { return f.db.Backup(ctx, args[0]) })
	if err == nil {
		fmt.Fprintf(f.out, "Copied every table to %s.\n", args[0])
	}
	return err
}

func (f *folder) base(ctx context.Context) (string, error) {
	return f.db.Setting(ctx, baseSetting, "http://127.0.0.1:"+defaultPort+"/")
}

func importTable(ctx context.Context, f *folder, args []string) error {
	base, err := f.base(ctx)
	if err != nil {
		return err
	}
	file, err := os.Open(args[0])
	if err != nil {
		return err
	}
	defer file.Close()
	owner := rand.Text()
	pass, err := f.hub.Import(ctx, owner, file)
	if err == nil {
		fmt.Fprintf(f.out, "Imported as table %s. With the server running, this link opens its GM's seat:\n\n  %s%s\n\n", pass.Table, base, table.SeatLink(pass))
		fmt.Fprintf(f.out, "This one makes a browser its owner, which can rename, export and delete it:\n\n  %s#/owner/%s\n", base, owner)
	}
	return err
}

func printLink(ctx context.Context, f *folder, args []string) error {
	base, err := f.base(ctx)
	if err != nil {
		return err
	}
	found, err := f.find(ctx, args, true)
	if err != nil {
		return err
	}
	pass, err := f.hub.HostLink(ctx, found.ID)
	if err == nil {
		fmt.Fprintf(f.out, "This link opens the GM's seat at %s, so keep it to yourself:\n\n  %s%s\n", found.Name, base, table.SeatLink(pass))
	}
	return err
}
