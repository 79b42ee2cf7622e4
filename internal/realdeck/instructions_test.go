package realdeck

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAllTheDrawsOfAStepAreOneLine(t *testing.T) {
	bran := engine.Draw{Name: "Bran", Count: 2}
	mira := engine.Draw{Name: "Mira", Count: 1}
	bandits := []engine.Draw{{Name: "Bandit 1", Count: 2}, {Name: "Bandit 2", Count: 2}, mira}
	var newcomers []engine.Draw
	for _, name := range []string{"Bran", "Mira"} {
		health := engine.Draw{Name: name, Count: 4, Purpose: "face down for health"}
		newcomers = append(newcomers, engine.Draw{Name: name, Count: 3, First: true}, health)
	}
	for want, draws := range map[string][]engine.Draw{
		"Bran: draw 2":                           {bran},
		"Everyone: draw back up. Bran 2, Mira 1": {bran, mira},
		"Everyone: draw back up. Bandit 1 and Bandit 2: 2 each; Mira: 1":                bandits,
		"Everyone: draw your cards. Bran and Mira: 3 each, plus 4 face down for health": newcomers,
	} {
		if got := drawLine(draws).String(); got != want {
			t.Errorf("the line is %q, not %q", got, want)
		}
	}
}
