// Truth tells the browser tests where every card really was.
// It reads the stored states from a data folder or a postgres:// URL, and builds no view.
//
//	truth DATA TABLE FIRST LAST
//
// It prints a line of JSON for each stored state from version FIRST to LAST.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

type truth struct {
	Version  int64           `json:"version"`
	Shuffles int             `json:"shuffles"`
	Roster   []engine.Member `json:"roster"`
	Deck     card.Pile       `json:"deck"`
	// SeenBy has the cards outside the deck, by who may see them.
	SeenBy map[engine.ID]card.Pile `json:"seenBy"`
}

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) != 4 {
		return errors.New("usage: truth DATA TABLE FIRST LAST")
	}
	first, firstErr := strconv.ParseInt(args[2], 10, 64)
	last, lastErr := strconv.ParseInt(args[3], 10, 64)
	if err := errors.Join(firstErr, lastErr); err != nil {
		return err
	}
	db, err := open(ctx, args[0])
	if err != nil {
		return err
	}
	err = db.View(ctx, func(read store.Reader) error { return printStates(ctx, read, args[1], first, last) })
	return errors.Join(err, db.Close())
}

func open(ctx context.Context, location string) (store.Store, error) {
	if strings.HasPrefix(location, "postgres://") {
		return store.OpenPostgres(ctx, location)
	}
	return store.Open(ctx, location)
}

func printStates(ctx context.Context, db store.Reader, table string, first, last int64) error {
	latest, err := db.Load(ctx, table)
	if err != nil {
		return err
	}
	game, found := games.Find(latest.Game)
	if !found {
		return fmt.Errorf("there is no game %q", latest.Game)
	}
	rules, err := pack.Builtin(game)
	if err != nil {
		return err
	}
	out := json.NewEncoder(os.Stdout)
	for version := first; version <= last; version++ {
		saved, err := db.State(ctx, table, version)
		if err != nil {
			return fmt.Errorf("state %d: %w", version, err)
		}
		state, err := rules.Load(saved)
		if err != nil {
			return fmt.Errorf("state %d: %w", version, err)
		}
		if err := out.Encode(truthOf(state, version)); err != nil {
			return err
		}
	}
	return nil
}

func truthOf(state engine.State, version int64) truth {
	deck := state.Shared().Deck
	seenBy := map[engine.ID]card.Pile{}
	addPile := func(pile *card.Pile, who engine.ID) {
		if len(*pile) > 0 {
			seenBy[who] = append(seenBy[who], *pile...)
		}
	}
	addPile(&deck.Discards, engine.Everyone)
	state.Piles(addPile)
	// A defence card is back in the hand while its blow is paid for, and still on show (S18).
	if s, ok := state.(*suits.State); ok && s.Action.Blow > 0 {
		addPile(&s.Action.Defence.Cards, engine.Everyone)
	}
	return truth{Version: version, Shuffles: deck.Shuffles, Roster: state.Roster(), Deck: deck.Cards, SeenBy: seenBy}
}
