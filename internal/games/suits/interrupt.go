package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file keeps the action in progress sound when an override or an absence changes the table under it.

func (a *Action) isAttack() bool {
	return a.Kind == kindStrike || a.Kind == kindDuel || a.Kind == kindAssault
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
	s.takeBack(env)
}

// release frees the action of someone who is about to fall. A blow that they have landed stands, and healing goes on.
func (s *State) release(c *Creature, env *engine.Env) {
	switch a := &s.Action; {
	case c.ID == a.Target && a.Blow > 0:
		s.finish(env)
	case c.ID == a.Actor && a.Blow == 0, c.ID == a.Target && a.Kind != kindHeal && s.effect() != effectHeal:
		s.callOff(env)
	default:
		s.heardFrom(c.ID)
	}
}

// mendAction closes the questions that have lost their point, and recounts the sums that are still open.
func (s *State) mendAction(env *engine.Env) {
	a := &s.Action
	emptyHanded := func(id engine.ID) bool { return len(s.find(id).Hand) == 0 }
	switch {
	case len(a.Asked) == 0:
	case a.Asking == askAttack && emptyHanded(a.Actor), a.Kind == kindAdvance && !a.Learning && s.actor().Level >= maxLevel:
		s.callOff(env)
	case a.Asking == askPayment && emptyHanded(a.Target):
		s.heardFrom(a.Target)
		s.pay(s.target(), nil, env)
	case a.Asking == askDefence || a.Asking == askProtect:
		a.Asked = slices.DeleteFunc(a.Asked, emptyHanded)
	}
	if a.Kind == kindCast {
		a.Offence = a.Offence.marked(s.actor(), engine.ToChecks)
	}
	if a.isAttack() && a.Blow == 0 {
		a.Offence, a.Defence = a.Offence.marked(s.actor(), engine.ToAttacks), a.Defence.marked(s.target(), engine.ToDefences)
		s.recountProtection()
	}
}
