package wire_test

import (
	"encoding/json"
	"reflect"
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

func parse(body []byte) (value any) { return must(&value, json.Unmarshal(body, &value)) }

// seatsOf is a spectator, the GM, a seat for each character, and one that runs them all.
func seatsOf(s engine.State) []engine.Viewer {
	viewers := []engine.Viewer{{}, {Runs: []engine.ID{engine.GM}}}
	for _, m := range s.Roster() {
		viewers = append(viewers, engine.Viewer{Runs: []engine.ID{m.ID}, Odds: true})
	}
	return append(viewers, enginetest.Everyone(s))
}

// The games' own tests show that a View hides what it must. This shows that a seat is sent its View, and nothing of another's.
func TestATellingSendsEachSeatJustItsOwnUpdate(t *testing.T) {
	for _, game := range []engine.Game{suits.Game, showdown.Game} {
		dice := engine.NewSeeded(1)
		var entries []wire.Entry
		env := &engine.Env{Chance: dice, Log: func(e engine.Event) { entries = append(entries, wire.Entry{Event: e}) }}
		s := must(must(content.Builtin(game)).New(engine.ModeSample, nil, env))
		for step := range 40 {
			checkTelling(t, s, entries, step%2 == 0)
			entries = nil
			if cmd, found := enginetest.PickLegal(s, enginetest.Moves(s.View(enginetest.Everyone(s))), dice); found {
				s.Do(&cmd, env)
			}
		}
	}
}

func checkTelling(t *testing.T, s engine.State, entries []wire.Entry, gap bool) {
	t.Helper()
	telling, viewers := &wire.Telling{Room: wire.SharedRoom{ID: "table", Options: s.Options()}}, seatsOf(s)
	for i, sight := range engine.Sights(s, viewers) {
		own := wire.OwnRoom{You: "seat", Pages: i}
		parts := &wire.SeatUpdate{Room: own, Game: sight, Gap: gap}
		for _, id := range viewers[i].Runs {
			orders := wire.Orders{Character: id, Offered: s.Orders(id)}
			own.Orders, parts.Orders = append(own.Orders, orders), append(parts.Orders, string(must(wire.Encode(orders))))
		}
		for j := range entries {
			parts.Entries = append(parts.Entries, &entries[j])
		}
		got := must(telling.Encode(parts)).AppendTo(nil)
		want := must(wire.Encode(wire.Message{Update: &wire.Update{
			Room: wire.Room{SharedRoom: telling.Room, OwnRoom: own}, Game: s.View(viewers[i]), Entries: entries, Gap: gap,
		}}))
		if len(got) != len(want) || !reflect.DeepEqual(parse(got), parse(want)) {
			t.Fatalf("%+v was sent\n%s\nand not\n%s", viewers[i], got, want)
		}
	}
}
