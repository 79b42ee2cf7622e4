// This file is the entry to the quick bot of engine.Policy. It plans by rules of thumb. How it uses a class power is
// in that power's file.

package showdown

import "github.com/deckhand-rpg/deckhand/internal/engine"

// The quick bot's measures.
const (
	// poorCard is the highest value that it thinks little of.
	poorCard = 7
	// middleCard is about the value of an average card.
	middleCard = 9
	// smallHand is the size of hand below which it has no cards to spare.
	smallHand = 3
)

func (s *State) Quick(actor engine.ID, rng *engine.Seeded, plan *engine.Plan) bool {
	c := s.awaitedCharacter(actor)
	if c == nil {
		return s.planUnasked(actor, plan)
	}
	switch s.Asking {
	case questionCard:
		s.planCard(c, rng, plan)
	case questionPray:
		s.planPrayer(c, plan)
	case questionDamage:
		s.planDamage(c, plan)
	case questionPoison:
		s.planPoison(c, plan)
	case questionDiscard:
		s.planDiscard(c, plan)
	case questionPower:
		s.powers().Quick(c.ID, plan)
	case questionNone:
		s.planTurn(c, rng, plan)
	default:
		cmd, found := s.Fallback(actor)
		plan.Take(&cmd)
		return found
	}
	return true
}

// planUnasked is for someone who is not awaited. A player accepts a rematch, and the GM ends a fight that is decided.
func (s *State) planUnasked(actor engine.ID, plan *engine.Plan) bool {
	if c := s.character(actor); c != nil {
		plan.Start(actor, verbRematch)
		rivalAsked := !c.wantsRematch() && s.count((*Character).wantsRematch) > 0
		return s.duelOver() && rivalAsked
	}
	var status engine.FightStatus
	s.ReadFightStatus(&status)
	plan.Start(actor, verbEnd)
	decided := s.fighting() && status.Over()
	return actor == engine.GM && !s.Duel && decided
}
