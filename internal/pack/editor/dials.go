package editor

import (
	"fmt"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// dialled is the figure of the thing on trial, from fights at the stops round its own numbers (see schema.Stat).
func (b bench) dialled(trial *schema.BalanceTest, c *schema.Contender) (figure, error) {
	if !trial.Ranked || len(c.Stats) == 0 {
		return b.play(b.own, trial, c)
	}
	var total figure
	var err error
	played := map[string]float64{}
	value := interpolate(c.Stats, nil, func(values []int) float64 {
		key := fmt.Sprint(values)
		if _, known := played[key]; !known && err == nil {
			variant := *c
			variant.Pack = c.With(values)
			var f figure
			f, err = b.play(b.own, trial, &variant)
			played[key] = settled(trial.Measure, f.value)
			total.fights += f.fights
			total.leftOut = f.leftOut
		}
		return played[key]
	})
	total.value = value
	return total, err
}

// settled takes a share of wins that is shown as "<1%" or ">99%" to its end, where one freak fight cannot change an order.
func settled(measure schema.Measure, value float64) float64 {
	if measure == schema.Wins && (value < 0.005 || value > 0.995) {
		return math.Round(value)
	}
	return value
}

// interpolate reads a figure between the stops of each dial in turn. Earlier dials are already set to some stops.
func interpolate(dials []schema.Stat, set []int, play func(values []int) float64) float64 {
	if len(dials) == 0 {
		return play(set)
	}
	dial := dials[0]
	at := func(stop int) float64 {
		with := func(value int) float64 { return interpolate(dials[1:], append(slices.Clip(set), value), play) }
		figure := with(stop)
		for _, other := range dial.TestedAt {
			switch {
			case !dial.LevelsOff:
			case 0 <= other && other < stop:
				figure = max(figure, with(other))
			case stop < other && other <= 0:
				figure = min(figure, with(other))
			}
		}
		return figure
	}
	next, isStop := slices.BinarySearch(dial.TestedAt, dial.Value)
	if isStop || next == 0 || next == len(dial.TestedAt) {
		return at(dial.Value)
	}
	low, high := dial.TestedAt[next-1], dial.TestedAt[next]
	from := at(low)
	return from + (at(high)-from)*float64(dial.Value-low)/float64(high-low)
}
