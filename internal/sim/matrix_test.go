package sim_test

import (
	"math"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestAMatrixIsEvenHanded(t *testing.T) {
	for game := range lineups {
		rules := builtin(t, game)
		config := sim.Config{Fights: 301}
		m, err := sim.RunMatrix(t.Context(), rules, sim.Duels{}, config)
		if err != nil || m.Fights != (sim.Duels{}).Fights(rules, config) {
			t.Fatalf("%s: %d duels: %v", game, m.Fights, err)
		}
		for i, row := range m.Rows {
			for j, cell := range row.Against {
				if i != j && cell.Wins+cell.Unfinished+m.Rows[j].Against[i].Wins != config.Fights {
					t.Errorf("%s: %s against %s does not add up", game, row.Class, cell.Class)
				}
			}
		}
		if math.Abs(m.Mirror.WinRate-0.5) > 0.06 {
			t.Errorf("%s: a class beats itself %v of the time", game, m.Mirror.WinRate)
		}
	}
}
