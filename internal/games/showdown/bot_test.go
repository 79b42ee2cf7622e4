package showdown_test

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func (g *table) quickMove(name string) string {
	var plan engine.Plan
	g.Quick(g.id(name), engine.NewSeeded(1), &plan)
	return strings.TrimSpace(plan.Verb + " " + plan.Cards.String())
}

func TestTheBotCountsConditions(t *testing.T) {
	attack := []string{"gm fight", "next 4d", "Ann draw"}
	prayer := []string{"gm fight Ogre Ann", "next 4d", "Ogre draw", "Ogre attack Ann 8d", "Ann defend 7c"}
	for _, c := range []struct {
		condition   string
		moves       []string
		plain, with string
	}{
		{"Ann bonus=3 to=attacks", attack, "rest", "attack 7c"},
		{"Ogre bonus=-3 to=defences", attack, "rest", "attack 7c"},
		{"Ann bonus=5 to=checks", []string{"gm test Ann number=10"}, "play 7c", "play 5c"},
		{"Ann bonus=2 to=defences", prayer, "pray", "no-prayer"},
	} {
		for want, first := range map[string][]string{c.plain: nil, c.with: {"gm condition " + c.condition + " name=Odd"}} {
			g := arrange(t, "", showdown.SetupCharacter{Name: "Ann", Class: "priest", Hand: pile("5c 7c"), Health: pile("9s")},
				showdown.SetupCharacter{Name: "Ogre", Hand: pile("8d 9d"), Health: pile("10s")})
			g.play(first...)
			g.play(c.moves...)
			equal(t, c.condition, g.quickMove("Ann"), want)
		}
	}
}
