package table

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func oneOf[T any](list []T, rng *engine.Seeded) T { return list[rng.IntN(len(list))] }

// try sends an ask that the rules may refuse, but that must not fail.
func (c *client) try(ask wire.Ask) {
	c.f.Helper()
	if r := c.ask(ask).Refusal; r != nil && r.Reason == fault.Of(nil).Reason {
		c.f.Fatalf("the table failed on %+v %+v", ask, ask.Command)
	}
}

func (c *client) tryOneOf(moves []engine.Move, rng *engine.Seeded) {
	if cmd, found := enginetest.Pick(moves, rng); found {
		c.try(wire.Ask{Type: wire.AskMove, Command: &cmd})
	}
}

// actAtRandom does one thing at random: mostly a listed move, and otherwise something else that happens at a table.
func (f *fixture) actAtRandom(rng *engine.Seeded, n int) {
	for _, c := range f.clients {
		c.sees()
		c.received = ""
	}
	f.clients = slices.DeleteFunc(f.clients, func(c *client) bool { return c.bye != "" })
	c := oneOf(f.clients, rng)
	host := f.host
	view, room := c.update.Game, host.update.Room
	someone := engine.GM
	if len(view.Cast) > 0 && rng.IntN(6) > 0 {
		someone = oneOf(view.Cast, rng).ID
	}
	switch roll := rng.IntN(100); {
	case roll < 12:
		if roll < 8 {
			c = host
		}
		isGM := c == host && room.Seats[0].GM
		if someone != engine.GM || isGM {
			c.tryOneOf(c.do(wire.Ask{Type: wire.AskSheet, Character: someone}).Sheet.Moves, rng)
		}
	case roll < 18 && c.update.Room.Undo != nil:
		c.try(c.undo())
	case roll == 18:
		if points := host.ask(wire.Ask{Type: wire.AskPoints}).Points; len(points) > 0 {
			host.do(wire.Ask{Type: wire.AskUndo, Version: oneOf(points[:min(len(points), 12)], rng).Version})
		}
	case roll < 23 && len(c.update.Room.Requests) > 0:
		c.try(c.resolveFirst(roll > 19))
	case roll > 22 && roll < 26 && len(f.clients) < 4:
		if pass, err := f.tryJoin(f.newcomer(fmt.Sprint("Hero ", n), n)); err == nil {
			f.connect(pass.Secret)
		}
	case roll == 26:
		host.try(wire.Ask{Type: wire.AskRemove, Seat: c.seat()})
	case roll == 27:
		c.try(wire.Ask{Type: wire.AskHero, Hero: f.newcomer(fmt.Sprint("Hero ", n), n).Hero})
	case roll == 28:
		host.try(wire.Ask{Type: wire.AskAutoplay, Character: someone, On: rng.IntN(2) == 0})
	case roll == 29 && len(c.update.Room.Orders) > 0:
		orders := oneOf(c.update.Room.Orders, rng)
		chosen := enginetest.RandomOptions(orders.Offered, rng)
		c.try(wire.Ask{Type: wire.AskOrders, Character: orders.Character, Orders: chosen})
	case roll == 30:
		f.restart(sessionBreak)
	case roll == 31 || roll == 32:
		flows := []string{wire.FlowManual, wire.FlowAuto, wire.FlowPost}
		host.do(settings(wire.Settings{Flow: oneOf(flows, rng), HideSuggestions: roll == 32}))
	case roll == 33 || (roll < 40 && room.Paused):
		host.do(pause(!room.Paused))
	default:
		c.tryOneOf(enginetest.Moves(view), rng)
	}
}

// checkPlayable makes sure that no card is lost, and that whoever is awaited has a seat and a legal move.
// Automatic moves must neither spin nor leave one of their number unplayed.
func (f *fixture) checkPlayable() {
	p := f.host.conn.table.snapshot
	f.check(engine.CheckCards(p.game))
	f.equal("automatic moves reached their limit", p.room.AutomaticStopped, false)
	if flows := p.room.movesOnByItself() && !p.room.Paused; flows && !p.currentInfo().Restored {
		if cmd, isDue := p.game.Automatic(); isDue {
			f.Fatalf("%+v was not played: %v", cmd, engine.Check(p.game, &cmd))
		}
	}
	for _, id := range p.game.Waiting().Who {
		cmd, found := p.game.Fallback(id)
		if p.room.runner(id) == nil || !found || engine.Check(p.game, &cmd) != nil {
			f.Fatalf("the table is stuck on %d at step %d:\n%s", id, p.stepNumber, f.host.log())
		}
	}
}

func TestNoMixOfMovesOverridesUndoAndSeatsBreaksATable(t *testing.T) {
	t.Parallel()
	seeds, length := 1, 300
	if os.Getenv("DECKHAND_SOAK") != "" {
		seeds, length = 10, 1000
	}
	for _, game := range games.All {
		for _, mode := range game.Info().Modes {
			for seed := range uint64(seeds) {
				t.Run(fmt.Sprint(game.Info().ID, "/", mode.ID, "/", seed), func(t *testing.T) {
					t.Parallel()
					f := realTable(t, game, mode.ID, seed)
					rng := engine.NewSeeded(^seed)
					for n := range length {
						f.actAtRandom(rng, n)
						f.checkPlayable()
					}
					// A card that is kept for defence goes into no file.
					for id := range f.state().room.host().Kept {
						f.host.order(id, orderKeep, keepNone)
					}
					g := f.imported(compressed(f.decompressed(f.export())))
					f.equal("the imported game", g.host.sees().Game, f.host.sees().Game)
				})
			}
		}
	}
}
