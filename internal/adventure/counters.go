package adventure

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const (
	// maxCounters is how many an adventure may have.
	maxCounters = 20
	// maxCount bounds every counter, on both sides of zero.
	maxCount = 1_000_000
)

// Counter is a number that the story keeps, such as gold, time or suspicion.
type Counter struct {
	Name  string `json:"name"`
	Text  string `json:"text,omitempty"`
	Start int    `json:"start,omitempty"`
	Min   int    `json:"min,omitempty"`
	Max   *int   `json:"max,omitempty"`
	// Secret keeps it from the players.
	Secret bool `json:"secret,omitempty"`
}

// Amounts has a number for each of some counters, by name.
type Amounts map[string]int

func (a Amounts) of(counter *Counter) (amount int, given bool) {
	for _, name := range a.names() {
		if names.Same(name, counter.Name) {
			return a[name], true
		}
	}
	return 0, false
}

func (a Amounts) names() []string {
	if len(a) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(a))
}

func (c *Counter) highest() int {
	if c.Max == nil {
		return maxCount
	}
	return *c.Max
}

func (c *Counter) clamp(value int) int { return min(max(value, c.Min), c.highest()) }

// A counterChange is what one scene does to one counter.
type counterChange struct {
	isSet     bool
	set, plus int
}

func (scene *Scene) changeTo(counter *Counter) counterChange {
	var change counterChange
	change.set, change.isSet = scene.Set.of(counter)
	change.plus, _ = scene.Change.of(counter)
	return change
}

func (c *Counter) after(change counterChange, value int) int {
	if change.isSet {
		value = change.set
	}
	return c.clamp(value + change.plus)
}

// A span is the values of a counter that a condition accepts, both ends included.
type span struct{ low, high int }

var everyValue = span{-maxCount, maxCount}

func (s span) has(value int) bool { return value >= s.low && value <= s.high }

func (n *Needs) spanOf(counter *Counter) span {
	accepted := everyValue
	if low, given := n.AtLeast.of(counter); given {
		accepted.low = low
	}
	if high, given := n.AtMost.of(counter); given {
		accepted.high = high
	}
	return accepted
}

// counter finds a counter by its name, or returns nil.
func (a *Adventure) counter(name string) *Counter {
	i := names.Index(a.Counters, name, func(c Counter) string { return c.Name })
	if i < 0 {
		return nil
	}
	return &a.Counters[i]
}

func (s *State) count(counter *Counter) int {
	if value, changed := s.Counts[counter.Name]; changed {
		return value
	}
	return counter.Start
}

func (s *State) countersMeet(n *Needs) bool {
	return !slices.ContainsFunc(s.story().Counters, func(c Counter) bool { return !n.spanOf(&c).has(s.count(&c)) })
}

// changeCounters carries out what a scene does to the counters, and returns the lines that tell the players.
func (s *State) changeCounters(scene *Scene) []engine.Text {
	if len(scene.Set)+len(scene.Change) == 0 {
		return nil
	}
	var news []engine.Text
	counts := map[string]int{}
	for _, counter := range s.story().Counters {
		before := s.count(&counter)
		now := counter.after(scene.changeTo(&counter), before)
		counts[counter.Name] = now
		if now != before && !counter.Secret {
			news = append(news, engine.Say("%v %v, to %v.", counter.Name, text.Signed(now-before), engine.Strong(now)))
		}
	}
	s.Counts = counts
	return news
}

// countersFor is the counters that a seat may see.
func (s *State) countersFor(viewer engine.Viewer) []engine.StoryCounter {
	var shown []engine.StoryCounter
	for _, c := range s.story().Counters {
		if !c.Secret || slices.Contains(viewer.Runs, engine.GM) {
			shown = append(shown, engine.StoryCounter{
				Name: c.Name, Text: c.Text, Value: s.count(&c), Max: c.Max, Secret: c.Secret,
			})
		}
	}
	return shown
}
