package sim_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestProposalsAreAsHardAsAsked(t *testing.T) {
	for game := range lineups {
		rules := builtin(t, game)
		env := &engine.Env{Chance: engine.NewSeeded(5)}
		for _, grade := range []sim.Grade{sim.Easy, sim.Fair, sim.Deadly} {
			state := newParty(t, rules, env)
			p, err := sim.Propose(t.Context(), rules, state, grade, 1)
			if err != nil {
				t.Fatal(err)
			}
			for _, cmd := range p.Commands {
				play(t, state, cmd, env)
			}
			r, err := sim.Estimate(t.Context(), state, 1000)
			t.Logf("%s, %s: %s wins %.2f, down %.2f, %.1f rounds",
				game, grade, p.Summary, r.WinRate, r.DownRate, r.Rounds.Mean)
			if err != nil || r.Grade != grade {
				t.Errorf("%s: %s is %s, not %s: %v", game, p.Summary, r.Grade, grade, err)
			}
		}
	}
}
