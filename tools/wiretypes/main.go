// Wiretypes prints the JSON Schema of everything that the server sends or
// accepts. compile.mjs turns that into the page's types.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func main() {
	log.SetFlags(0)
	schema, err := describe(wire.Roots())
	if err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode(schema); err != nil {
		log.Fatal(err)
	}
}
