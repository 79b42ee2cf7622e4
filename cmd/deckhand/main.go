// Deckhand runs card-driven role-playing games at a table in the browser.
package main

import (
	"context"
	"os"

	"github.com/deckhand-rpg/deckhand/internal/cli"
)

func main() {
	os.Exit(cli.Main(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}
