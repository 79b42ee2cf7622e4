package wire_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/showdown"
	"github.com/deckhand-rpg/deckhand/internal/suits"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(body []byte) any {
	var value any
	return *must(&value, json.Unmarshal(body, &value))
}

// seatsOf is a spectator, the GM, a seat for each character, and one that runs them all.
func seatsOf(s engine.State) []engine.Viewer {
	viewers := []engine.Viewer{{}, {Runs: []engine.ID{engine.GM}}}
	for _, m := range s.Roster() {
		viewers = append(viewers, engine.Viewer{Runs: []engine.ID{m.ID}, Odds: true})
	}
	return append(viewers, enginetest.Everyone(s))
}

// The games' own tests show that a View hides what it must. This shows that a seat is sent its View, and nothing of another's.
func TestTellSendsEachSeatJustItsOwnUpdate(t *testing.T) {
	for _, game := range []engine.Game{suits.Game, showdown.Game} {
		dice := engine.NewSeeded(1)
		var entries []wire.Entry
		env := &engine.Env{Chance: dice, Log: func(e engine.Event) { entries = append(entries, wire.Entry{Event: e}) }}
		s := must(must(content.Builtin(game)).New(engine.ModeSample, nil, env))
		for step := range 25 {
			checkTelling(t, s, entries, step%2 == 0)
			entries = nil
			if cmd, found := enginetest.PickLegal(s, enginetest.Moves(s.View(enginetest.Everyone(s))), dice); found {
				s.Do(&cmd, env)
			}
		}
	}
}

func momentOf(room wire.SharedRoom) wire.Moment {
	return wire.Moment{Company: must(room.Encoded()), Version: room.Version, Countdown: room.Countdown}
}

func checkTelling(t *testing.T, s engine.State, entries []wire.Entry, gap bool) {
	t.Helper()
	room, viewers := wire.SharedRoom{Version: 12, Company: wire.Company{ID: "table", Options: s.Options()}}, seatsOf(s)
	sights, done := engine.Sights(s, viewers)
	parts, wholes := make([]wire.SeatUpdate, len(viewers)), make([]wire.Update, len(viewers))
	for i, viewer := range viewers {
		own := wire.OwnRoom{You: "seat", Pages: i}
		parts[i] = wire.SeatUpdate{Room: own, Game: sights[i], Gap: gap}
		for _, id := range viewer.Runs {
			orders := wire.Orders{Character: id, Offered: s.Orders(id)}
			own.Orders, parts[i].Orders = append(own.Orders, orders), append(parts[i].Orders, string(must(wire.Encode(orders))))
		}
		for j := range entries {
			parts[i].Entries = append(parts[i].Entries, &entries[j])
		}
		wholes[i] = wire.Update{Room: wire.Room{SharedRoom: room, OwnRoom: own}, Game: s.View(viewer), Entries: entries, Gap: gap}
	}
	messages := must(wire.Tell(momentOf(room), parts))
	done()
	for i, message := range messages {
		got, want := message.Take(nil), must(wire.Encode(wire.Message{Update: &wholes[i]}))
		if len(got) != len(want) || !reflect.DeepEqual(parse(got), parse(want)) {
			t.Fatalf("%+v was sent\n%s\nand not\n%s", viewers[i], got, want)
		}
	}
}

func TestAMessageThatWaitsIsNotOverwrittenByLaterOnes(t *testing.T) {
	tell := func(table string) []wire.Spliced {
		sight := engine.Sight{Base: &engine.View{}}
		return must(wire.Tell(wire.Moment{Company: table}, []wire.SeatUpdate{{Game: sight}, {Game: sight}}))
	}
	for length := 1; length < 200_000; length *= 3 {
		table := strings.Repeat("a", length)
		first := tell(table)
		for _, waiting := range []*wire.Spliced{first[0].Copy(), &first[0], &first[1]} {
			for _, later := range tell(strings.ToUpper(table)) {
				later.Take(nil)
			}
			want := `{"update":{"room":{"version":0,` + table + `,"you":""},"game":{"phase":"","deck":0,"prompt":{"title":""}}}}`
			if promised, got := waiting.Len(), string(waiting.Take(nil)); got != want || promised != len(want) {
				t.Fatalf("got %.200s, said to be %d bytes, want %.200s", got, promised, want)
			}
		}
	}
}

// BenchmarkTell makes the updates of a GM and four heroes, at each step of a fight in turn.
func BenchmarkTell(b *testing.B) {
	dice := engine.NewSeeded(1)
	env := &engine.Env{Chance: dice}
	states := []engine.State{must(must(content.Builtin(suits.Game)).New(engine.ModeSample, nil, env))}
	for s := states[0].Clone(); len(states) < 16; states = append(states, s.Clone()) {
		cmd, _ := s.Fallback(s.Waiting().Who[0])
		s.Do(&cmd, env)
	}
	viewers, parts, text := seatsOf(states[0])[1:6], make([]wire.SeatUpdate, 5), []byte(nil)
	b.ReportAllocs()
	for step := 0; b.Loop(); step++ {
		sights, done := engine.Sights(states[step%len(states)], viewers)
		for i := range parts {
			parts[i].Game = sights[i]
		}
		for _, message := range must(wire.Tell(wire.Moment{}, parts)) {
			text = message.Take(text[:0])
		}
		done()
	}
}
