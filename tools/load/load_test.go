//go:build linux

package main

import (
	"context"
	"encoding/json"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"testing"
	"testing/fstest"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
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
	rules, err := pack.Builtin(suits.Game)
	check(t, err)
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	listener := httptest.NewUnstartedServer(nil)
	hub := tables.NewHub(tables.Config{Store: db, Games: []engine.Rules{rules}})
	handler, err := server.New(server.Config{
		Hub: hub, Page: fstest.MapFS{"index.html": {}}, Limits: server.Limits{Rate: 1e6},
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

func seated(t testing.TB, count int, pace time.Duration) *match {
	address := serve(t)
	m, err := newMatch(pace)
	check(t, err)
	t.Cleanup(m.close)
	check(t, m.seat(t.Context(), address, count))
	return m
}

func TestATablePlaysWholeFightsAndCountsOnlyThePeersMoves(t *testing.T) {
	players, counted := seated(t, 1, 0).resting[0], map[string]bool{}
	want := map[string]bool{"attack": true, "discard": true, "defend": true, "lose": true, "opponents": true, "round": true, "end": false}
	for steps := 0; steps < 100 || (len(counted) < len(want) && steps < 3000); steps++ {
		check(t, players.play())
		mover := players.seatOf(players.step[0].Actor)
		for _, s := range append([]*seat{mover}, players.seats...) {
			for s.version != players.version {
				check(t, s.receive(func(message glance) error {
					err := s.hear(message)
					checkGlance(t, s, message)
					return err
				}))
			}
		}
		counted[players.step[0].Verb] = isMove(players.step)
	}
	if !reflect.DeepEqual(counted, want) {
		t.Errorf("played and counted %v", counted)
	}
}

// checkGlance compares what a seat has picked out with what a parser reads.
func checkGlance(t *testing.T, s *seat, g glance) {
	var message wire.Message
	check(t, json.Unmarshal(g, &message))
	if message.Reply != nil {
		return
	}
	game, hand := message.Update.Game, card.Pile(nil)
	want := felt{round: game.Round}
	if game.Answer {
		want.asked = game.Waiting[0]
	}
	for _, f := range game.Cast {
		if f.Foe {
			want.monsters = append(want.monsters, fighter{id: f.ID, out: f.Out})
			continue
		}
		want.heroes = append(want.heroes, fighter{f.ID, f.Out, f.Zones[0].Count})
		for _, shown := range f.Zones[0].Cards {
			hand.Add(shown.Card)
		}
	}
	if got := s.table.felt; s == s.table.seats[0] && !reflect.DeepEqual(got, want) || int64(s.version) != message.Update.Room.Version {
		t.Fatalf("saw %+v at version %d in %s", got, s.version, g)
	}
	if len(s.hand) != len(hand) || s.hand.Missing(hand) != card.None {
		t.Fatalf("saw the hand %v, not %v", s.hand, hand)
	}
}

func TestAMoveCountsOnceEverySeatHasSeenItAndThenWaitsForItsPace(t *testing.T) {
	const count = 3
	m := seated(t, count, time.Hour)
	for _, players := range m.resting {
		players.due = time.Now()
	}
	for m.busy > 0 || m.resting[0].due.Before(time.Now()) {
		check(t, m.playFor(t.Context(), time.Millisecond))
	}
	if m.tally.moves != count || len(m.tally.latencies) != count || len(m.resting) != count {
		t.Errorf("counted %+v, with %d tables resting", m.tally, len(m.resting))
	}
	for _, s := range m.seats {
		if s.version != s.table.version {
			t.Errorf("a seat is at version %d of %d", s.version, s.table.version)
		}
	}
}

func TestARefusedMoveIsAnError(t *testing.T) {
	players := seated(t, 1, 0).resting[0]
	players.felt.round = 0
	if err := players.playAlone(); err == nil || !glance(err.Error()).has("Rounds are already running") {
		t.Errorf("got %v", err)
	}
}
