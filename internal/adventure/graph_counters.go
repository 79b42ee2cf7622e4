package adventure

import (
	"math"
	"slices"
)

// The search for loops follows the counters' values exactly, up to a ceiling above which no condition can tell them
// apart. A counter that only rises stays at its ceiling. One that can also fall becomes anyValue there, and every
// condition on it may then hold, so that no loop is reported which a party could leave.

// counts has the value of each counter that a risky scene tests. The others are left at zero.
type counts [maxCounters]int32

const (
	anyValue = math.MaxInt32
	// headroom is how far a counter that can fall is followed above the highest number that matters.
	headroom = 20
)

func (c counts) areExact() bool { return !slices.Contains(c[:], anyValue) }

// A trackedCounter is a counter as the search sees it.
type trackedCounter struct {
	*Counter
	tested, canFall bool
	// highestNamed is the highest number that it starts at, is set to or is tested against.
	highestNamed int
}

// A limit is what an edge asks of a counter, which is given by its number.
type limit struct {
	counter int
	span
}

func (g *graph) trackCounters(a *Adventure) {
	for i := range a.Counters[:min(len(a.Counters), maxCounters)] {
		counter := &a.Counters[i]
		g.counters = append(g.counters, trackedCounter{Counter: counter, highestNamed: counter.Start})
	}
}

func (g *graph) limitsOf(n *Needs) []limit {
	var limits []limit
	for i := range g.counters {
		counter := &g.counters[i]
		accepted := n.spanOf(counter.Counter)
		if accepted == everyValue {
			continue
		}
		limits = append(limits, limit{i, accepted})
		counter.highestNamed = max(counter.highestNamed, accepted.low)
		if accepted.high < maxCount {
			counter.highestNamed = max(counter.highestNamed, accepted.high)
		}
	}
	return limits
}

// changesOf has a change for each counter, in order.
func (g *graph) changesOf(scene *Scene) []counterChange {
	var changes []counterChange
	for i := range g.counters {
		counter := &g.counters[i]
		change := scene.changeTo(counter.Counter)
		changes = append(changes, change)
		counter.canFall = counter.canFall || change.plus < 0
		counter.highestNamed = max(counter.highestNamed, change.set)
	}
	return changes
}

// tracked is a value as the search keeps it.
func (c *trackedCounter) tracked(value int) int32 {
	switch {
	case !c.tested:
		return 0
	case !c.canFall:
		return int32(min(value, c.highestNamed+1))
	case value > c.highestNamed+headroom:
		return anyValue
	}
	return int32(value)
}

// countsOf is where a search starts, given each counter's true value.
func (g *graph) countsOf(valueOf func(*Counter) int) counts {
	var values counts
	for i, counter := range g.counters {
		values[i] = counter.tracked(valueOf(counter.Counter))
	}
	return values
}

// counting is the values once a node has been entered.
func (g *graph) counting(values counts, entered *node) counts {
	for i, change := range entered.changes {
		if counter := &g.counters[i]; values[i] != anyValue {
			values[i] = counter.tracked(counter.after(change, int(values[i])))
		}
	}
	return values
}

// meets says whether some values may be within an edge's limits, and whether they surely are.
func (c counts) meets(limits []limit) (maybe, surely bool) {
	surely = true
	for _, l := range limits {
		if c[l.counter] == anyValue {
			surely = false
		} else if !l.has(int(c[l.counter])) {
			return false, false
		}
	}
	return true, surely
}
