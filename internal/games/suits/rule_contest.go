package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Two characters set against each other: S8. Both choose face down, so neither gains by waiting.

var contestSteps = []step{{"reveal", (*State).revealContest}}

// forOpponent is the call as the second character of a contest has it. The modifier is the starter's.
func (call *Call) forOpponent() Call { return Call{Ability: call.Against, Training: call.Training} }

func (s *State) checkContest(_ *Character, cmd *engine.Command) *engine.Refusal {
	if len(cmd.Targets) != 2 {
		return engine.Refuse("S8", "Choose two characters, beginning with the one who started it.")
	}
	call, r := s.readCall(cmd)
	answer := call.forOpponent()
	starter := s.character(cmd.Targets[0])
	other := s.character(cmd.Targets[1])
	return cmp.Or(r, call.checkAble(starter), answer.checkAble(other))
}

func (s *State) doContest(_ *Character, cmd *engine.Command, _ *engine.Env) {
	a := s.begin(kindContest, cmd.Targets[0], cmd.Targets[1])
	a.Call, _ = s.readCall(cmd)
	a.Call.Difficulty, a.Call.Hidden = 0, false
	s.ask(askCheck, cmd.Targets...)
}

func (s *State) revealContest(env *engine.Env) {
	a := &s.Action
	starter := s.actor()
	other := s.target()
	first := s.reveal(starter, &a.Offence, env)
	second := s.reveal(other, &a.Defence, env)
	success := first > second
	s.SetResult(success)
	s.noteContest(success)
	starterFound := starter.noteStealth(a.Call.Ability, success)
	otherFound := other.noteStealth(a.Call.Against, !success && len(a.Defence.Cards) > 0)
	if env.Logging() {
		s.logContest(success, env)
		s.logNoLongerHidden(starter, starterFound)
		s.logNoLongerHidden(other, otherFound)
	}
}

// reveal turns up a contestant's card and gives their total. Giving up is lower than any total.
func (s *State) reveal(c *Character, t *Total, env *engine.Env) int {
	nameCards(c, c.FaceDown, "turn up your card", "Both cards of the contest are turned up together.", env)
	s.startCheck(t, c, s.baseCheck(c), c.FaceDown)
	c.FaceDown.MoveAll(&c.Spent)
	s.flipTrump(t, c.ID, env)
	if len(t.Cards) == 0 {
		return -1
	}
	return s.totalOf(t)
}
