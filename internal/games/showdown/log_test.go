package showdown_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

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
	g.play(
		"gm add name=Rat count=2", "gm fight", "Brand draw", "gm discard-card Ogre", "Brand attack Ogre 9c",
		"gm end", "Brand retire",
	)
	var recap []string
	for _, e := range g.log {
		if e.Notable {
			recap = append(recap, e.Head.String())
			equal(t, e.Head.String()+" is Brand's", e.Actor == g.id("Brand"), e.Kind != engine.KindEncounter)
		}
	}
	want := []string{
		"A fight with Ogre and Rat ×2 begins", "Brand kills Ogre", "The fight with Ogre and Rat ×2 is over",
		"Brand retires",
	}
	if !slices.Equal(recap, want) {
		t.Errorf("got %q, want %q", recap, want)
	}
}

func TestATieThatChangesTrumpIsNews(t *testing.T) {
	g := arrange(
		t, "", showdown.SetupCharacter{Name: "Ann", Class: "fighter", Hand: pile("9c 2s Ad 4h")},
		showdown.SetupCharacter{Name: "Imp", Hand: pile("9d")},
	)
	g.play("gm fight", "gm contest Ann Imp", "Ann play 9c", "next Ks 5c", "Imp play 9d")
	event := g.lastComparison()
	news := g.log[len(g.log)-1]
	equal(t, "tie-break", event.Comparison.Sides[0].Terms[1].Label, "Tie-break")
	equal(t, "line", event.Lines[1].String(), "Drawn: Ann K♠, Imp 5♣")
	equal(t, "news", news.Kind+": "+news.Head.String(), "news: Spades are now trump")
	var hand card.Pile
	for _, shown := range g.View(g.seat("Ann")).Cast[0].Zones[0].Cards {
		hand.Add(shown.Card)
	}
	equal(t, "hand", hand.String(), "4h Ad 2s")
}
