package cli

import (
	"fmt"
	"io"

	"github.com/deckhand-rpg/deckhand/internal/server"
)

// announce prints the links to open, and says who can join.
func (o *serveOptions) announce(w io.Writer, address server.Address, hostKey string) {
	base, onlyLocal := address.Base()
	fragment, lead := "", "Deckhand is ready. Open this link:"
	switch {
	case o.hostKey != "":
		lead = "Deckhand is ready. To make tables, add " + hostFragment + " and your host key to this link:"
	case hostKey != "":
		fragment = hostFragment + hostKey
		lead = "Deckhand is ready. Open this host link, and keep it to yourself, since it makes tables:"
	}
	fmt.Fprintf(w, "%s\n\n  %s%s\n\n", lead, address.Local(), fragment)
	if o.browse {
		openBrowser(w, address.Local()+fragment)
	}
	switch {
	case o.personal:
		if address.Listening.String() != defaultAddr {
			fmt.Fprintf(w,
				"Another program has port %s. Your browser remembers its tables by port, so at this one it may list none.\n",
				defaultPort)
		}
		fmt.Fprintln(w, "Only this computer can join, until you open it to your Wi-Fi or the internet under Invite a player.")
	case base != address.Local():
		fmt.Fprintf(w, "Or, from any device:\n\n  %s%s\n\n", base, fragment)
	case !onlyLocal: // the link above works from any device
	case address.Reachable():
		fmt.Fprintln(w, "This computer is on no network, so for now only it can join.")
	case o.lan:
		fmt.Fprintf(w, "Only this computer can join, because --addr names a local address. Use --addr :%d.\n",
			address.Listening.Port())
	default:
		fmt.Fprintln(w, "Only this computer can join. For friends on your Wi-Fi, start it with --lan.")
	}
	fmt.Fprintf(w, "Tables are kept in %s. Keep this running while you play, and press Ctrl+C to stop.\n", &o.storage)
}
