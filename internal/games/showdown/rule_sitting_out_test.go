package showdown_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestAHeroWhomTheAttackKillsDoesNotSitOut(t *testing.T) {
	g := arrange(
		t, "", showdown.SetupCharacter{Name: "Imp", Hand: pile("Ac")},
		showdown.SetupCharacter{Name: "Ann", Class: "thief", Hand: pile("4c")},
	)
	g.play("gm fight", "Imp draw", "Imp attack Ann Ac", "gm sit-out Ann")
	equal(t, "dead", g.Cast[1].Dead, true)
	equal(t, "absent", g.Cast[1].Absent(), false)
}

func TestSittingOutDoesNotDodgeDamage(t *testing.T) {
	g := brandAndOgre(t)
	g.play(
		"gm fight Ogre Brand", "Ogre draw", "Ogre attack Brand 10d", "Brand defend 4d", "gm sit-out Brand",
		"gm return Brand",
	)
	equal(t, "face-up health", len(g.Cast[0].FaceUp), 1)
}
