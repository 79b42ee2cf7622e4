package adventure

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// currentCheck is the check being made: the scene's own, or that of the choice that was taken.
func (s *State) currentCheck() *Check {
	if s.Trying == 0 {
		return s.scene().Check
	}
	return s.scene().Choices[s.Trying-1].Check
}

// checkCommandFor calls a check on a hero. In a delve it is made as much harder as the game allows.
func (s *State) checkCommandFor(hero engine.ID, check *Check) engine.Command {
	for extra := s.extraDifficulty(); extra > 0; extra-- {
		cmd := s.CheckCommand(hero, check.Ability, check.Difficulty+extra)
		if s.checkAsGM(cmd) == nil {
			return cmd
		}
	}
	return s.CheckCommand(hero, check.Ability, check.Difficulty)
}

// bestHeroFor picks who makes a check: someone trained, then the volunteer, then a person before a bot.
// It returns Nobody if no hero may try it.
func (s *State) bestHeroFor(check *Check, volunteer engine.ID) engine.ID {
	best, bestMerit := engine.Nobody, -1
	for _, m := range s.party() {
		if r := s.checkAsGM(s.CheckCommand(m.ID, check.Ability, check.Difficulty)); r != nil && !r.Busy {
			continue
		}
		merit := 0
		if s.Trained(m.ID, check.Ability) {
			merit += 4
		}
		if m.ID == volunteer {
			merit += 2
		}
		if s.isPerson(m.ID) {
			merit++
		}
		if merit > bestMerit {
			best, bestMerit = m.ID, merit
		}
	}
	return best
}

func (s *State) callCheck(env *engine.Env) {
	check := s.currentCheck()
	s.AfterCheck = false
	hero := s.bestHeroFor(check, s.Volunteer)
	if hero == engine.Nobody {
		s.narrate(env, "Nobody here has the art for that.")
		s.goTo(check.Fail, env)
		return
	}
	s.Hero = hero
	s.Unread = false
	s.Shared().Result = ""
	cmd := s.checkCommandFor(hero, check)
	cmd.Text = s.checkText(check.Text)
	s.await(phaseCheck)
	s.playOrReport(cmd, env)
}

// checkText fills in what a check says is being tried, unless the hero's name would make that too long.
func (s *State) checkText(written string) string {
	if filled := s.fill(written); engine.CheckText(filled) == nil {
		return filled
	}
	return written
}

// finishCheck goes to the scene for the check's result. A check that was cancelled is called again.
func (s *State) finishCheck(env *engine.Env) {
	s.AfterCheck = true
	s.CheckIsLatest = true
	if s.Shared().Result == "" {
		s.await(phaseCallCheck)
		return
	}
	// The result stays on the page until someone turns it.
	s.Unread = true
	next := s.currentCheck().Fail
	if s.Shared().Result == "success" {
		next = s.currentCheck().Pass
	}
	s.goTo(next, env)
}

// canReroute is whether the story has yet to act on the result of its check, so that another result can replace it.
func (s *State) canReroute() bool {
	return s.AfterCheck && s.CheckIsLatest && (s.Phase == phaseNextScene || s.Phase == phaseContinue)
}

// isTooLateToOverrule is whether the latest result is that of a check which the story has already acted on.
func (s *State) isTooLateToOverrule() bool {
	return s.CheckIsLatest && !s.canReroute() && !s.fightStatus().Answer
}
