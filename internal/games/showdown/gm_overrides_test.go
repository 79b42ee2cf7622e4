package showdown_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestABonusShowsInTagsOddsAndArithmetic(t *testing.T) {
	g := brandAndOgre(t)
	g.play("gm test Brand number=15", "gm condition Brand name=Blessed bonus=2")
	equal(t, "tag", g.View(engine.Viewer{}).Cast[0].Status[0], engine.Tag{Text: "Blessed +2", Tone: engine.Good})
	equal(t, "needed flip", g.preview("Brand play 9c").Headline.String(), "A flip of 5 or more does it.")
	g.play("next 5s", "Brand play 9c")
	equal(t, "sum", g.lastComparison().Lines[0].String(), "Brand: 9♣ + flip 5♠ + 2 for Blessed = 16, against 15")

	g.play(
		"gm condition Ogre name=Dazed bonus=-5 to=defences", "gm fight", "Brand draw", "Brand attack Ogre 4d",
		"Ogre defend 10d",
	)
	equal(t, "conflict", g.lastComparison().Lines[0].String(), "Brand 4♦ + 2 for Blessed, Ogre 10♦ − 5 for Dazed · 6 > 5")
}
