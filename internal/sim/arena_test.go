package sim_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func FuzzLineup(f *testing.F) {
	f.Add("mage:5", "9x4")
	f.Add("seer:4x3", "3x2")
	f.Fuzz(func(t *testing.T, hero, foe string) {
		for game := range lineups {
			arena, err := sim.NewArena(builtin(t, game), sim.Lineup{Party: []string{hero}, Foes: []string{foe}})
			if err != nil {
				continue
			}
			if result, err := arena.Run(t.Context(), sim.Config{Fights: 1, Seed: 1}); err != nil || result.Fights != 1 {
				t.Errorf("%s takes %q against %q, but cannot play it: %v", game, hero, foe, err)
			}
		}
	})
}
