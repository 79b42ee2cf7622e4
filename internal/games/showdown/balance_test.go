package showdown_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

func TestEachValueOfClassesHasItsOwnSizes(t *testing.T) {
	g := start(t, engine.ModeTable, engine.Options{"classes": "even"})
	g.play("gm join name=Ann class=priest")
	for _, step := range []struct {
		change, classes string
		size            [2]int
	}{
		{"sums=plain", "even", [2]int{6, 4}},
		{"classes=tuned", "tuned", [2]int{5, 4}},
		{"classes=written", "written", [2]int{4, 3}},
		{"classes=even", "even", [2]int{6, 4}},
	} {
		g.play("gm options " + step.change)
		equal(t, "classes after "+step.change, g.Options()["classes"], step.classes)
		equal(t, "size after "+step.change, [2]int{g.Cast[0].HandSize, len(g.Cast[0].FaceDown)}, step.size)
	}
}

func TestClassTextFitsThreeLinesOfAPhone(t *testing.T) {
	const most = 85
	for _, class := range builtin(t).Catalog().Classes {
		for _, trait := range class.Traits {
			if n := utf8.RuneCountInString(trait.Text); n > most {
				t.Errorf("%s, %s: %d characters", class.Name, trait.Name, n)
			}
		}
	}
}

func (g *table) quick(name string) string {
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
			g := arrange(t, "", showdown.Placed{Name: "Ann", Class: "priest", Hand: pile("5c 7c"), Health: pile("9s")},
				showdown.Placed{Name: "Ogre", Hand: pile("8d 9d"), Health: pile("10s")})
			g.play(first...)
			g.play(c.moves...)
			equal(t, c.condition, g.quick("Ann"), want)
		}
	}
}

func TestAidLeadsWhenNoAttackDoes(t *testing.T) {
	g := start(t, engine.ModeTable, engine.Options{"collapse": "bleeding"})
	g.play("gm join name=Ann class=fighter", "gm join name=Bo class=thief", "gm add name=Rat hand=1 health=0", "gm fight", "Ann draw")
	for g.Cast[1].Bleeding == 0 {
		g.play("gm hurt Bo")
	}
	leaders := func() (verbs string) {
		for _, move := range g.role("Ann").Moves {
			if move.Primary {
				verbs += move.Command.Verb
			}
		}
		return verbs
	}
	equal(t, "with an enemy", leaders(), "attack")
	g.play("gm kill Rat")
	equal(t, "with none", leaders(), "aid")
}
