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
	// Resume is the beat at which it can be tried again, if that could help.
	Resume beat  `json:"resume,omitempty"`
	Exits  Words `json:"exits,omitempty"`
}

func (s *State) halt(halt Halt, env *engine.Env) {
	s.Halt, s.Unasked = &halt, 0
	s.narrate(env, "**The story has stopped.** "+halt.Why)
	s.await(beatHalted)
}

func (s *State) titleOf(id string) string {
	if scene := s.story().scene(id); scene != nil {
		return "“" + cmp.Or(scene.Title, id) + "”"
	}
	return "the next room"
}

// waysFromHalt ends with the other stories, and this one again.
func (s *State) waysFromHalt() []way {
	var ways []way
	if resume := s.Halt.Resume; resume != beatFree && (resume != beatMuster || s.whyNoFight() == "") {
		ways = append(ways, s.wayTo(resume, "Keep going", "Take the story up where it stopped."))
	}
	for i, id := range s.Halt.Exits {
		ways = append(ways, way{
			key: fmt.Sprintf("skip-%d", i+1), label: "Skip to " + s.titleOf(id), hint: says("Go on with the story from there."),
			take: func(_ engine.ID, env *engine.Env) { s.goTo(id, env) },
		})
	}
	return append(ways, s.sequels()...)
}

func (s *State) chart() *chart {
	if s.charted == nil {
		s.charted = newChart(s.story())
	}
	return s.charted
}

// known is the facts as they stand.
func (s *State) known(c *chart) string {
	letters := make([]byte, len(c.facts))
	for i, f := range c.facts {
		letters[i] = no
		if c.asked[i] && s.isSo(f) {
			letters[i] = yes
		}
	}
	return string(letters)
}

func (s *State) isSo(f fact) bool {
	switch f.kind {
	case factClass:
		return s.suited(&Needs{Class: Words{f.written}}, engine.Nobody) != engine.Nobody
	case factSpell:
		return s.owner(f.written) != engine.Nobody
	case factItem:
		return s.carries(f.written)
	case factDeed:
		return s.Deeds.has(f.written)
	case factTaken:
		return slices.Contains(s.Taken, f.written)
	}
	return s.fittest(&Check{Ability: f.written, Difficulty: s.story().difficultyOf(f.written)}, engine.Nobody) != engine.Nobody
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

// haltInLoop stops the story if the scene that has been told is in a loop that this party cannot leave.
func (s *State) haltInLoop(env *engine.Env) bool {
	c := s.chart()
	if c.sure[s.Scene] {
		return false
	}
	here := position{s.Scene, s.known(c)}
	loop := c.explore(here, nil).closedLoop()
	if !slices.Contains(loop, here) {
		return false
	}
	why := fmt.Sprintf("Scene %s is in a loop that this party can never leave.", s.titleOf(s.Scene))
	s.halt(Halt{Why: why, Exits: c.exitsFrom(scenesOf(loop))}, env)
	return true
}

// exitsFrom lists where some scenes could lead, other than to one another, if no condition stood in the way.
func (c *chart) exitsFrom(loop []string) Words {
	var exits Words
	for _, id := range loop {
		for _, way := range c.nodes[id].routes {
			if len(exits) < maxExits && c.nodes[way.to] != nil && !slices.Contains(loop, way.to) && !slices.Contains(exits, way.to) {
				exits = append(exits, way.to)
			}
		}
	}
	return exits
}

// loopAround lists the scenes that a scene leads to and that lead back to it, whatever their conditions.
func (c *chart) loopAround(id string) []string {
	ahead, behind := map[string][]string{}, map[string][]string{}
	for from, n := range c.nodes {
		for _, way := range n.routes {
			ahead[from], behind[way.to] = append(ahead[from], way.to), append(behind[way.to], from)
		}
	}
	var loop []string
	back := reach(behind, id)
	for other := range reach(ahead, id) {
		if back[other] && c.nodes[other] != nil {
			loop = append(loop, other)
		}
	}
	slices.Sort(loop)
	return loop
}

// haltIfEndless counts a step of the GM's, and stops a story that has gone on too long by itself.
// It meets the loops that only luck could leave, and those too tangled to prove.
func (s *State) haltIfEndless(env *engine.Env) bool {
	if s.Beat != beatTell && s.Beat != beatCall || slices.Contains(s.Seated, engine.GM) {
		return false
	}
	s.Unasked++
	if s.Unasked <= maxUnasked+2*len(s.story().Scenes) {
		return false
	}
	why := fmt.Sprintf("It keeps coming back round to %s, with no choice for anyone.", s.titleOf(s.Scene))
	s.halt(Halt{Why: why, Resume: s.Beat, Exits: s.chart().exitsFrom(s.chart().loopAround(s.Scene))}, env)
	return true
}

// whyNoFight tries the scene's fight in a copy of the game, and says what stands in its way, if anything.
func (s *State) whyNoFight() string {
	trial, env := s.Clone().(*State), &engine.Env{Chance: engine.NewSeeded(0)}
	trial.Draws = nil
	if why := trial.bringFoes(env); why != "" {
		return why
	}
	now := trial.survey()
	if now.Life[engine.Foes] == 0 {
		return "It has nobody to fight."
	}
	// A party that is down already loses without a fight.
	if r := trial.refusal(trial.StartFightCommand(s.scene().Fight.Ambush)); r != nil && now.Life[engine.Heroes] > 0 {
		return r.Reason
	}
	return ""
}
