package sim_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func start(t *testing.T, rules engine.Rules, mode string, env *engine.Env) engine.State {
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

func TestAnEstimateReadsNoHiddenCardAndChangesNothing(t *testing.T) {
	for game := range lineups {
		rules, env := builtin(t, game), &engine.Env{Chance: engine.NewSeeded(5)}
		state, add := start(t, rules, engine.ModeSample, env), addFoe(t, rules.Catalog().Foes[8])
		for step := 0; step < 40 && len(state.Waiting().Who) > 0; step++ {
			before, _ := state.Save()
			other := state.Clone()
			engine.Redeal(other, engine.Viewer{}.CanSee, env.Chance)
			actual, err := sim.Estimate(t.Context(), state, 20, add)
			redealt, _ := sim.Estimate(t.Context(), other, 20, add)
			if err != nil || !same(actual, redealt) {
				t.Fatalf("%s, step %d: %+v is not %+v: %v", game, step, actual, redealt, err)
			}
			if after, _ := state.Save(); !reflect.DeepEqual(before, after) {
				t.Fatalf("%s, step %d: estimating changed the table", game, step)
			}
			cmd, _ := bot.Choose(state, state.Waiting().Who[0], bot.Quick, 0)
			play(t, state, cmd, env)
		}
	}
}

func party(t *testing.T, rules engine.Rules, env *engine.Env) engine.State {
	t.Helper()
	state := start(t, rules, engine.ModeTable, env)
	for _, class := range rules.Catalog().Classes[:4] {
		play(t, state, engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: class.Name, Args: map[string]string{"class": class.ID}}, env)
	}
	return state
}

func TestProposalsAreAsHardAsAsked(t *testing.T) {
	for game := range lineups {
		rules, env := builtin(t, game), &engine.Env{Chance: engine.NewSeeded(5)}
		for _, grade := range []sim.Grade{sim.Easy, sim.Fair, sim.Deadly} {
			state := party(t, rules, env)
			p, err := sim.Propose(t.Context(), rules, state, grade, 1)
			if err != nil {
				t.Fatal(err)
			}
			for _, cmd := range p.Commands {
				play(t, state, cmd, env)
			}
			r, err := sim.Estimate(t.Context(), state, 1000)
			t.Logf("%s, %s: %s wins %.2f, down %.2f, %.1f rounds", game, grade, p.Summary, r.WinRate, r.DownRate, r.Rounds.Mean)
			if err != nil || r.Grade != grade {
				t.Errorf("%s: %s is %s, not %s: %v", game, p.Summary, r.Grade, grade, err)
			}
		}
	}
}

func TestATableWithNoFoeHasNoEstimate(t *testing.T) {
	for game := range lineups {
		rules, env := builtin(t, game), &engine.Env{Chance: engine.NewSeeded(5)}
		state := party(t, rules, env)
		if _, err := sim.Estimate(t.Context(), state, 10); !errors.Is(err, sim.ErrNoFight) {
			t.Errorf("%s: got %v", game, err)
		}
		if _, err := sim.Propose(t.Context(), rules, start(t, rules, engine.ModeTable, env), sim.Fair, 1); !errors.Is(err, sim.ErrNoFight) {
			t.Errorf("%s, with no heroes: got %v", game, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := sim.Propose(ctx, rules, state, sim.Fair, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", game, err)
		}
	}
}
