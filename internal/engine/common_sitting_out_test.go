package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

const (
	first engine.ID = iota + 1
	second
	bystander
)

// A testTable has three heroes and no fight.
type testTable struct {
	*testing.T
	state engine.State
	env   *engine.Env
}

func newTestTable(t *testing.T, gameID string) *testTable {
	t.Helper()
	game, _ := games.Find(gameID)
	rules, err := pack.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
	table := &testTable{T: t, env: &engine.Env{Chance: engine.NewSeeded(1)}}
	table.state, err = rules.New(engine.ModeTable, nil, table.env)
	if err != nil {
		t.Fatal(err)
	}
	class := map[string]string{"class": rules.Catalog().Classes[0].ID}
	for _, name := range []string{"Ada", "Ben", "Cy"} {
		table.play(engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: class})
	}
	return table
}

func (t *testTable) play(cmd engine.Command) {
	t.Helper()
	if r := engine.Play(t.state, &cmd, t.env); r != nil {
		t.Fatalf("%+v is refused: %v", cmd, r)
	}
}

func (t *testTable) answerFor(hero engine.ID) {
	t.Helper()
	answer, _ := t.state.Fallback(hero)
	t.play(answer)
}

// expectLeaving checks whether a hero needs the GM to sit out or retire, by the rules and on their own sheet.
func (t *testTable) expectLeaving(hero engine.ID, needsGM bool) {
	t.Helper()
	sheet, _ := t.state.Sheet(hero, engine.Viewer{Runs: []engine.ID{hero}})
	for _, verb := range []string{engine.VerbSitOut, engine.VerbRetire} {
		r := engine.Check(t.state, &engine.Command{Actor: hero, Verb: verb})
		saysAskTheGM := r != nil && !r.Busy && strings.Contains(r.Reason, "Ask the GM")
		if saysAskTheGM != needsGM || !needsGM && r != nil {
			t.Errorf("hero %d's own %s gets the refusal %v", hero, verb, r)
		}
		i := slices.IndexFunc(sheet.Moves, func(m engine.Move) bool { return m.Command.Verb == verb })
		if i < 0 || sheet.Moves[i].Proposal != needsGM {
			t.Errorf("hero %d's sheet should list %s, as a proposal: %t", hero, verb, needsGM)
		}
		if r := engine.Check(t.state, &engine.Command{Actor: engine.GM, Verb: verb, Targets: []engine.ID{hero}}); r != nil {
			t.Errorf("the GM's %s for hero %d is refused: %v", verb, hero, r)
		}
	}
}

func TestLeavingAnActionOutsideAFightNeedsTheGM(t *testing.T) {
	one := []engine.ID{first}
	both := []engine.ID{first, second}
	for name, start := range map[string]engine.Command{
		"suits check":      {Actor: engine.GM, Verb: "check", Targets: one, Name: "lore", Number: 10},
		"suits try":        {Actor: first, Verb: "try", Name: "lore"},
		"showdown test":    {Actor: engine.GM, Verb: "test", Targets: one, Number: 15},
		"showdown try":     {Actor: first, Verb: "try", Text: "Climb"},
		"showdown contest": {Actor: engine.GM, Verb: "contest", Targets: both},
	} {
		t.Run(name, func(t *testing.T) {
			table := newTestTable(t, strings.Fields(name)[0])
			table.expectLeaving(first, false)
			table.play(start)
			// A hero who has answered, or who waits for the GM's ruling, is still part of the action.
			for table.state.Waiting().Answer {
				table.expectLeaving(first, true)
				table.expectLeaving(second, len(start.Targets) == 2)
				table.expectLeaving(bystander, false)
				table.answerFor(table.state.Waiting().Who[0])
			}
			table.expectLeaving(first, false)
		})
	}
}
