package power

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAPowerCanBeSavedForSomeoneWhoIsNearlyDown(t *testing.T) {
	for life, wantUsed := range map[int]bool{lowLife: true, lowLife + 1: false} {
		g := newToy(t)
		hero := g.add("Hero", heroes, life, "2c", "when: attacked, cost: 1, effect: cancel")
		foe := g.add("Foe", foes, 3, "")
		g.attack(foe, hero, "9c")
		cmd, answers := g.runner().Standing(hero.ID, engine.Options{"power-it": orderDanger})
		if !answers || (cmd.Verb == VerbUse) != wantUsed {
			t.Errorf("with %d life: got %+v, %v", life, cmd, answers)
		}
	}
}
