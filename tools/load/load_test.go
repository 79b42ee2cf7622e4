//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/server"
	"github.com/deckhand-rpg/deckhand/internal/store"
	tables "github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve starts a server in this process.
func serve(t testing.TB) netip.AddrPort {
	var all []*editor.Game
	for _, game := range games.All {
		rules, err := editor.Builtin(game)
		check(t, err)
		all = append(all, rules)
	}
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	listener := httptest.NewUnstartedServer(nil)
	hub := tables.NewHub(tables.Config{Store: db, Games: all})
	handler, err := server.New(server.Config{
		Hub: hub, Library: hub.Library(),
		Page: fstest.MapFS{"index.html": {}}, Limits: server.Limits{Rate: 1e6},
		Address: server.Address{Listening: netip.MustParseAddrPort(listener.Listener.Addr().String())},
	})
	check(t, err)
	listener.Config.Handler = handler
	listener.Start()
	t.Cleanup(func() {
		handler.Shutdown(context.Background())
		listener.Close()
		hub.Close()
		check(t, db.Close())
	})
	return netip.MustParseAddrPort(listener.Listener.Addr().String())
}

func startTables(t testing.TB, workload string, count int, pace time.Duration) *driver {
	address := serve(t)
	d, err := newDriver(pace)
	check(t, err)
	t.Cleanup(d.close)
	check(t, d.openTables(t.Context(), address, workloads[workload], count))
	return d
}

// playUntil plays at least 100 steps, and on until each verb has led one. It says whether each counted as a move.
func playUntil(t *testing.T, players *table, verbs ...string) map[string]bool {
	counted := map[string]bool{}
	unplayed := func(verb string) bool {
		_, played := counted[verb]
		return !played
	}
	for steps := 0; steps < 100 || slices.ContainsFunc(verbs, unplayed); steps++ {
		if steps > 3000 {
			t.Fatalf("played only %v", counted)
		}
		check(t, players.play())
		for _, s := range append([]*seat{players.mover()}, players.seats...) {
			for s.version != players.version {
				check(t, s.receive(func(message rawJSON) error {
					err := s.handle(message)
					checkScan(t, s, message)
					return err
				}))
			}
		}
		counted[players.step.commands[0].Verb] = players.step.isMove
	}
	return counted
}

// checkScan compares what a seat has picked out of a message with what a parser reads.
func checkScan(t *testing.T, s *seat, raw rawJSON) {
	var message wire.Message
	check(t, json.Unmarshal(raw, &message))
	if message.Reply != nil {
		return
	}
	game := message.Update.Game
	want, hand := parsedBoard(game)
	if int64(s.version) != message.Update.Room.Version {
		t.Fatalf("saw version %d in %s", s.version, raw)
	}
	if got := s.table.board; s.actor == engine.GM && fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("saw %+v in %s", got, raw)
	}
	if got := s.view.hand(); s.actor != engine.GM && (len(got) != len(hand) || got.Missing(hand) != card.None) {
		t.Fatalf("saw the hand %v, not %v", got, hand)
	}
	for _, role := range game.Roles {
		moves, err := s.movesOf(role.Actor)
		if err != nil || !reflect.DeepEqual(moves, role.Moves) {
			t.Fatalf("saw the moves %+v in %s: %v", moves, raw, err)
		}
	}
}

func parsedBoard(game engine.View) (b board, hand card.Pile) {
	b = board{round: game.Round, answering: game.Answer}
	if len(game.Waiting) > 0 {
		b.awaited = game.Waiting[0]
	}
	for _, c := range game.Cast {
		if c.Foe {
			b.foes = append(b.foes, fighter{id: c.ID, out: c.Out})
			continue
		}
		hero := fighter{id: c.ID, out: c.Out}
		if len(c.Zones) > 0 {
			hero.cards = c.Zones[0].Count
			for _, shown := range c.Zones[0].Cards {
				hand.Add(shown.Card)
			}
		}
		b.heroes = append(b.heroes, hero)
	}
	return b, hand
}

func TestATablePlaysWholeFightsAndCountsOnlyThePeersMoves(t *testing.T) {
	players := startTables(t, "peer", 1, 0).idle[0]
	want := map[string]bool{
		"attack": true, "discard": true, "defend": true, "lose": true, "opponents": true, "round": true, "end": false,
	}
	counted := playUntil(t, players, slices.Collect(maps.Keys(want))...)
	if !maps.Equal(counted, want) || players.previews > 0 {
		t.Errorf("played and counted %v, with %d previews", counted, players.previews)
	}
}

func TestThePagesWorkloadSendsSingleCommandsAndPreviews(t *testing.T) {
	players := startTables(t, "page", 1, 0).idle[0]
	want := map[string]bool{
		"attack": true, "discard": true, "defend": true, "lose": true, "round": true,
		"opponents": false, "end": false, "adventure": false, "add": false, "fight": false,
	}
	counted := playUntil(t, players, slices.Collect(maps.Keys(want))...)
	if !maps.Equal(counted, want) || players.previews < 50 {
		t.Errorf("played and counted %v, with %d previews", counted, players.previews)
	}
}

func TestShowdownPlaysWholeFights(t *testing.T) {
	counted := playUntil(t, startTables(t, "showdown", 1, 0).idle[0], "draw", "attack", "defend", "end")
	if !counted["attack"] || counted["end"] {
		t.Errorf("played and counted %v", counted)
	}
}

func TestAStoryIsPlayedToItsEndAndAgain(t *testing.T) {
	players := startTables(t, "story", 1, 0).idle[0]
	playUntil(t, players, "vote", "proceed", "attack")
	for steps := 0; players.step.isMove; steps++ {
		if steps > 5000 {
			t.Fatal("the story does not end")
		}
		check(t, players.playAndWait())
	}
	playUntil(t, players, "vote", "proceed")
}

func TestAMoveCountsOnceEverySeatHasSeenItAndThenWaitsForItsPace(t *testing.T) {
	const count = 3
	d := startTables(t, "peer", count, time.Hour)
	for _, players := range d.idle {
		players.due = time.Now()
	}
	for d.busy > 0 || d.idle[0].due.Before(time.Now()) {
		check(t, d.playFor(t.Context(), time.Millisecond))
	}
	if d.counts.moves != count || len(d.counts.latencies) != count || len(d.idle) != count {
		t.Errorf("counted %+v, with %d tables idle", d.counts, len(d.idle))
	}
	for _, s := range d.seats {
		if s.version != s.table.version {
			t.Errorf("a seat is at version %d of %d", s.version, s.table.version)
		}
	}
}

func TestARefusedMoveIsAnError(t *testing.T) {
	players := startTables(t, "peer", 1, 0).idle[0]
	players.board.round = 0
	if err := players.playAndWait(); err == nil || !strings.Contains(err.Error(), "Rounds are already running") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkStep counts what a step allocates, with the little that its players do.
func BenchmarkStep(b *testing.B) {
	for _, workload := range slices.Sorted(maps.Keys(workloads)) {
		b.Run(workload, func(b *testing.B) {
			players := startTables(b, workload, 1, 0).idle[0]
			b.ReportAllocs()
			for b.Loop() {
				check(b, players.playAndWait())
			}
		})
	}
}
