package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file keeps the action in progress sound when an override or an absence changes the table under it.

func (a *Action) isAttack() bool {
	return a.Kind == kindAttackOnMonster || a.Kind == kindAttackOnCharacter || a.Kind == kindMonsterAttack
}

// effect is what the spell being cast will do, if one is.
func (s *State) effect() string {
	if s.Action.Kind != kindCast {
		return ""
	}
	return s.actor().spell(s.Action.Power).Effect.Kind
}

func (s *State) callOff(env *engine.Env) {
	s.addLine("The action in progress is called off.")
	s.cancelAction(env)
}

// releaseFromAction frees the action of someone who is about to fall. A blow that they have landed stands, and healing goes on.
func (s *State) releaseFromAction(c *Character, env *engine.Env) {
	switch a := &s.Action; {
	case c.ID == a.Target && a.Blow > 0:
		s.finish(env)
	case c.ID == a.Actor && a.Blow == 0, c.ID == a.Target && a.Kind != kindHeal && s.effect() != effectHeal:
		s.callOff(env)
	default:
		s.markAnswered(c.ID)
	}
}

// RepairAction closes the questions that have lost their point, and recounts the sums that are still open.
func (s *State) RepairAction(env *engine.Env) {
	a := &s.Action
	emptyHanded := func(id engine.ID) bool { return len(s.character(id).Hand) == 0 }
	switch {
	case len(a.Asked) == 0:
	case a.Asking == askAttack && emptyHanded(a.Actor), a.Kind == kindAdvance && !a.Learning && s.actor().Level >= maxLevel:
		s.callOff(env)
	case a.Asking == askPayment && emptyHanded(a.Target):
		s.markAnswered(a.Target)
		s.pay(s.target(), nil, env)
	case a.Asking == askDefence || a.Asking == askProtect:
		a.Asked = slices.DeleteFunc(a.Asked, emptyHanded)
	}
	if a.Kind == kindCast {
		a.Offence = a.Offence.withConditions(s.actor(), engine.ToChecks)
	}
	if a.isAttack() && a.Blow == 0 {
		a.Offence, a.Defence = a.Offence.withConditions(s.actor(), engine.ToAttacks), a.Defence.withConditions(s.target(), engine.ToDefences)
		s.recountProtection()
	}
}
