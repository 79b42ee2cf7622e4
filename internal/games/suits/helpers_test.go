package suits_test

import (
	"encoding/json"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

// table is a position written as a scenario's cast, whose members have the IDs 1, 2, 3 and so on.
type table struct {
	*suits.State
	t      testing.TB
	next   card.Pile
	rng    *engine.Seeded
	events []engine.Event
}

func newTable(t testing.TB, options engine.Options, cast string) *table {
	t.Helper()
	setup := builtin(t).NewSetup()
	if err := json.Unmarshal([]byte(`{"cast": [`+cast+`]}`), setup); err != nil {
		t.Fatal(err)
	}
	state, err := setup.Arrange(engine.Arrangement{Options: options}, &engine.Env{})
	if err != nil {
		t.Fatal(err)
	}
	return &table{State: state.(*suits.State), t: t, rng: engine.NewSeeded(1)}
}

func cards(text string) card.Pile {
	pile, err := card.ParsePile(text)
	if err != nil {
		panic(err)
	}
	return pile
}

func command(actor engine.ID, verb, played string, targets ...engine.ID) *engine.Command {
	return &engine.Command{Actor: actor, Verb: verb, Cards: cards(played), Targets: targets}
}

// checkOn calls a check on the first of the cast.
func checkOn(ability string, difficulty int) *engine.Command {
	return &engine.Command{Actor: engine.GM, Verb: "check", Targets: []engine.ID{1}, Name: ability, Number: difficulty}
}

var ambush = &engine.Command{Actor: engine.GM, Verb: "fight", Name: "ambush"}

func seat(runs ...engine.ID) engine.Viewer { return engine.Viewer{Runs: runs, Odds: true} }

// Pick gives the queued cards first, and then seeded ones.
func (tb *table) Pick(from card.Pile) int {
	for i, c := range from {
		if len(tb.next) > 0 && c == tb.next[0] {
			tb.next = tb.next[1:]
			return i
		}
	}
	return tb.rng.Pick(from)
}

func (tb *table) play(cmd *engine.Command, next string) {
	tb.t.Helper()
	tb.next = cards(next)
	env := &engine.Env{Chance: tb, OnEvent: func(event engine.Event) { tb.events = append(tb.events, event) }}
	if r := engine.Play(tb.State, cmd, env); r != nil {
		tb.t.Fatalf("%s is refused: %v", cmd.Verb, r)
	}
}

// lastEntry is the latest event as a viewer reads it, on one line.
func (tb *table) lastEntry(viewer engine.Viewer) string {
	event, seen := tb.events[len(tb.events)-1].For(viewer)
	if !seen {
		return ""
	}
	text := event.Head.String()
	for _, line := range event.Lines {
		text += " | " + line.String()
	}
	return text
}

func (tb *table) move(actor engine.ID, verb string) engine.Move {
	tb.t.Helper()
	for _, m := range tb.View(seat(actor)).Roles[0].Moves {
		if m.Command.Verb == verb {
			return m
		}
	}
	tb.t.Fatalf("%s is not listed", verb)
	return engine.Move{}
}

func encode(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

const (
	bran  = `{"name": "Bran", "class": "warrior", "hand": ["Kh", "9c", "4d", "2s"]}`
	wren  = `{"name": "Wren", "class": "rogue", "hand": ["Kh", "9s", "Qd", "4s"]}`
	ilyra = `{"name": "Ilyra", "class": "mage", "hand": ["10d", "7c", "5h", "3s"],
		"spells": [{"name": "Bolt", "difficulty": 12, "effect": "attack"}]}`
	odo  = `{"name": "Odo", "class": "priest", "hand": ["8h", "6c", "3d"], "damage": 1}`
	ogre = `{"name": "Ogre", "toughness": 6, "hits": 6, "trump": "c"}`
)

func builtin(t testing.TB) engine.Rules {
	t.Helper()
	rules, err := pack.Builtin(suits.Game)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}
