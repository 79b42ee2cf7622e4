package adventure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// maxUnasked is how many steps the GM may take with no choice by a person, beyond two for each scene of the story.
	maxUnasked = 100
	// maxExits bounds the scenes that a halted story offers to skip to.
	maxExits = 5
)

// Halt is why a story has stopped short of an ending, and how it can go on.
type Halt struct {
	Why string `json:"why"`
	// Resume is the phase at which the story can be tried again, if that could help.
	Resume phase `json:"resume,omitempty"`
	Exits  Words `json:"exits,omitempty"`
}

func (s *State) halt(halt Halt, env *engine.Env) {
	s.Halt = &halt
	s.Unasked = 0
	s.narrate(env, "**The story has stopped.** "+halt.Why)
	s.await(phaseHalted)
}

func (s *State) titleOf(id string) string {
	if scene := s.story().scene(id); scene != nil {
		return "“" + cmp.Or(scene.Title, id) + "”"
	}
	return "the next room"
}

// optionsAfterHalt offers to try again, to skip to a scene beyond the trouble, or to start a story.
func (s *State) optionsAfterHalt() []voteOption {
	var options []voteOption
	resume := s.Halt.Resume
	fightStillFails := resume == phaseStartFight && s.whyNoFight() != ""
	if resume != phaseFree && !fightStillFails {
		options = append(options, s.optionTo(resume, "Keep going", "Take the story up where it stopped."))
	}
	for i, id := range s.Halt.Exits {
		options = append(options, voteOption{
			key:   fmt.Sprintf("skip-%d", i+1),
			label: "Skip to " + s.titleOf(id),
			hint:  fixedHint("Go on with the story from there."),
			take:  func(_ engine.ID, env *engine.Env) { s.goTo(id, env) },
		})
	}
	return append(options, s.nextStoryOptions()...)
}

func (s *State) graph() *graph {
	if s.cachedGraph == nil {
		s.cachedGraph = newGraph(s.story())
	}
	return s.cachedGraph
}

// currentFacts is what is true of this party, in the form of position.known.
func (s *State) currentFacts(g *graph) string {
	letters := make([]byte, len(g.facts))
	for i, f := range g.facts {
		letters[i] = no
		if g.asked[i] && s.isTrue(f) {
			letters[i] = yes
		}
	}
	return string(letters)
}

func (s *State) isTrue(f fact) bool {
	switch f.kind {
	case factClass:
		return s.heroWhoMeets(&Needs{Class: Words{f.written}}, engine.Nobody) != engine.Nobody
	case factSpell:
		return s.owner(f.written) != engine.Nobody
	case factItem:
		return s.carries(f.written)
	case factDeed:
		return s.Deeds.has(f.written)
	case factTaken:
		return slices.Contains(s.Taken, f.written)
	}
	check := &Check{Ability: f.written, Difficulty: s.story().difficultyOf(f.written)}
	return s.bestHeroFor(check, engine.Nobody) != engine.Nobody
}

// difficultyOf is that of the story's first check of an ability.
func (a *Adventure) difficultyOf(ability string) int {
	for _, scene := range a.Scenes {
		checks := []*Check{scene.Check}
		for _, choice := range scene.Choices {
			checks = append(checks, choice.Check)
		}
		for _, check := range checks {
			if check != nil && check.Ability == ability {
				return check.Difficulty
			}
		}
	}
	return 0
}

// haltInLoop stops the story if the current scene is in a loop that this party cannot leave.
func (s *State) haltInLoop(env *engine.Env) bool {
	g := s.graph()
	if g.alwaysEnds[s.Scene] {
		return false
	}
	here := position{s.Scene, s.currentFacts(g), g.countsOf(s.count)}
	if g.mayEnd(here) {
		return false
	}
	loop := g.explore(here, nil).closedLoop()
	// The party is in the loop even while its counters have yet to settle.
	isHere := func(at position) bool { return at.scene == here.scene && at.known == here.known }
	if !slices.ContainsFunc(loop, isHere) {
		return false
	}
	why := fmt.Sprintf("Scene %s is in a loop that this party can never leave.", s.titleOf(s.Scene))
	s.halt(Halt{Why: why, Exits: g.exitsFrom(scenesOf(loop))}, env)
	return true
}

// haltWithoutChoices stops a draft at a scene whose choices are all closed to this party.
func (s *State) haltWithoutChoices(env *engine.Env) {
	why := fmt.Sprintf("Scene %s has no choice that this party can take.", s.titleOf(s.Scene))
	s.halt(Halt{Why: why, Exits: s.graph().exitsFrom([]string{s.Scene})}, env)
}

// exitsFrom lists where some scenes could lead, other than to one another, if no condition stood in the way.
func (g *graph) exitsFrom(loop []string) Words {
	var exits Words
	for _, id := range loop {
		for _, e := range g.nodes[id].edges {
			leavesLoop := g.nodes[e.to] != nil && !slices.Contains(loop, e.to)
			if leavesLoop && len(exits) < maxExits && !slices.Contains(exits, e.to) {
				exits = append(exits, e.to)
			}
		}
	}
	return exits
}

// loopAround lists the scenes that a scene leads to and that lead back to it, whatever their conditions.
func (g *graph) loopAround(id string) []string {
	ahead, behind := map[string][]string{}, map[string][]string{}
	for from, n := range g.nodes {
		for _, e := range n.edges {
			ahead[from] = append(ahead[from], e.to)
			behind[e.to] = append(behind[e.to], from)
		}
	}
	var loop []string
	back := reach(behind, id)
	for other := range reach(ahead, id) {
		if back[other] && g.nodes[other] != nil {
			loop = append(loop, other)
		}
	}
	slices.Sort(loop)
	return loop
}

// exitsBeyond lists the ways out of the loop that a scene is in.
func (s *State) exitsBeyond(id string) Words { return s.graph().exitsFrom(s.graph().loopAround(id)) }

// haltIfEndless counts a step of the GM's, and stops a story that has gone on too long by itself.
// It catches the loops that only luck could leave, and those too complex for the search in graph_search.go.
func (s *State) haltIfEndless(env *engine.Env) bool {
	canLoop := s.Phase == phaseNextScene || s.Phase == phaseCallCheck
	if !canLoop || s.isPerson(engine.GM) {
		return false
	}
	s.Unasked++
	if s.Unasked <= maxUnasked+2*len(s.story().Scenes) {
		return false
	}
	why := fmt.Sprintf("It keeps coming back round to %s, with no choice for anyone.", s.titleOf(s.Scene))
	s.halt(Halt{Why: why, Resume: s.Phase, Exits: s.exitsBeyond(s.Scene)}, env)
	return true
}
