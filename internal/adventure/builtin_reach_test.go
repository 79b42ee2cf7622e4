package adventure

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The check of a file cannot tell whether a counter ever comes to what a choice asks, so bots find out.
func TestBotsReachEverySceneOfAStoryWithCounters(t *testing.T) {
	if !isSoak() {
		t.Skip("It needs thousands of runs: set DECKHAND_SOAK=1.")
	}
	eachIncluded(t, []string{KindAdventure}, func(t *testing.T, rules engine.Rules, a *Adventure) {
		if len(a.Counters) == 0 {
			return
		}
		var unseen []string
		for _, scene := range a.Scenes {
			unseen = append(unseen, scene.ID)
		}
		for seed, party := range partiesOf(rules, 1) {
			trial := Simulation{Party: party, Runs: 300, Seed: uint64(seed)}
			report := must(Simulate(t.Context(), rules, a, trial))
			unseen = without(unseen, func(id string) bool { return !slices.Contains(report.Unseen, id) })
		}
		if len(unseen) > 0 {
			t.Errorf("no lone hero reached %v", unseen)
		}
	})
}
