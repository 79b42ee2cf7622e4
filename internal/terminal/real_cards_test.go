package terminal

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestTypedCardsGoToTheSuggestedMoveOrItsTwin(t *testing.T) {
	withPad := func(label, verb string, most int) engine.Move {
		return engine.Move{Label: label, Command: engine.Command{Verb: verb}, Cards: &engine.CardChoice{Pad: true, Max: most}}
	}
	moves := []engine.Move{withPad("Protect", "protect", 4), withPad("Pay", "lose", 1), withPad("Several", "lose", 2)}
	moves[1].Primary = true
	for line, want := range map[string]string{"9c": "Pay 9c", "9C th": "Several 9c 10h", "2c 3c 4c": " ", "2": " "} {
		m, _ := withTypedCards(moves, line)
		if got := m.Label + " " + m.Command.Cards.String(); got != want {
			t.Errorf("%q makes %q, not %q", line, got, want)
		}
	}
}
