package showdown_test

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestAPowerInFreeTextCostsItsCardsAndTheTurn(t *testing.T) {
	g := newTable(t)
	setup := withHomebrew(t).NewSetup().(*showdown.Setup)
	setup.Trump = card.Hearts
	setup.Cast = []showdown.SetupCharacter{
		{Name: "Kit", Class: "alchemist", Hand: pile("2c 3c 4c 5c"), Health: pile("6c 7c")},
		{Name: "Ogre", Side: "opponents", Hand: pile("9d"), Health: pile("8d")},
	}
	s, err := setup.Arrange(engine.Arrangement{Packs: 1}, g.env)
	if err != nil {
		t.Fatal(err)
	}
	g.State = s.(*showdown.State)
	g.play("gm fight Kit Ogre", "next Ks", "Kit draw")
	for line, reason := range map[string]string{
		"Kit power name=Smoke 2c":    "costs 2 cards",
		"Kit power name=Curse 2c":    "no power called",
		"Kit power name=Smoke 2c 9d": "9♦",
	} {
		if got := g.refusal(line).Reason; !strings.Contains(got, reason) {
			t.Errorf("%s: got %q, want %q", line, got, reason)
		}
	}
	g.play("Kit power name=Smoke 2c 3c")
	equal(t, "the discards", g.Deck.Discards.String(), "2c 3c")
	equal(t, "whose turn it is", g.Waiting().Who[0], g.id("Ogre"))
}
