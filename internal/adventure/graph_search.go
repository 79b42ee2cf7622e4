package adventure

import (
	"slices"
)

// This file finds loops that a party cannot leave, by following a story with all that is known of the party.

// maxExplored bounds the work of one search, counted in the facts and edges that it looks at. Past it, no loop is
// reported.
const maxExplored = 2_000_000

// A position is a scene that has been entered, and what is known then: one letter for each fact, and the counters.
type position struct {
	scene, known string
	counts       counts
}

// knowing is what is known after some changes.
func (g *graph) knowing(known string, changes ...requirement) string {
	letters := []byte(known)
	for _, change := range changes {
		if g.asked[change.fact] {
			letters[change.fact] = change.value
		}
	}
	return string(letters)
}

// evaluate says whether a condition holds. If that depends on an unknown fact, depends is its number, and otherwise
// -1.
func (when condition) evaluate(known string) (holds bool, depends int) {
	depends = -1
	for _, alternatives := range when {
		if slices.ContainsFunc(alternatives, func(r requirement) bool { return known[r.fact] == r.value }) {
			continue
		}
		open := slices.IndexFunc(alternatives, func(r requirement) bool { return known[r.fact] == unknown })
		if open < 0 {
			return false, -1
		}
		depends = alternatives[open].fact
	}
	return depends < 0, depends
}

// A search is the positions that can follow from one.
type search struct {
	*graph
	// possible reports whether there can be a party with these facts.
	possible func(known string) bool
	next     map[position][]position
	order    []position
	// out holds those from which the story can end, or of which nothing is proved.
	out  []position
	work int
}

func (g *graph) explore(start position, possible func(known string) bool) *search {
	s := &search{graph: g, possible: possible, next: map[position][]position{}}
	for stack := []position{start}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if _, seen := s.next[at]; seen {
			continue
		}
		var next []position
		if g.risky[at.scene] && s.work < maxExplored {
			next = s.after(at)
		}
		if len(next) == 0 {
			s.out = append(s.out, at)
		}
		s.next[at] = next
		s.order = append(s.order, at)
		stack = append(stack, next...)
	}
	return s
}

// mayEnd is a quick test for a party whose facts are all known. It is true as soon as a way to an ending is seen.
func (g *graph) mayEnd(start position) bool {
	s := &search{graph: g}
	seen := map[position]bool{}
	for queue := []position{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if seen[at] {
			continue
		}
		seen[at] = true
		if g.alwaysEnds[at.scene] || !g.risky[at.scene] {
			return true
		}
		next := s.after(at)
		if len(next) == 0 {
			return true
		}
		queue = append(queue, next...)
	}
	return false
}

// after lists what can follow a position. Where that depends on the party, it is the same scene with one more fact
// known.
func (s *search) after(at position) []position {
	const perPosition = 50
	n := s.nodes[at.scene]
	var next []position
	for _, e := range n.edges {
		s.work += perPosition + len(at.known) + len(e.when)
		maybe, surely := at.counts.meets(e.limits)
		if !maybe {
			continue
		}
		holds, depends := e.when.evaluate(at.known)
		if depends >= 0 {
			return s.suppose(at, depends)
		}
		if !holds {
			continue
		}
		known := s.knowing(at.known, e.sets...)
		values := at.counts
		if to := s.nodes[e.to]; to != nil {
			s.work += len(to.effects)
			known = s.knowing(known, to.effects...)
			values = s.counting(values, to)
		}
		next = append(next, position{e.to, known, values})
		if (n.firstOnly && surely) || s.work >= maxExplored {
			break
		}
	}
	if s.work >= maxExplored {
		return nil
	}
	return next
}

// suppose tries an unknown fact both as true and as false.
func (s *search) suppose(at position, fact int) []position {
	var next []position
	for _, value := range []byte{yes, no} {
		if known := s.knowing(at.known, requirement{fact, value}); s.possible(known) {
			next = append(next, position{at.scene, known, at.counts})
		}
	}
	return next
}

// closedLoop is positions that lead only to one another, in the order that they were found. It is nil if there are
// none.
func (s *search) closedLoop() []position {
	before := map[position][]position{}
	for _, from := range s.order {
		for _, to := range s.next[from] {
			before[to] = append(before[to], from)
		}
	}
	met := reach(before, s.out...)
	// A position with a counter of any value may be one that no party really comes to, unless the search began there.
	doomed := reach(s.next, without(s.order, func(at position) bool {
		return met[at] || (!at.counts.areExact() && at != s.order[0])
	})...)
	// Walk backwards from each position in turn. The last one that no earlier walk has met leads only to its own loop.
	var last *position
	for i, at := range s.order {
		if doomed[at] && !met[at] {
			last = &s.order[i]
			extend(met, before, at)
		}
	}
	if last == nil {
		return nil
	}
	inside := reach(s.next, *last)
	return without(s.order, func(at position) bool { return !inside[at] })
}

// scenesOf lists the scenes of some positions, each once.
func scenesOf(loop []position) []string {
	var ids []string
	listed := map[string]bool{}
	for _, at := range loop {
		if !listed[at.scene] {
			ids = append(ids, at.scene)
			listed[at.scene] = true
		}
	}
	return ids
}

// reach is all that some links lead to from any of the starts.
func reach[T comparable](links map[T][]T, starts ...T) map[T]bool {
	reached := map[T]bool{}
	extend(reached, links, starts...)
	return reached
}

func extend[T comparable](reached map[T]bool, links map[T][]T, starts ...T) {
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		if !reached[queue[0]] {
			reached[queue[0]] = true
			queue = append(queue, links[queue[0]]...)
		}
	}
}
