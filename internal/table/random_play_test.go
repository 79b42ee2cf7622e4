package table

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func realTable(tb testing.TB, game schema.Game, mode string, seed uint64) *fixture {
	rules, err := editor.Builtin(game)
	if err != nil {
		tb.Fatal(err)
	}
	return tableOf(tb, rules, mode, engine.NewSeeded(seed))
}

func eachGame(t *testing.T, mode string, test func(*fixture)) {
	t.Parallel()
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) { test(realTable(t, game, mode, 1)) })
	}
}

func (f *fixture) newcomer(name string, class int) wire.Join {
	classes := f.rules.Catalog().Classes
	return wire.Join{Hero: &wire.NewHero{Name: name, Class: classes[class%len(classes)].ID}}
}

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

// actAtRandom does one thing at random: mostly a listed move, and otherwise what else happens of an evening.
func (f *fixture) actAtRandom(rng *engine.Seeded, n int) {
	f.clients = slices.DeleteFunc(f.clients, func(c *client) bool { c.sees(); c.received = ""; return c.bye != "" })
	c, host := oneOf(f.clients, rng), f.host
	view, room := c.update.Game, host.update.Room
	someone := engine.GM
	if len(view.Cast) > 0 && rng.IntN(6) > 0 {
		someone = oneOf(view.Cast, rng).ID
	}
	switch roll := rng.IntN(100); {
	case roll < 12:
		if c = either(roll < 8, host, c); someone != engine.GM || c == host && room.Seats[0].GM {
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
		c.try(wire.Ask{Type: wire.AskOrders, Character: orders.Character, Orders: enginetest.RandomOptions(orders.Offered, rng)})
	case roll == 30:
		f.restart(sessionBreak)
	default:
		c.tryOneOf(enginetest.Moves(view), rng)
	}
}

// checkPlayable makes sure that no card is lost, and that whoever is awaited has a seat and a legal move.
func (f *fixture) checkPlayable() {
	p := f.host.conn.table.snapshot
	f.check(engine.CheckCards(p.game))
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
					f, rng := realTable(t, game, mode.ID, seed), engine.NewSeeded(^seed)
					for n := range length {
						f.actAtRandom(rng, n)
						f.checkPlayable()
					}
					g := f.imported(compressed(f.decompressed(f.export())))
					f.equal("the imported game", g.host.sees().Game, f.host.sees().Game)
				})
			}
		}
	}
}

// playTo has the host play every part until the table has made some steps. When the party falls, the first fight is set up again.
func (f *fixture) playTo(steps int64, rng *engine.Seeded) {
	t := f.host.conn.table
	for t.stepNumber < steps {
		view := t.game.View(enginetest.Everyone(t.game))
		cmd, found := enginetest.PickLegal(t.game, enginetest.Moves(view), rng)
		standing := slices.ContainsFunc(view.Cast, func(who engine.CharacterView) bool { return !who.Foe && !who.Out })
		if !found || !standing || len(view.Cast) > 12 {
			marks, err := f.store.History(f.Context(), f.id, int(steps))
			f.check(err)
			f.check(t.apply(f.Context(), "", func(s *step) error { return s.restoreGame(marks[0].Version) }))
			continue
		}
		f.check(t.apply(f.Context(), fmt.Sprintf("s1 %026d", t.stepNumber), func(s *step) error { return s.playOrHold(s.room.host(), &cmd, "") }))
	}
}

// BenchmarkCampaign plays a long campaign, and at three lengths measures its size and the time to open it and look through it.
func BenchmarkCampaign(b *testing.B) {
	for _, game := range games.All {
		b.Run(game.Info().ID, func(b *testing.B) {
			f, rng := realTable(b, game, engine.ModeSample, 1), engine.NewSeeded(2)
			f.host.conn.Close()
			for _, steps := range []int64{100, 10_000, 100_000} {
				b.Run(fmt.Sprint(steps), func(b *testing.B) {
					f.playTo(steps, rng)
					f.measure(b)
				})
			}
		})
	}
}

func (f *fixture) measure(b *testing.B) {
	connect := func() *Conn {
		conn, err := NewHub(f.hub.cfg).Connect(f.Context(), f.id, &wire.Ask{Secret: f.host.secret}, func() {})
		f.check(err)
		return conn
	}
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			connect()
		}
		var size int64
		for _, name := range []string{store.File, store.File + "-wal"} {
			info, err := os.Stat(filepath.Join(f.dir, name))
			f.check(err)
			size += info.Size()
		}
		b.ReportMetric(float64(size)/1e6, "MB")
	})
	for _, ask := range []wire.Ask{{Type: wire.AskSearch, Text: "nowhere"}, {Type: wire.AskChapters}, {Type: wire.AskRecap}, {Type: wire.AskPoints}} {
		b.Run(ask.Type, func(b *testing.B) {
			conn := connect()
			for b.Loop() {
				f.equal("a refusal", conn.Ask(f.Context(), &ask).Refusal, (*engine.Refusal)(nil))
			}
		})
	}
	b.Run("export-import", func(b *testing.B) {
		db, err := store.Open(f.Context(), b.TempDir())
		f.check(err)
		defer db.Close()
		other := NewHub(Config{Store: db, Games: f.hub.Games()})
		for b.Loop() {
			file, err := f.export()
			f.check(err)
			_, err = other.Import(f.Context(), owner, bytes.NewReader(file.Body))
			f.check(err)
			b.ReportMetric(float64(len(file.Body))/1e6, "MB")
		}
	})
}
