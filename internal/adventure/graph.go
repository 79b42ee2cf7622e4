package adventure

import (
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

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
	// factTaken is that a choice which is offered once has been taken. factAble is that somebody may try an ability.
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

// An edge is one way out of a scene.
type edge struct {
	when   condition
	limits []limit
	// sets is what taking it makes true.
	sets []requirement
	// to is a scene's ID, or onward.
	to string
}

// A node is a scene, or the place between a delve's rooms.
type node struct {
	// effects is what entering it makes true.
	effects []requirement
	changes []counterChange
	edges   []edge
	// firstOnly is set on a branch, where only the first edge that holds is followed.
	firstOnly bool
}

// A graph is the scenes of an adventure, and the conditions on going from one to another.
type graph struct {
	facts    []fact
	numbers  map[fact]int
	nodes    map[string]*node
	counters []trackedCounter
	// alwaysEnds holds the scenes from which any party can reach an ending.
	alwaysEnds map[string]bool
	// risky holds the other scenes, and those that lead to them.
	risky map[string]bool
	// asked says which facts matter in the risky scenes.
	asked []bool
}

func newGraph(a *Adventure) *graph {
	g := &graph{numbers: map[fact]int{}, nodes: map[string]*node{}}
	g.trackCounters(a)
	for i := range a.Scenes {
		if scene := &a.Scenes[i]; g.nodes[scene.ID] == nil {
			g.nodes[scene.ID] = g.nodeOf(scene)
		}
	}
	if a.Rooms != nil {
		between := &node{edges: []edge{{to: a.TurnBack}}}
		for _, room := range slices.Concat(a.Rooms.Clubs, a.Rooms.Diamonds, a.Rooms.Hearts, a.Rooms.Spades) {
			between.edges = append(between.edges, edge{to: room})
		}
		for i, f := range g.facts {
			if f.kind == factTaken {
				between.effects = append(between.effects, requirement{i, no})
			}
		}
		g.nodes[onward] = between
	}
	g.classifyScenes()
	return g
}

func (g *graph) require(kind factKind, name string, value byte) requirement {
	key := fact{kind, name}
	if kind != factTaken {
		key.written = names.Key(name)
	}
	if _, numbered := g.numbers[key]; !numbered {
		g.numbers[key] = len(g.facts)
		g.facts = append(g.facts, fact{kind, name})
	}
	return requirement{g.numbers[key], value}
}

func (g *graph) requireEach(kind factKind, words Words, value byte) []requirement {
	var all []requirement
	for _, word := range words {
		all = append(all, g.require(kind, word, value))
	}
	return all
}

func (g *graph) conditionOf(n *Needs) condition {
	var when condition
	if len(n.Class) > 0 {
		when = append(when, g.requireEach(factClass, n.Class, yes))
	}
	if n.Spell != "" {
		when = append(when, []requirement{g.require(factSpell, n.Spell, yes)})
	}
	for _, each := range slices.Concat(
		g.requireEach(factItem, n.Item, yes), g.requireEach(factDeed, n.Deed, yes),
		g.requireEach(factItem, n.Unless, no), g.requireEach(factDeed, n.Unless, no),
	) {
		when = append(when, []requirement{each})
	}
	return when
}

func (g *graph) edgeTo(to string, n *Needs) edge {
	return edge{when: g.conditionOf(n), limits: g.limitsOf(n), to: to}
}

func (g *graph) nodeOf(scene *Scene) *node {
	n := &node{effects: slices.Concat(
		g.requireEach(factDeed, scene.Deeds, yes),
		g.requireEach(factItem, scene.Take, no),
		g.requireEach(factItem, scene.Give, yes),
	)}
	n.changes = g.changesOf(scene)
	addCheck := func(check *Check, e edge) {
		pass, fail := e, e
		pass.to, fail.to = check.Pass, check.Fail
		if check.Ability != "" {
			pass.when = with(pass.when, []requirement{g.require(factAble, check.Ability, yes)})
		}
		n.edges = append(n.edges, pass, fail)
	}
	switch {
	case len(scene.Choices) > 0:
		for i := range scene.Choices {
			choice := &scene.Choices[i]
			e := g.edgeTo(choice.To, &choice.Needs)
			if choice.Once {
				e.when = append(e.when, []requirement{g.require(factTaken, choiceKey(scene, i), no)})
				e.sets = []requirement{g.require(factTaken, choiceKey(scene, i), yes)}
			}
			if choice.Check != nil {
				addCheck(choice.Check, e)
			} else {
				n.edges = append(n.edges, e)
			}
		}
	case scene.Check != nil:
		addCheck(scene.Check, edge{})
	case scene.Fight != nil:
		n.edges = []edge{{to: scene.Fight.Win}, {to: scene.Fight.Lose}}
	case scene.Ending != "":
	case scene.Next != "":
		n.edges = []edge{{to: scene.Next}}
	default:
		n.firstOnly = true
		for i := range scene.Branch {
			n.edges = append(n.edges, g.edgeTo(scene.Branch[i].To, &scene.Branch[i].Needs))
		}
	}
	return n
}

// classifyScenes fills in alwaysEnds, risky and asked, by working back from the endings. Most stories have no risky
// scene, and so need no search.
func (g *graph) classifyScenes() {
	g.alwaysEnds = map[string]bool{}
	before, deciding := map[string][]string{}, map[string][]string{}
	// lacking counts how many more of a scene's edges must be known to reach an ending.
	lacking := map[string]int{}
	var queue []string
	for id, n := range g.nodes {
		lacking[id] = 1
		if n.firstOnly {
			lacking[id] = len(n.edges)
		}
		if len(n.edges) == 0 {
			queue = append(queue, id)
		}
		for _, e := range n.edges {
			before[e.to] = append(before[e.to], id)
			if n.firstOnly || len(e.when)+len(e.limits) == 0 {
				deciding[e.to] = append(deciding[e.to], id)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		g.alwaysEnds[queue[0]] = true
		for _, id := range deciding[queue[0]] {
			lacking[id]--
			if lacking[id] == 0 {
				queue = append(queue, id)
			}
		}
	}
	mayNotEnd := slices.DeleteFunc(slices.Collect(maps.Keys(g.nodes)), func(id string) bool { return g.alwaysEnds[id] })
	g.risky = reach(before, mayNotEnd...)
	g.asked = make([]bool, len(g.facts))
	for id := range g.risky {
		for _, e := range g.nodes[id].edges {
			for _, needed := range slices.Concat(e.when...) {
				g.asked[needed.fact] = true
			}
			for _, l := range e.limits {
				g.counters[l.counter].tested = true
			}
		}
	}
}
