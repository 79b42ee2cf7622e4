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

func TestAnEstimateReadsNoHiddenCardAndChangesNothing(t *testing.T) {
	for game := range lineups {
		rules := builtin(t, game)
		env := &engine.Env{Chance: engine.NewSeeded(5)}
		state := newGame(t, rules, engine.ModeSample, env)
		add := addFoe(t, rules.Catalog().Foes[8])
		for step := 0; step < 40 && len(state.Waiting().Who) > 0; step++ {
			before, _ := state.Save()
			other := state.Clone()
			engine.Redeal(other, engine.Viewer{}.CanSee, env.Chance)
			actual, err := sim.Estimate(t.Context(), state, 20, add)
			redealt, _ := sim.Estimate(t.Context(), other, 20, add)
			if err != nil || !sameResult(actual, redealt) {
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

func TestATableWithNoFoeHasNoEstimate(t *testing.T) {
	for game := range lineups {
		rules := builtin(t, game)
		env := &engine.Env{Chance: engine.NewSeeded(5)}
		state := newParty(t, rules, env)
		if _, err := sim.Estimate(t.Context(), state, 10); !errors.Is(err, sim.ErrNoFight) {
			t.Errorf("%s: got %v", game, err)
		}
		empty := newGame(t, rules, engine.ModeTable, env)
		if _, err := sim.Propose(t.Context(), rules, empty, sim.Fair, 1); !errors.Is(err, sim.ErrNoFight) {
			t.Errorf("%s, with no heroes: got %v", game, err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if _, err := sim.Propose(ctx, rules, state, sim.Fair, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, cancelled: got %v", game, err)
		}
	}
}
