package editor

import (
	"fmt"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// rateSubject rates the design that is being tested. It plays fights only at the tested values on either side of
// each of its stats (see schema.Stat).
func (t tester) rateSubject(test *schema.BalanceTest, c *schema.Contender) (rating, error) {
	if !test.Ranked || len(c.Stats) == 0 {
		return t.play(t.own, test, c)
	}
	var total rating
	var err error
	played := map[string]float64{}
	value := interpolate(c.Stats, nil, func(values []int) float64 {
		key := fmt.Sprint(values)
		if _, known := played[key]; !known && err == nil {
			variant := *c
			variant.Pack = c.With(values)
			var rated rating
			rated, err = t.play(t.own, test, &variant)
			played[key] = roundExtreme(test.Measure, rated.value)
			total.fights += rated.fights
			total.leftOut = rated.leftOut
		}
		return played[key]
	})
	total.value = value
	return total, err
}

// roundExtreme rounds a share of wins that is shown as "<1%" or ">99%" to 0 or 1, so that one freak fight cannot
// change the order of two designs.
func roundExtreme(measure schema.Measure, value float64) float64 {
	if measure == schema.Wins && (value < 0.005 || value > 0.995) {
		return math.Round(value)
	}
	return value
}

// interpolate estimates a rating from those at the tested values of each stat in turn.
// The stats before these already have the values in fixed.
func interpolate(stats []schema.Stat, fixed []int, play func(values []int) float64) float64 {
	if len(stats) == 0 {
		return play(fixed)
	}
	stat := stats[0]
	playWith := func(value int) float64 { return interpolate(stats[1:], append(slices.Clip(fixed), value), play) }
	rateAt := func(value int) float64 {
		rated := playWith(value)
		if !stat.LevelsOff {
			return rated
		}
		for _, other := range stat.TestedAt {
			if 0 <= other && other < value {
				rated = max(rated, playWith(other))
			} else if value < other && other <= 0 {
				rated = min(rated, playWith(other))
			}
		}
		return rated
	}
	next, tested := slices.BinarySearch(stat.TestedAt, stat.Value)
	if tested || next == 0 || next == len(stat.TestedAt) {
		return rateAt(stat.Value)
	}
	low, high := stat.TestedAt[next-1], stat.TestedAt[next]
	from := rateAt(low)
	return from + (rateAt(high)-from)*float64(stat.Value-low)/float64(high-low)
}
