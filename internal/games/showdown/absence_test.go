package showdown_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestAHeroWhomTheAttackKillsDoesNotSitOut(t *testing.T) {
	g := arrange(t, "", showdown.Placed{Name: "Imp", Hand: pile("Ac")}, showdown.Placed{Name: "Ann", Class: "thief", Hand: pile("4c")})
	g.play("gm fight", "Imp draw", "Imp attack Ann Ac", "gm sit-out Ann")
	equal(t, "dead", g.Cast[1].Dead, true)
	equal(t, "absent", g.Cast[1].Absent(), false)
}

func TestTheEndOfAConditionOrEffectIsLogged(t *testing.T) {
	for _, test := range []struct {
		lines []string
		entry string
	}{
		{[]string{"gm condition Ann name=Soaked", "gm day"}, "Ann is no longer affected by Soaked"},
		{[]string{"gm condition Ann name=Soaked", "gm adventure"}, "Ann is no longer affected by Soaked"},
		{[]string{"gm condition Ann name=Soaked", "gm fight", "gm end"}, "Ann is no longer affected by Soaked"},
		{[]string{"gm fight", "gm add-effect Ann name=poison", "gm end"}, "Ann’s Poison wears off"},
	} {
		g := oddsTable(t)
		g.play(test.lines...)
		if !slices.ContainsFunc(g.log, func(e engine.Event) bool { return e.Head.String() == test.entry }) {
			t.Errorf("%q does not log %q", test.lines, test.entry)
		}
	}
}
