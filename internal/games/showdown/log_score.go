// This file holds the log entries for actions that are settled by their outcome. They name no card.

package showdown

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// logScored logs a result, and says that no cards are behind it.
func (s *State) logScored(event engine.Event, result string, succeeded bool, env *engine.Env) {
	event.Tag = tag(result, toneFor(s.actor(), succeeded))
	if s.Duel {
		event.Tag.Tone = engine.Gold
	}
	event.Lines = []engine.Text{engine.SettledByOutcome()}
	event.Rules = append(event.Rules, "W32")
	env.Log(event)
}

func (s *State) logScoredAttack(damage int, env *engine.Env) {
	defender := s.strongName(s.Action.defender().Who)
	if damage == 0 {
		s.logScored(s.actor().event("W3", "%v’s attack is stopped by %v", defender), "Defended", false, env)
		return
	}
	s.logScored(s.actor().event("W3", "%v hits %v", defender), strconv.Itoa(damage)+" damage", true, env)
}

func (s *State) logScoredCheck(passed bool, env *engine.Env) {
	a := &s.Action
	head := "%v fails the test"
	result := "Failure"
	switch {
	case a.Kind == actionContest && passed:
		head = "%v wins the contest"
		result = "Won"
	case a.Kind == actionContest:
		head = "%v loses the contest"
		result = "Lost"
	case passed:
		head = "%v passes the test"
		result = "Success"
	}
	s.logScored(s.actor().event(a.rule(), head), result, passed, env)
}
