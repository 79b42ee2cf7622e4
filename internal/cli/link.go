package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

type linkOptions struct{ seatOnly bool }

func linkCommand() *cobra.Command {
	o := &linkOptions{}
	cmd := dataCommand(store.OpenExisting, o.print, &cobra.Command{
		Use: "link [TABLE]", Short: "Print new links to a table's GM seat and for its owner", Args: cobra.MaximumNArgs(1),
		Long: "Prints a new link to the GM's seat of a table, named by its id or its name, and a new owner link, which\n" +
			"brings back all the tables, packs and adventures of whoever made it. Older links keep working.",
	})
	cmd.Flags().BoolVar(&o.seatOnly, "seat-only", false, "print only a link to the seat, which makes nobody an owner")
	return cmd
}

func (o *linkOptions) print(ctx context.Context, data *dataStore, args []string) error {
	base, err := data.baseURL(ctx)
	if err != nil {
		return err
	}
	found, err := data.findTable(ctx, args, true)
	if err != nil {
		return err
	}
	restored, err := o.restore(ctx, data.hub, found.ID)
	if err != nil {
		return err
	}
	fmt.Fprintf(data.out, "This link opens the GM's seat at %s, so keep it to yourself:\n\n", found.Name)
	fmt.Fprintf(data.out, "  %s%s\n", base, table.SeatLink(restored.Pass))
	switch restored.OwnerKey {
	case "":
		return nil
	case restored.Pass.Secret:
		fmt.Fprint(data.out,
			"\nIt also makes that browser the owner again, with all the owner's tables, packs and adventures.\n",
			"This link does only that:\n\n")
	default:
		fmt.Fprint(data.out,
			"\nThe table's owner has handed that seat over. This link brings back all their tables, packs and adventures:\n\n")
	}
	fmt.Fprintf(data.out, "  %s#/owner/%s\n", base, restored.OwnerKey)
	return nil
}

func (o *linkOptions) restore(ctx context.Context, hub *table.Hub, id string) (table.Restored, error) {
	if o.seatOnly {
		pass, err := hub.HostLink(ctx, id)
		return table.Restored{Pass: pass}, err
	}
	return hub.RestoreOwner(ctx, id)
}
