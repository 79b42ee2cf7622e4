package adventure

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// This file finds loops that a party cannot leave, by following a story with all that it could know of the party.

// maxExplored bounds the work of one search, counted in facts and ways that it looks at. Past it, nothing more is proved.
const maxExplored = 2_000_000

// A fact is something that a condition asks about.
type fact struct {
	kind    factKind
	written string
}

type factKind byte

const (
	factClass factKind = iota
	factSpell
	factItem
	factDeed
	// factTaken is a choice that is offered once, and factAble that somebody may try a check of an ability.
	factTaken
	factAble
)

// What is known of a fact.
const (
	unknown = '?'
	yes     = 'y'
	no      = 'n'
)

// A requirement is a fact, by its number, and what it must be.
type requirement struct {
	fact  int
	value byte
}

// A condition holds when each of its lists has a requirement that is met.
type condition [][]requirement

// A route is one way out of a scene.
type route struct {
	when condition
	// sets is what taking it makes true.
	sets []requirement
	// to is a scene's ID, or onward.
	to string
}

// A node is a scene, or the fork between a delve's rooms.
type node struct {
	// effects is what telling it makes true.
	effects []requirement
	routes  []route
	// firstOnly is set on a branch, where only the first route that holds is followed.
	firstOnly bool
}

// A chart is the ways through an adventure.
type chart struct {
	facts   []fact
	numbers map[fact]int
	nodes   map[string]*node
	// sure holds the scenes from which any party can come to an ending, and risky those that lead to one that is not.
	sure, risky map[string]bool
	// asked says which facts matter in the risky scenes.
	asked []bool
}

func newChart(a *Adventure) *chart {
	c := &chart{numbers: map[fact]int{}, nodes: map[string]*node{}}
	for i := range a.Scenes {
		if scene := &a.Scenes[i]; c.nodes[scene.ID] == nil {
			c.nodes[scene.ID] = c.nodeOf(scene)
		}
	}
	if a.Rooms != nil {
		fork := &node{routes: []route{{to: a.TurnBack}}}
		for _, room := range slices.Concat(a.Rooms.Clubs, a.Rooms.Diamonds, a.Rooms.Hearts, a.Rooms.Spades) {
			fork.routes = append(fork.routes, route{to: room})
		}
		for i, f := range c.facts {
			if f.kind == factTaken {
				fork.effects = append(fork.effects, requirement{i, no})
			}
		}
		c.nodes[onward] = fork
	}
	c.findSure()
	return c
}

func (c *chart) require(kind factKind, name string, value byte) requirement {
	key := fact{kind, name}
	if kind != factTaken {
		key.written = names.Key(name)
	}
	if _, numbered := c.numbers[key]; !numbered {
		c.numbers[key] = len(c.facts)
		c.facts = append(c.facts, fact{kind, name})
	}
	return requirement{c.numbers[key], value}
}

func (c *chart) requireEach(kind factKind, words Words, value byte) []requirement {
	var all []requirement
	for _, word := range words {
		all = append(all, c.require(kind, word, value))
	}
	return all
}

func (c *chart) conditionOf(n *Needs) condition {
	var when condition
	if len(n.Class) > 0 {
		when = append(when, c.requireEach(factClass, n.Class, yes))
	}
	if n.Spell != "" {
		when = append(when, []requirement{c.require(factSpell, n.Spell, yes)})
	}
	for _, each := range slices.Concat(
		c.requireEach(factItem, n.Item, yes), c.requireEach(factDeed, n.Deed, yes),
		c.requireEach(factItem, n.Unless, no), c.requireEach(factDeed, n.Unless, no),
	) {
		when = append(when, []requirement{each})
	}
	return when
}

func (c *chart) nodeOf(scene *Scene) *node {
	n := &node{effects: slices.Concat(
		c.requireEach(factDeed, scene.Deeds, yes), c.requireEach(factItem, scene.Take, no), c.requireEach(factItem, scene.Give, yes),
	)}
	addCheck := func(check *Check, way route) {
		pass, fail := way, way
		pass.to, fail.to = check.Pass, check.Fail
		if check.Ability != "" {
			pass.when = with(pass.when, []requirement{c.require(factAble, check.Ability, yes)})
		}
		n.routes = append(n.routes, pass, fail)
	}
	switch {
	case len(scene.Choices) > 0:
		for i := range scene.Choices {
			choice := &scene.Choices[i]
			way := route{when: c.conditionOf(&choice.Needs), to: choice.To}
			if choice.Once {
				way.when = append(way.when, []requirement{c.require(factTaken, choiceKey(scene, i), no)})
				way.sets = []requirement{c.require(factTaken, choiceKey(scene, i), yes)}
			}
			if choice.Check != nil {
				addCheck(choice.Check, way)
			} else {
				n.routes = append(n.routes, way)
			}
		}
	case scene.Check != nil:
		addCheck(scene.Check, route{})
	case scene.Fight != nil:
		n.routes = []route{{to: scene.Fight.Win}, {to: scene.Fight.Lose}}
	case scene.Ending != "":
	case scene.Next != "":
		n.routes = []route{{to: scene.Next}}
	default:
		n.firstOnly = true
		for i := range scene.Branch {
			n.routes = append(n.routes, route{when: c.conditionOf(&scene.Branch[i].Needs), to: scene.Branch[i].To})
		}
	}
	return n
}

