// This file cancels the action in progress, and repairs it after an override or a departure.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (s *State) checkCancel(*Character, *engine.Command) *engine.Refusal {
	if s.Asking == questionNone {
		return engine.Refuse("", "There is no action in progress.")
	}
	return nil
}

func (s *State) doCancel(_ *Character, _ *engine.Command, env *engine.Env) {
	switch s.Asking {
	case questionDamage:
		logOverride(env, "cancels the damage to %v", s.strongName(s.Victim))
		s.dropDamage(env)
	case questionPower:
		logOverride(env, "cancels the power that the table was waiting for")
		s.cancelAwaitedPower(env)
	case questionPoison, questionDiscard:
		logOverride(env, "rules that %v need not %v", s.strongName(s.Awaited[0]), s.Waiting().What)
		s.closeQuestion()
	default:
		logOverride(env, "cancels the action, and played cards go back to their hands")
		s.cancelAction(env)
	}
}

// cancelAwaitedPower lets whatever set a power off go on without it.
func (s *State) cancelAwaitedPower(env *engine.Env) {
	if s.Powers.Asking == power.AskWindow || s.Powers.Reaction.IsActive() {
		s.runner(env).CancelReactions()
	} else {
		s.cancelPowers(env)
	}
}

// RepairAction fits the action in progress to a table that an override has changed, and closes a question that has
// lost its point.
func (s *State) RepairAction(env *engine.Env) {
	switch s.Asking {
	case questionDamage:
		if hurt := s.character(s.Victim); hurt.hitsLeft() == 0 {
			s.damage(hurt, env)
		}
	case questionDiscard:
		if len(s.current().Hand) <= content.HandLimit {
			s.closeQuestion()
		}
	case questionPoison:
		if s.poisonThreshold(s.current().ID) == 0 {
			s.closeQuestion()
		}
	case questionCard, questionPray:
		s.recountCards(env)
	}
}

// recountCards works out afresh each participant's bonus and the card that counts, since conditions or trump may have
// changed. A test to aid someone who is no longer bleeding is called off.
func (s *State) recountCards(env *engine.Env) {
	a := &s.Action
	if a.Aiding != engine.Nobody && s.character(a.Aiding).Bleeding == 0 {
		s.callOffAction(env)
	}
	s.countBonuses()
	for i := range a.Participants {
		p := &a.Participants[i]
		if p.Effective != card.None {
			p.Effective = p.Played[0]
		}
		for _, prayer := range p.Prayers {
			p.Effective = s.afterPrayer(p.Effective, prayer)
		}
	}
}

// removeFromAction deals with the action in progress when someone can take no further part in it.
func (s *State) removeFromAction(c *Character, env *engine.Env) {
	isInSuspended := s.Suspended.participant(c.ID) != nil && s.Suspended.Step != attackOver
	if isInSuspended {
		s.cancelAction(env) // the test, which gives way to the attack
	}
	switch a := &s.Action; {
	case s.Asking == questionDamage && s.Duel && !c.isSummoned():
		s.Victim = engine.Nobody
		s.cancelAction(env)
	case s.Asking == questionDamage && s.Victim == c.ID:
		s.dropDamage(env)
	case s.Asking == questionDamage || a.Step == attackOver:
		// The hit has landed, and its damage is still taken even if the attacker is gone.
	case a.participant(c.ID) != nil || a.Aiding == c.ID:
		s.callOffAction(env)
	case s.asks(questionPoison, c) || s.asks(questionDiscard, c):
		s.closeQuestion()
	}
}

func (s *State) callOffAction(env *engine.Env) {
	logDivider("", "The action in progress is called off", "", env)
	s.cancelAction(env)
}
