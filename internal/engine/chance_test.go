package engine

import (
	"slices"
	"testing"
)

func TestChanceReachesEveryCardEvenly(t *testing.T) {
	from := pile(t, "Ah 2h 3h")
	for name, chance := range map[string]Chance{"fair": Fair{}, "seeded": NewSeeded(7)} {
		var picks [3]int
		for range 30000 {
			picks[chance.Pick(from)]++
		}
		// Twelve standard deviations, so the fair run never fails by luck.
		if slices.Min(picks[:]) < 9000 || slices.Max(picks[:]) > 11000 {
			t.Errorf("%s: %v", name, picks)
		}
	}
}
