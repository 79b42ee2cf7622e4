// This file plans the quick bot's turn.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (s *State) planTurn(c *Character, rng *engine.Seeded, plan *engine.Plan) {
	switch s.Fight.Step {
	case stepDraw:
		s.planDraw(c, plan)
		if c.HasPowers {
			s.preferPower(c, power.AsDraw, plan)
		}
	case stepVolley:
		s.planVolley(c, plan)
	default:
		s.planMainAction(c, rng, plan)
		if c.HasPowers {
			s.preferPower(c, power.AsAction, plan)
		}
	}
}

func (s *State) planDraw(c *Character, plan *engine.Plan) {
	if s.Settings.Rows && s.botChangesRow(c) {
		plan.Start(c.ID, verbRow)
		return
	}
	plan.Start(c.ID, verbDraw)
	if action := c.drawAction(); action != nil && action.isPromising(s, c) {
		action.plan(s, c, plan)
	}
}

// planMainAction prefers to aid a fallen ally, then to make an effect, and then to attack or rest.
func (s *State) planMainAction(c *Character, rng *engine.Seeded, plan *engine.Plan) {
	if fallen := s.allyToAid(c); fallen != nil {
		plan.Start(c.ID, verbAid).On(fallen.ID)
		return
	}
	target := s.bestTarget(c)
	if target == nil && s.count(func(other *Character) bool { return s.isStandingEnemy(c, other) }) == 0 {
		plan.Start(c.ID, verbPass)
		plan.Routine = true
		return
	}
	for _, kind := range effectKinds {
		planned := s.planEffect(c, kind, plan)
		if planned {
			return
		}
	}
	switch {
	case target == nil || s.Fight.Held:
		plan.Start(c.ID, verbRest)
	case s.isOpponent(c):
		s.planOpponentsAttack(c, target, rng, plan)
	default:
		s.planAttack(c, target, plan)
	}
}

// allyToAid is a collapsed ally whom a character has a fair chance of saving, or nil.
func (s *State) allyToAid(c *Character) *Character {
	for i := range s.Cast {
		fallen := &s.Cast[i]
		if s.needsAid(fallen, c) && s.lowestFrom(c, c.Hand, middleCard-s.checkBonus(c)) != card.None {
			return fallen
		}
	}
	return nil
}

// planEffect plans to apply an effect or to set cards aside for it, and says whether either is worth doing.
// It sets cards aside only if it can apply them in the same turn, and still keep some to defend with.
func (s *State) planEffect(c *Character, kind *effectKind, plan *engine.Plan) bool {
	if len(c.Hand)+len(c.SetAside) < kind.leastCards || !c.has(kind.power) {
		return false
	}
	target := kind.bestTarget(s, c)
	if target == nil || s.threshold(target.ID, kind.power) > 0 {
		return false
	}
	if len(c.SetAside) >= kind.leastCards {
		plan.Start(c.ID, verbApply).On(target.ID).Called(string(kind.power))
		return true
	}
	enough := s.planSetAside(c, kind, plan.Start(c.ID, verbSetAside))
	kept := len(c.Hand) - len(plan.Cards)
	return enough && kept >= kind.leastCards-1
}

// planSetAside adds high cards for an effect to a plan, blocked ones first, and says whether there were enough.
func (s *State) planSetAside(c *Character, kind *effectKind, plan *engine.Plan) bool {
	needed := kind.leastCards - len(c.SetAside)
	for _, blocked := range [...]bool{true, false} {
		for _, held := range c.Hand {
			if len(plan.Cards) < needed && s.value(held) >= middleCard && c.blocked(held) == blocked {
				plan.With(held)
			}
		}
	}
	return needed > 0 && len(plan.Cards) == needed
}
