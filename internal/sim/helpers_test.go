package sim_test

import (
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func newGame(t *testing.T, rules engine.Rules, mode string, env *engine.Env) engine.State {
	t.Helper()
	state, err := rules.New(mode, nil, env)
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func play(t *testing.T, state engine.State, cmd engine.Command, env *engine.Env) {
	t.Helper()
	if r := engine.Play(state, &cmd, env); r != nil {
		t.Fatalf("%+v: %v", cmd, r)
	}
}

func join(name, class string) engine.Command {
	return engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class}}
}

func addFoe(t *testing.T, foe engine.Foe) engine.Command {
	t.Helper()
	cmd := engine.Command{Actor: engine.GM, Verb: "add"}
	for key, value := range foe.Values {
		if err := cmd.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return cmd
}

func newParty(t *testing.T, rules engine.Rules, env *engine.Env) engine.State {
	t.Helper()
	state := newGame(t, rules, engine.ModeTable, env)
	for _, class := range rules.Catalog().Classes[:4] {
		play(t, state, join(class.Name, class.ID), env)
	}
	return state
}

var lineups = map[string]sim.Lineup{
	"suits": {
		Party: []string{"warrior", "rogue", "mage:5", "priest"},
		Foes:  []string{"9x4", "lich", "sellsword", "hedge wizard"},
	},
	"showdown": {
		Party: []string{"thief", "priest", "wizard", "seer:4x3"},
		Foes:  []string{"3x2", "gunslinger", "duelist", "bandit"},
	},
}

func builtin(t testing.TB, id string) engine.Rules {
	t.Helper()
	game, _ := games.Find(id)
	rules, err := pack.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newArena(t testing.TB, game string, lineup sim.Lineup) *sim.Arena {
	t.Helper()
	arena, err := sim.NewArena(builtin(t, game), lineup)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

func run(t testing.TB, arena *sim.Arena, config sim.Config) sim.Result {
	t.Helper()
	result, err := arena.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func sameResult(a, b sim.Result) bool {
	a.Seconds = b.Seconds
	return reflect.DeepEqual(a, b)
}
