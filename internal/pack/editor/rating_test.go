package editor

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// ratings is the design's bar in each chart that ranks it, and the last verdict.
func ratings(game, kind, from string, changes ...string) (lengths []float64, verdict string) {
	p := shops[game].NewPack()
	for _, chart := range try(p, copyOf(p, kind, from, changes...)) {
		if chart.Verdict != nil {
			lengths = append(lengths, chart.Bars[slices.IndexFunc(chart.Bars, func(bar Bar) bool { return bar.Mine })].Length)
			verdict = chart.Verdict.Text
		}
	}
	return lengths, verdict
}

func TestAFoeThatWipesOutAnyPartyIsFarAboveTheRange(t *testing.T) {
	for _, c := range []struct {
		game, from string
		changes    []string
	}{
		{"suits", "Orc", []string{"toughness", "30", "hits", "50"}},
		{"suits", "Skeleton", []string{"toughness", "30", "hits", "50"}},
		{"suits", "Dragon", []string{"hits", "40"}},
		{"showdown", "Kraken", []string{"hand", "12", "health", "12"}},
	} {
		if _, verdict := ratings(c.game, "monsters", c.from, c.changes...); !strings.HasPrefix(verdict, "Stronger than any") {
			t.Errorf("%s with %v: %q", c.from, c.changes, verdict)
		}
	}
}

func TestMoreOfAStrengthNeverRatesLower(t *testing.T) {
	for _, c := range []struct {
		game, kind, from, key string
		least, most           int
		// some are the values that are tried outside a soak.
		some []int
	}{
		{"suits", "monsters", "Orc", "toughness", 2, 99, []int{7, 13, 14, 30, 99}},
		{"suits", "monsters", "Dragon", "hits", 1, 120, []int{19, 20, 21, 999}},
		{"suits", "spells", "Ember Dart", "bonus", 0, 20, []int{0, 3, 19, 20}},
		{"suits", "items", "Mail Shirt", "defence", 0, 20, []int{2, 3, 20}},
		{"suits", "items", "Mail Shirt", "attack", 0, 20, []int{0, 1}},
		{"showdown", "monsters", "Deputy", "hand", 0, 12, []int{3, 11, 12}},
		{"showdown", "monsters", "Kraken", "health", 0, 12, []int{6, 7, 12}},
		{"showdown", "classes", "Fighter", "hand", 1, 12, []int{8, 12}},
		{"showdown", "classes", "Priest", "health", 0, 12, []int{4, 6}},
	} {
		values := c.some
		if os.Getenv("DECKHAND_SOAK") != "" {
			values = nil
			for value := c.least; value <= c.most; value++ {
				values = append(values, value)
			}
		}
		var first, last []float64
		for _, value := range values {
			now, _ := ratings(c.game, c.kind, c.from, c.key, strconv.Itoa(value))
			for i := range last {
				if now[i] < last[i] {
					t.Errorf("%s with %s %d rates %.4f, down from %.4f", c.from, c.key, value, now[i], last[i])
				}
			}
			if first == nil {
				first = now
			}
			last = now
		}
		if last[0] <= first[0] {
			t.Errorf("%s gains nothing from %s", c.from, c.key)
		}
	}
}
