package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

type tablesOptions struct{ json, yes bool }

func tablesCommand() *cobra.Command {
	o := &tablesOptions{}
	root := dataCommand(store.OpenExisting, o.list, &cobra.Command{
		Use: "tables", Short: "List, inspect and remove a server's tables", Args: cobra.NoArgs,
	})
	list := dataCommand(store.OpenExisting, o.list, &cobra.Command{
		Use: "list", Short: "List every table (the default)", Args: cobra.NoArgs,
	})
	show := dataCommand(store.OpenExisting, o.show, &cobra.Command{
		Use: "show TABLE", Short: "Describe a table, named by its id or its name", Args: cobra.MaximumNArgs(1),
	})
	remove := dataCommand(store.OpenExisting, o.remove, &cobra.Command{
		Use: "remove TABLE --yes", Short: "Delete a table for good; anyone at it is told", Args: cobra.MaximumNArgs(1),
	})
	for _, cmd := range []*cobra.Command{root, list, show} {
		cmd.Flags().BoolVar(&o.json, "json", false, "print JSON")
	}
	remove.Flags().BoolVar(&o.yes, "yes", false, "really delete it")
	root.AddCommand(list, show, remove)
	return root
}

func (o *tablesOptions) list(ctx context.Context, data *dataStore, _ []string) error {
	all, err := data.hub.ListAllTables(ctx)
	switch {
	case err != nil:
		return err
	case o.json:
		return json.NewEncoder(data.out).Encode(all)
	case len(all) == 0:
		fmt.Fprintln(data.out, "There are no tables yet.")
	default:
		fmt.Fprint(data.out, formatTables(all))
	}
	return nil
}

func lastPlayed(t table.Listing) string { return time.UnixMilli(t.Played).Format("2006-01-02 15:04") }

func formatTables(tables []table.Listing) string {
	var list strings.Builder
	w := tabwriter.NewWriter(&list, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "id\tgame\tlast played\tsize\towner\tname")
	for _, t := range tables {
		size := humanize.Bytes(uint64(t.Bytes))
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\t%s\n", t.ID, t.Game, lastPlayed(t), size, t.Owner, t.Name)
	}
	_ = w.Flush() // a builder takes everything
	return list.String()
}

func (o *tablesOptions) show(ctx context.Context, data *dataStore, args []string) error {
	found, err := data.findTable(ctx, args, true)
	switch {
	case err != nil:
		return err
	case o.json:
		return json.NewEncoder(data.out).Encode(found)
	}
	return describeTable(data.out, found)
}

func describeTable(out io.Writer, t table.Listing) error {
	var heroes []string
	for _, hero := range t.Heroes {
		heroes = append(heroes, fmt.Sprintf("%s (%s)", hero.Name, hero.Class))
	}
	state := "open to newcomers"
	if t.Closed {
		state = "closed to newcomers"
	}
	if t.Archived {
		state += ", archived"
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "name\t%s\nid\t%s\ngame\t%s (%s)\n", t.Name, t.ID, t.Game, t.Mode)
	fmt.Fprintf(w, "owner\t%s\nlast played\t%s\n", t.Owner, lastPlayed(t))
	fmt.Fprintf(w, "size\t%s, in %s\n", humanize.Bytes(uint64(t.Bytes)), text.Count(int(t.Steps), "step"))
	if t.Seats != nil {
		fmt.Fprintf(w, "state\t%s\nseats\t%s\n", state, strings.Join(t.Seats, "; "))
	}
	if heroes != nil {
		fmt.Fprintf(w, "heroes\t%s\n", strings.Join(heroes, "; "))
	}
	return w.Flush()
}

func (o *tablesOptions) remove(ctx context.Context, data *dataStore, args []string) error {
	found, err := data.findTable(ctx, args, false)
	if err != nil {
		return err
	}
	if !o.yes {
		return fmt.Errorf(
			"this would delete %s, last played %s, for good: add --yes, after deckhand export %s if you want a copy",
			found.Name, lastPlayed(found), found.ID)
	}
	err = data.hub.Delete(found.ID)
	if err == nil {
		fmt.Fprintf(data.out, "Deleted %s.\n", found.Name)
	}
	return err
}
