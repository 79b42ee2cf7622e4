package adventure

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

func TestAStoryKnowsAClassThatOnlyItsPresetOffers(t *testing.T) {
	rules := must(pack.Builtin(suits.Game))
	class := rules.Catalog().OptionalClasses[0].ID
	a := must(readStory(storyOf(
		"{id: a, branch: [{class: "+class+", to: out}, {to: b}]}",
		"{id: b, check: {ability: might, difficulty: 5, pass: c, fail: b}}",
		"{id: c, title: Inside, ending: lost}",
	) + "preset: tuned\n"))
	report := must(Simulate(t.Context(), rules, a, Simulation{Party: []string{class}, Runs: 2}))
	want(t, "the share won", report.WinRate, 1)
}
