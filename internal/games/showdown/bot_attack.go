// This file chooses targets, and decides between attacking and resting.

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// bestTarget is whom the quick bot attacks, or nil. Heroes concentrate their attacks, and the GM's side spreads them.
func (s *State) bestTarget(c *Character) *Character {
	if !s.isOpponent(c) {
		return s.weakestEnemy(c)
	}
	if planned := s.plannedTarget(c); planned != nil && s.reaches(c, planned) {
		return planned
	}
	return s.spreadTarget(c, nil)
}

// weakestEnemy is the enemy who is quickest to bring down, or nil.
func (s *State) weakestEnemy(c *Character) *Character {
	var best *Character
	least := 0
	for i := range s.Cast {
		other := &s.Cast[i]
		if !s.isEnemyInReach(c, other) {
			continue
		}
		protection := s.shieldThreshold(other.ID) + s.defenceBonus(other, c)
		effort := 2*other.hitsLeft() + len(other.Hand) + protection/2
		if best == nil || effort < least {
			best = other
			least = effort
		}
	}
	return best
}

// targetsFor lists every other living character, in the order to suggest them: the quick bot's choice, enemies before
// allies, the standing before the collapsed, and then the most hurt first.
func (s *State) targetsFor(c *Character) []engine.ID {
	ids := s.ids(func(other *Character) bool { return other.alive() && other != c })
	best := s.bestTarget(c)
	slices.SortStableFunc(ids, func(x, y engine.ID) int {
		a := s.character(x)
		b := s.character(y)
		return cmp.Or(
			trueFirst(a == best, b == best),
			trueFirst(!s.allies(c, a), !s.allies(c, b)),
			trueFirst(a.standing(), b.standing()),
			cmp.Compare(a.hitsLeft(), b.hitsLeft()),
		)
	})
	return ids
}

// trueFirst is a comparison for sorting, which puts true before false.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// planOpponentsAttack attacks whenever it can, since resting on poor cards would give them away.
func (s *State) planOpponentsAttack(c, target *Character, rng *engine.Seeded, plan *engine.Plan) {
	if c.canPlay() {
		plan.Start(c.ID, verbAttack).On(target.ID).With(s.botsMixedCard(c, rng))
	} else {
		plan.Start(c.ID, verbRest)
	}
}

// patientRounds is how many rounds may pass with nobody hurt before a bot attacks with whatever it has.
const patientRounds = 2

func (s *State) isImpatient() bool { return s.Progress.IdleRounds >= patientRounds }

// planAttack hits a defenceless target with the cheapest card that will do. Otherwise it attacks with its best card
// if it has plenty, or if that card is good, and rests if not.
func (s *State) planAttack(c, target *Character, plan *engine.Plan) {
	hand := s.playable(c, c.Hand)
	cheapest := s.lowestFrom(c, c.Hand, s.shieldThreshold(target.ID))
	edge := s.edge(c, target)
	defenceless := len(target.Hand) == 0
	lethal := target.hitsLeft() == 0
	sureKill := defenceless && lethal
	hasPlenty := hand.count > smallHand+1
	hasGoodCard := s.value(hand.high)+edge >= middleCard
	canSpareIt := hand.count > 1 || lethal
	switch {
	case hand.count == 0 && sureKill && s.canBeDesperate(c):
		plan.Start(c.ID, verbDesperate)
	case cheapest == card.None:
		plan.Start(c.ID, verbRest)
	case defenceless:
		plan.Start(c.ID, verbAttack).On(target.ID).With(s.cardForNoDefence(c, target, cheapest))
	case hand.count > 1 && s.sawBetterCard(c, target, hand.high):
		plan.Start(c.ID, verbAttack).On(target.ID).With(cheapest)
	case hasPlenty || s.isImpatient() || (hasGoodCard && canSpareIt):
		plan.Start(c.ID, verbAttack).On(target.ID).With(hand.high)
	default:
		plan.Start(c.ID, verbRest)
	}
}

// cardForNoDefence is the lowest card that makes a heavy hit, if that would do more, or else the cheapest that hits.
func (s *State) cardForNoDefence(c, target *Character, cheapest card.Card) card.Card {
	if !s.Settings.HeavyHits || target.hitsLeft() == 0 {
		return cheapest
	}
	enough := max(heavyMargin-s.attackBonus(c, target), s.value(cheapest))
	return cmp.Or(s.lowestFrom(c, c.Hand, enough), cheapest)
}