// findSure works back from the endings. Most stories are sure throughout, and need no search.
func (c *chart) findSure() {
	c.sure = map[string]bool{}
	before, deciding := map[string][]string{}, map[string][]string{}
	lacking := map[string]int{}
	var queue []string
	for id, n := range c.nodes {
		lacking[id] = 1
		if n.firstOnly {
			lacking[id] = len(n.routes)
		}
		if len(n.routes) == 0 {
			queue = append(queue, id)
		}
		for _, way := range n.routes {
			before[way.to] = append(before[way.to], id)
			if n.firstOnly || len(way.when) == 0 {
				deciding[way.to] = append(deciding[way.to], id)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		c.sure[queue[0]] = true
		for _, id := range deciding[queue[0]] {
			lacking[id]--
			if lacking[id] == 0 {
				queue = append(queue, id)
			}
		}
	}
	unsure := slices.DeleteFunc(slices.Collect(maps.Keys(c.nodes)), func(id string) bool { return c.sure[id] })
	c.risky = reach(before, unsure...)
	c.asked = make([]bool, len(c.facts))
	for id := range c.risky {
		for _, way := range c.nodes[id].routes {
			for _, needed := range slices.Concat(way.when...) {
				c.asked[needed.fact] = true
			}
		}
	}
}

// A position is a scene that has been told, and what is known then: one letter for each fact.
type position struct{ scene, known string }

func (c *chart) knowing(known string, changes ...requirement) string {
	letters := []byte(known)
	for _, change := range changes {
		if c.asked[change.fact] {
			letters[change.fact] = change.value
		}
	}
	return string(letters)
}

// judge says whether a condition holds. If that depends on a fact that is unknown, it gives its number, and otherwise -1.
func (when condition) judge(known string) (holds bool, depends int) {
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
	*chart
	// possible is whether a party can be as is known.
	possible func(known string) bool
	next     map[position][]position
	order    []position
	// out holds those from which the story can end, or of which nothing is proved.
	out  []position
	work int
}

func (c *chart) explore(start position, possible func(known string) bool) *search {
	s := &search{chart: c, possible: possible, next: map[position][]position{}}
	for stack := []position{start}; len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if _, seen := s.next[at]; seen {
			continue
		}
		var next []position
		if c.risky[at.scene] && s.work < maxExplored {
			next = s.after(at)
		}
		if len(next) == 0 {
			s.out = append(s.out, at)
		}
		s.next[at], s.order = next, append(s.order, at)
		stack = append(stack, next...)
	}
	return s
}

// after lists what can follow a position. Where that depends on the party, it is the same scene with one more fact known.
func (s *search) after(at position) []position {
	const perPosition = 50
	n := s.nodes[at.scene]
	var next []position
	for _, way := range n.routes {
		s.work += perPosition + len(at.known) + len(way.when)
		holds, depends := way.when.judge(at.known)
		if depends >= 0 {
			return s.suppose(at, depends)
		}
		if !holds {
			continue
		}
		known := s.knowing(at.known, way.sets...)
		if to := s.nodes[way.to]; to != nil {
			s.work += len(to.effects)
			known = s.knowing(known, to.effects...)
		}
		next = append(next, position{way.to, known})
		if n.firstOnly || s.work >= maxExplored {
			break
		}
	}
	if s.work >= maxExplored {
		return nil
	}
	return next
}

func (s *search) suppose(at position, fact int) []position {
	var next []position
	for _, value := range []byte{yes, no} {
		if known := s.knowing(at.known, requirement{fact, value}); s.possible(known) {
			next = append(next, position{at.scene, known})
		}
	}
	return next
}

// closedLoop is positions that lead only to one another, in the order that they were found. It is nil if there are none.
func (s *search) closedLoop() []position {
	before := map[position][]position{}
	for _, from := range s.order {
		for _, to := range s.next[from] {
			before[to] = append(before[to], from)
		}
	}
	// Walking back from each position in turn, the last that no earlier walk has met leads to nothing but its own loop.
	met := reach(before, s.out...)
	var last *position
	for i, at := range s.order {
		if !met[at] {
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
			ids, listed[at.scene] = append(ids, at.scene), true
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
