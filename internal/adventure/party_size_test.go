package adventure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestALoneFoeKeepsGrowingPastFiveHeroes(t *testing.T) {
	foe := Foe{Size: map[string]ByPartySize{"hits": {4, 6, 8, 10, 12}}}
	want(t, "a lone foe's hits", foe.size("hits", 7), 16)
	foe.Count = ByPartySize{1, 2, 3, 4, 5}
	want(t, "a crowd's count and hits", fmt.Sprint(foe.count(7), foe.size("hits", 7)), "7 12")
}

func TestADelvesFightsGrowByTheSameShareForEveryParty(t *testing.T) {
	foe := Foe{Count: ByPartySize{4, 8, 12, 16, 20}}
	for heroes, count := range map[int]int{1: 5, 2: 10, 4: 20, 5: 25} {
		tb := started(t, "solo-pit", slices.Repeat([]string{"warrior"}, heroes)...)
		tb.Depth = 2*roomsPerLevel + 1
		want(t, fmt.Sprint("foes for ", heroes), foe.count(tb.partyToFit()), count)
	}
}

func TestASmallPartyIsOnGuardUntilTheFightEnds(t *testing.T) {
	story := unchecked("{id: a, title: A, fight: {foes: [{foe: Goblin}], guard: [4, 0, 0, 0, 0], win: out, lose: out}}")
	isOnGuard := func(tb *table) bool { return strings.Contains(fmt.Sprint(tb.View(engine.Viewer{}).Cast), "On guard") }
	pair := playing(t, story, "warrior")
	pair.recruit(pair.rules.catalog.Classes[1], &pair.env)
	pair.tap(1, "Fight")
	want(t, "a pair", isOnGuard(pair), false)

	alone := playing(t, story, "warrior")
	alone.tap(1, "Fight")
	want(t, "a lone hero", isOnGuard(alone), true)
	alone.followSuggestions(true)
	want(t, "afterwards", isOnGuard(alone), false)

	story.LoneGuard = map[string]int{"mage": 5}
	want(t, "a lone Warrior's guard", playing(t, story, "warrior").guard(), 4)
	want(t, "a lone Mage's guard", playing(t, story, "mage").guard(), 9)
}
