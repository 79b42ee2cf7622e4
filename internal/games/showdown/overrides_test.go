package showdown_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func brandAndOgre(t *testing.T) *table {
	t.Helper()
	return arrange(t, "",
		showdown.Placed{Name: "Brand", Class: "fighter", Hand: pile("9c 4d"), Health: pile("2c")},
		showdown.Placed{Name: "Ogre", Hand: pile("10d")})
}

func TestABonusShowsInTagsOddsAndArithmetic(t *testing.T) {
	g := brandAndOgre(t)
	g.play("gm test Brand number=15", "gm condition Brand name=Blessed bonus=2")
	equal(t, "tag", g.View(engine.Viewer{}).Cast[0].Status[0], engine.Tag{Text: "Blessed +2", Tone: engine.Good})
	equal(t, "needed flip", g.preview("Brand play 9c").Headline.String(), "A flip of 5 or more does it.")
	g.play("next 5s", "Brand play 9c")
	equal(t, "sum", g.lastClash().Lines[0].String(), "Brand: 9♣ + flip 5♠ + 2 for Blessed = 16, against 15")

	g.play("gm condition Ogre name=Dazed bonus=-5 to=defences", "gm fight", "Brand draw", "Brand attack Ogre 4d", "Ogre defend 10d")
	equal(t, "conflict", g.lastClash().Lines[0].String(), "Brand 4♦ + 2 for Blessed, Ogre 10♦ − 5 for Dazed · 6 > 5")
}

func TestAShownCardReachesOnlyItsAudience(t *testing.T) {
	g := brandAndOgre(t)
	var told engine.Event
	g.env.OnEvent = func(e engine.Event) { told = e }
	g.play("Brand show 9c gm")
	equal(t, "to the GM", told.Head.For(g.seat("gm")).String(), "Brand shows 9♣ to the GM")
	equal(t, "to others", told.Head.For(g.seat("Ogre")).String(), "Brand shows a card to the GM")
}

func TestTheRecapFollowsAFight(t *testing.T) {
	g := brandAndOgre(t)
	g.play("gm add name=Rat count=2", "gm fight", "Brand draw", "gm discard-card Ogre", "Brand attack Ogre 9c", "gm end", "Brand retire")
	var recap []string
	for _, e := range g.log {
		if e.Notable {
			recap = append(recap, e.Head.String())
			equal(t, e.Head.String()+" is Brand's", e.Actor == g.id("Brand"), e.Kind != engine.KindEncounter)
		}
	}
	want := []string{"A fight with Ogre and Rat ×2 begins", "Brand kills Ogre", "The fight with Ogre and Rat ×2 is over", "Brand retires"}
	if !slices.Equal(recap, want) {
		t.Errorf("got %q, want %q", recap, want)
	}
}

func TestSittingOutDoesNotDodgeDamage(t *testing.T) {
	g := brandAndOgre(t)
	g.play("gm fight Ogre Brand", "Ogre draw", "Ogre attack Brand 10d", "Brand defend 4d", "gm sit-out Brand", "gm return Brand")
	equal(t, "face-up health", len(g.Cast[0].FaceUp), 1)
}
