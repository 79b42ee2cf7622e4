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

func TestSittingOutDoesNotRefillAHand(t *testing.T) {
	g := arrange(t, "", showdown.SetupCharacter{Name: "Ann", Class: "fighter", Hand: pile("4c 5c 6c")})
	g.play("gm sit-out Ann", "gm return Ann")
	equal(t, "cards on returning at once", len(g.Cast[0].Hand), 3)
	g.play("gm sit-out Ann")
	_ = g.refusal("gm resize Ann hand=6")
	_ = g.refusal("gm class Ann name=thief")
	g.play("gm day", "gm return Ann")
	equal(t, "cards on returning the next day", len(g.Cast[0].Hand), 5)
}
