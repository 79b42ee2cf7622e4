// This file plans the quick bot's answers to questions.

package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

func (s *State) planCard(c *Character, rng *engine.Seeded, plan *engine.Plan) {
	hand := s.playable(c, c.Hand)
	a := &s.Action
	switch {
	case hand.count == 0 && s.canBeDesperate(c) && s.fighting():
		plan.Start(c.ID, verbDesperate)
	case hand.count == 0:
		plan.Start(c.ID, verbNoCard)
		plan.Routine = true
	case a.Kind == actionAttack && s.isOpponent(c):
		plan.Start(c.ID, s.playVerb()).With(s.botsMixedCard(c, rng))
		plan.Routine = hand.count == 1
	case a.isDefending():
		plan.Start(c.ID, verbDefend).With(s.defenceCard(c, hand))
		plan.Routine = hand.count == 1
	default:
		plan.Start(c.ID, verbPlay).With(s.testCard(c))
		plan.Routine = hand.count == 1
	}
}

// defenceCard is the best card, unless the attacker had no choice of theirs and a hit would not kill.
// Then it is the lowest that matches a poor attack. Against a card that is face up it is the lowest that wins.
func (s *State) defenceCard(c *Character, hand playableCards) card.Card {
	if attack := s.Action.actor(); !attack.isFaceDown() {
		winning := s.lowestFrom(c, c.Hand, s.valueWithBonus(attack)-s.Action.defender().Bonus+1)
		return cmp.Or(winning, hand.high)
	}
	attacker := s.actor()
	noChoice := s.unleashing(attacker) || len(attacker.Hand) == 0
	enough := poorCard + s.Action.actor().Bonus - s.Action.defender().Bonus
	if noChoice && c.hitsLeft() >= s.mostDamage() && s.value(hand.high) >= enough {
		return s.lowestFrom(c, c.Hand, enough)
	}
	return hand.high
}

// testCard is the lowest card that passes whatever the flip, or else the best.
func (s *State) testCard(c *Character) card.Card {
	const lowestFlip = 2
	best := s.bestCard(c, c.Hand)
	if s.Action.Kind != actionTest {
		return best
	}
	leastAdded := lowestFlip + s.checkBonus(c) + s.Action.Modifier
	for _, held := range c.Hand {
		sure := s.sumValue(held)+leastAdded > s.Action.Target
		if sure && !c.blocked(held) && s.strength(held) < s.strength(best) {
			best = held
		}
	}
	return best
}

// planDamage flips first, since a wound blocks cards, unless the face-down cards can pay for Desperate Action.
func (s *State) planDamage(c *Character, plan *engine.Plan) {
	prefersFlip := s.mayTurnUp(c) && !c.has(content.Desperate)
	if len(c.FaceUp) == 0 || prefersFlip {
		plan.Start(c.ID, verbFlip)
		plan.Routine = len(c.FaceUp) == 0
		return
	}
	plan.Start(c.ID, verbWound).With(s.mildestWound(c))
	plan.Routine = s.hasOnePossibleWound(c)
}

// planDiscard starts from the whole hand, and takes out the best cards to keep.
func (s *State) planDiscard(c *Character, plan *engine.Plan) {
	plan.Start(c.ID, verbDiscard).With(c.Hand...)
	for range content.HandLimit {
		keep := s.playable(c, plan.Cards).high
		if keep == card.None {
			keep = plan.Cards[0]
		}
		plan.Cards.Remove(keep)
	}
}
