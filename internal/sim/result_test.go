package sim_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestDeathsAreCountedApartFromGoingDown(t *testing.T) {
	rout := sim.Lineup{Party: []string{"priest:1x0"}, Foes: []string{"8x8", "8x8"}}
	r := run(t, newArena(t, "showdown", rout), sim.Config{Fights: 100})
	if r.DeathRate != 1 || r.Heroes[0].DeathRate != 1 || r.Grade != sim.Deadly {
		t.Errorf("as written, a rout went %+v", r)
	}

	rout.Options = engine.Options{"collapse": "bleeding"}
	r = run(t, newArena(t, "showdown", rout), sim.Config{Fights: 100})
	if r.DownRate != 1 || r.DeathRate != 0 {
		t.Errorf("a rout of a hero who collapses went %+v", r)
	}
}
