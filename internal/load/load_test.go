package load

import (
	"context"
	"encoding/json"
	"net/http/httptest"
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/suits"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open seats a table at a server of its own.
func open(t testing.TB) *Table {
	rules, err := content.Builtin(suits.Game)
	check(t, err)
	db, err := store.Open(t.Context(), t.TempDir())
	check(t, err)
	listener := httptest.NewUnstartedServer(nil)
	hub := table.NewHub(table.Config{Store: db, Games: []engine.Rules{rules}})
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
	players, err := Open(listener.URL + "/")
	check(t, err)
	t.Cleanup(players.Close)
	return players
}

func TestATablePlaysWholeFightsAndCountsOnlyThePeersMoves(t *testing.T) {
	players, counted := open(t), map[string]bool{}
	want := map[string]bool{
		"attack": true, "discard": true, "defend": true, "lose": true, "round": true,
		"opponents": false, "end": false, "adventure": false, "add": false, "fight": false,
	}
	for players.Fights < 3 || (len(counted) < len(want) && players.Fights < 100) {
		played, err := players.Play(t.Context())
		check(t, err)
		counted[played.Command.Verb] = played.Move
		checkGlance(t, players.seenBy(played.Command.Actor))
	}
	if !reflect.DeepEqual(counted, want) {
		t.Errorf("played and counted %v", counted)
	}
}

// checkGlance compares what a glance picks out with what a parser reads.
func checkGlance(t *testing.T, g glance) {
	var message wire.Message
	check(t, json.Unmarshal(g, &message))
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
		want.heroes = append(want.heroes, fighter{f.ID, f.Out, f.Zones[0].Count, slices.Contains(f.Slots, "damage")})
		for _, shown := range f.Zones[0].Cards {
			hand.Add(shown.Card)
		}
	}
	if got := g.felt(); !reflect.DeepEqual(got, want) || int64(g.version()) != message.Update.Room.Version {
		t.Fatalf("saw %+v at version %d in %s", got, g.version(), g)
	}
	if got := g.hand(); len(got) != len(hand) || got.Missing(hand) != card.None {
		t.Fatalf("saw the hand %v, not %v", got, hand)
	}
}

func TestARefusedMoveIsAnError(t *testing.T) {
	players := open(t)
	for played := (Played{}); played.Command.Verb != "opponents"; {
		var err error
		played, err = players.Play(t.Context())
		check(t, err)
	}
	players.script.monstersHalf = false
	if _, err := players.Play(t.Context()); err == nil || !glance(err.Error()).has("already the opponents’ half") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkCommand(b *testing.B) {
	players := open(b)
	b.ReportAllocs()
	for b.Loop() {
		_, err := players.Play(b.Context())
		check(b, err)
	}
}
