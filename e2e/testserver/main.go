// Testserver is Deckhand as the browser tests run it. Its cards come from a queue and then from the seed in
// DECKHAND_SEED, and its bots never pause. It takes the program's own flags.
//
// A test steers it with one JSON request a line on standard input. It answers each with one line of JSON on standard
// output, and stops when the input ends.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/cli"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

type request struct {
	// Next is added to the queue of cards.
	Next card.Pile `json:"next"`
	// Reserved replaces the list of cards that never come at random.
	Reserved card.Pile `json:"reserved"`
	// Table, if given, puts the reply off until no bot is about to move, and asks for that table's version.
	Table string `json:"table"`
}

type reply struct {
	// Unused is the queued cards that have not come: they are still waiting, or were not in the pile when their turn came.
	Unused  card.Pile `json:"unused,omitempty"`
	Version int64     `json:"version,omitempty"`
	Error   string    `json:"error,omitempty"`
}

type controller struct {
	dealer *dealer
	clock  *clock
	store  store.Store
}

func main() {
	seed, err := strconv.ParseUint(os.Getenv("DECKHAND_SEED"), 10, 64)
	if err != nil {
		log.Fatal("DECKHAND_SEED must be a whole number")
	}
	ctx, stop := context.WithCancel(context.Background())
	configure := func(cfg *table.Config) {
		c := &controller{dealer: newDealer(seed), clock: newClock(), store: cfg.Store}
		cfg.Chance = c.dealer
		cfg.ProposalSeed = func() uint64 { return seed }
		cfg.Clock = c.clock
		cfg.NoBotDelay = true
		go func() {
			defer stop()
			if err := c.serve(ctx, os.Stdin, os.Stdout); !errors.Is(err, io.EOF) {
				log.Print(err)
			}
		}()
	}
	os.Exit(cli.MainWith(ctx, os.Args[1:], os.Stdout, os.Stderr, configure))
}

func (c *controller) serve(ctx context.Context, in io.Reader, out io.Writer) error {
	requests := json.NewDecoder(in)
	replies := json.NewEncoder(out)
	for {
		var r request
		if err := requests.Decode(&r); err != nil {
			return err
		}
		if err := replies.Encode(c.answer(ctx, r)); err != nil {
			return err
		}
	}
}

func (c *controller) answer(ctx context.Context, r request) reply {
	c.dealer.arrange(r.Next, r.Reserved)
	if r.Table == "" {
		return reply{Unused: c.dealer.unused()}
	}
	c.clock.waitUntilIdle()
	var version int64
	err := c.store.View(ctx, func(db store.Reader) error {
		latest, err := db.Load(ctx, r.Table)
		if err == nil {
			version = latest.Version
		}
		return err
	})
	if err != nil {
		return reply{Error: err.Error()}
	}
	return reply{Version: version}
}
