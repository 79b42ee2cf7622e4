// This file has the quick bot use a pack's power in place of a plain move, when that is worth more (W30).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// preferPower replaces the plan for a draw step or a main action with the best power for that moment, if it is better.
func (s *State) preferPower(c *Character, when power.Trigger, plan *engine.Plan) {
	best := power.Choice{Worth: s.planWorth(c, plan)}
	own := c.class().OwnPowers
	for i := range own {
		p := &own[i]
		if p.When != when || !s.isWorthWeighing(c, p) {
			continue
		}
		choice := s.powers().Weigh(c.ID, p)
		if choice.Worth > best.Worth && (*powerHost)(s).CheckAction(c.ID, p) == nil {
			best = choice
		}
	}
	if best.Power == nil {
		return
	}
	s.powers().Plan(c.ID, best, plan)
	if s.isOpponent(c) && when == power.AsAction {
		s.aimAsAnAttack(c, plan)
	}
}

// isWorthWeighing rules most powers out quickly. A bot that is impatient wants only the actions that hurt.
func (s *State) isWorthWeighing(c *Character, p *power.Power) bool {
	isUnwanted := p.When == power.AsAction && s.isImpatient() && !p.IsAttack()
	if isUnwanted || len(c.Hand) < p.Cost.Cards {
		return false
	}
	return s.powers().IsReady(c.ID, p) && p.Cost.IsPayableFrom(c.Hand, s.Trump)
}

// planWorth is what a plain move is worth.
func (s *State) planWorth(c *Character, plan *engine.Plan) float64 {
	averageCard := s.cardWorth(c, card.None)
	switch plan.Verb {
	case verbPass:
		return 0
	case verbDraw:
		return averageCard
	case verbRest:
		return restDraws * averageCard
	case verbAttack:
		return s.attackWorth(c, s.character(plan.Target()), 0)
	case verbUnleash, verbAid:
		return 2 * s.usualDamage()
	case verbApply, verbSetAside:
		return s.usualDamage()
	}
	return 1.5 * averageCard
}

// aimAsAnAttack turns an opponent's power on the hero whom it would have attacked, so that plans are kept and the
// attacks stay spread (W8).
func (s *State) aimAsAnAttack(c *Character, plan *engine.Plan) {
	target := s.bestTarget(c)
	if target == nil || len(plan.Targets) == 0 || s.allies(c, s.character(plan.Targets[0])) {
		return
	}
	chosen := plan.Targets[0]
	plan.Targets[0] = target.ID
	if s.powers().CheckUse(&plan.Command) != nil {
		plan.Targets[0] = chosen
	}
}

// sawBetterCard is whether a peek has shown a character that a target can beat a card.
func (s *State) sawBetterCard(c, target *Character, played card.Card) bool {
	if len(s.Powers.Glimpses) == 0 {
		return false
	}
	var seen card.Pile
	s.powers().Glimpsed(c.ID, target.ID, &seen)
	beatsIt := func(held card.Card) bool {
		return !target.blocked(held) && s.strength(held) > s.strengthWithBonus(played, s.edge(c, target))
	}
	return slices.ContainsFunc(seen, beatsIt)
}
