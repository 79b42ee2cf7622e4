package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// How the quick bot attacks.

// An attackOption is one way to make the round's attack.
type attackOption struct {
	verb, power string
	base        Total
	// casting is the card that a spell is cast with.
	casting card.Card
	// total is what it comes to with every card that may be played.
	total int
	// passedOver is set if there is attack magic that cannot be weighed by its total alone.
	passedOver bool
}

// planAttack takes the way of attacking that comes to most, if it would hurt anyone.
func (s *State) planAttack(c *Character, plan *engine.Plan) bool {
	var best attackOption
	if c.Hidden && c.canUse(content.Backstab) {
		best.verb = verbBackstab
		best.base = c.baseBackstab()
	} else {
		best.verb = verbAttack
		best.base = c.baseAttack()
	}
	best.total = s.bestCards(c, &best.base, card.None, plan)
	s.weighMagic(c, &best, plan)
	target := s.bestTarget(c, &best)
	if target == nil && s.isStalling() {
		target = s.longShot(c, &best, plan)
	}
	if (best.passedOver || c.hasPowers()) && s.planAttackPower(c, s.attackWorth(target, best.total), plan) {
		return true
	}
	if target == nil {
		return false
	}
	plan.Start(c.ID, best.verb).Called(best.power).On(target.ID)
	switch best.verb {
	case verbCast:
		plan.With(best.casting)
	case verbAttack, verbBackstab:
		s.chooseCards(c, &best.base, target, plan)
	}
	return true
}

// isInReach is whether a way of attacking reaches someone. Magic reaches any row (S41).
func (s *State) isInReach(c *Character, attack *attackOption, target *Character) bool {
	return !s.Settings.Rows || attack.power != "" || s.powers(nil).Reaches(c.ID, target.ID)
}

// longShot is an enemy whom an attack could hurt with luck, or nil.
func (s *State) longShot(c *Character, attack *attackOption, plan *engine.Plan) *Character {
	s.bestCards(c, &attack.base, attack.casting, plan)
	for i := range s.Cast {
		other := &s.Cast[i]
		isStandingEnemy := other.Foe != c.Foe && other.life() > 0
		if isStandingEnemy && s.isInReach(c, attack, other) && !s.isHopeless(&attack.base, plan.Cards, other) {
			return other
		}
	}
	return nil
}

// isHopeless is whether an attack would do nothing, even with a high trump flip or against a low defence card.
func (s *State) isHopeless(t *Total, cards card.Pile, target *Character) bool {
	total := s.totalAssuming(t, cards, highCard)
	if target.isMonster() {
		return s.hitsOn(target, total) == 0
	}
	return total <= min(len(target.Hand), 1)+s.protection(target.Foe)
}

// weighMagic replaces the best option with any attack miracle or spell that comes to more, allowing for a burned card.
func (s *State) weighMagic(c *Character, best *attackOption, plan *engine.Plan) {
	consider := func(verb string, m magic, casting card.Card, risk int) {
		if !isPlain(m.Power) {
			best.passedOver = true
			return
		}
		base := m.baseAttack(c, m.Effects[0].Amount)
		base.Casting = s.castingBonus(casting)
		if total := s.bestCards(c, &base, casting, plan); total-risk > best.total {
			*best = attackOption{verb, m.Name, base, casting, total, best.passedOver}
		}
	}
	// An attack that reaches nobody comes to nothing.
	if s.Settings.Rows && !s.anyone(func(other *Character) bool { return s.mayAttack(c, other) }) {
		best.total = 0
	}
	if len(c.Granted) > 0 {
		for m := range c.allMiracles {
			if m.IsAttack() && slices.Contains(c.Granted, m.Name) {
				consider(verbInvoke, m, card.None, 0)
			}
		}
	}
	if len(c.Hand) > 1 && c.profile().mayCast() {
		for m := range c.allSpells {
			if !m.IsAttack() {
				continue
			}
			if casting := s.castingCard(c, m); casting != card.None {
				consider(verbCast, m, casting, max(highCard-s.value(casting), 0))
			}
		}
	}
}

// bestCards puts in the plan the best cards that an attack may use, leaving out the card except if it is given.
// It says what they are likely to come to.
func (s *State) bestCards(c *Character, t *Total, except card.Card, plan *engine.Plan) int {
	plan.Cards = plan.Cards[:0]
	for _, held := range c.Hand {
		if held == except {
			except = card.None
		} else if s.mayPlay(t, held) {
			plan.Cards = append(plan.Cards, held)
		}
	}
	for s.Settings.TwoAttackCards && len(plan.Cards) > 2 {
		plan.Cards.Remove(s.lowest(plan.Cards))
	}
	return s.likelyTotal(t, plan.Cards)
}

// likelyTotal counts on a trump flip a little below the average.
func (s *State) likelyTotal(t *Total, cards card.Pile) int {
	return s.totalAssuming(t, cards, usualFlip-1)
}

// totalAssuming is what some cards come to if any trump flip that they earn has a certain value.
func (s *State) totalAssuming(t *Total, cards card.Pile, trumpFlip int) int {
	if len(cards) == 0 {
		return 0
	}
	total, flip := 0, 0
	for _, held := range cards {
		total += s.countsAs(t, held)
		if t.isTrump(held) {
			flip = trumpFlip
		}
	}
	total += flip
	if t.Doubled {
		total *= 2
	}
	return total + t.bonus()
}

// likelyDamage is about how much life an attack would take.
func (s *State) likelyDamage(target *Character, total int) int {
	if target.isMonster() {
		return s.hitsOn(target, total)
	}
	defence := min(len(target.Hand), 2)*usualDefence/2 + s.protection(target.Foe)
	return min(max(total-defence+usualDefence-1, 0)/usualDefence, target.life())
}

// isLike is whether two monsters make equal targets.
func (c *Character) isLike(other *Character) bool {
	sameSize := c.Toughness == other.Toughness && c.Hits == other.Hits
	return sameSize && c.isMonster() && len(c.MagicBonuses)+len(c.Conditions)+len(other.MagicBonuses) == 0
}

// bestTarget is the enemy of whose threat an attack would remove the most, or nil if it would hurt nobody.
// The GM's side takes its share of the heroes instead, if it can hurt that one.
func (s *State) bestTarget(c *Character, attack *attackOption) *Character {
	total := attack.total
	if c.spreadsAttacks() {
		if victim := s.suggestedVictim(c); victim != nil && s.likelyDamage(victim, total) > 0 {
			return victim
		}
	}
	var best *Character
	most := float32(0)
	for i := range s.Cast {
		other := &s.Cast[i]
		if other.Foe == c.Foe || other.life() == 0 {
			continue
		}
		if best != nil && other.isLike(best) || !s.isInReach(c, attack, other) {
			continue
		}
		if gain := float32(s.likelyDamage(other, total)*other.threat()) / float32(other.life()); gain > most {
			best, most = other, gain
		}
	}
	return best
}

// chooseCards picks an attack's cards. It keeps back the best defence, unless that card does enough more harm.
func (s *State) chooseCards(c *Character, t *Total, target *Character, plan *engine.Plan) {
	wholeHand := s.bestCards(c, t, card.None, plan)
	kept := s.bestCard(c, &Total{Suit: s.defenceSuit(c)})
	if len(plan.Cards) == 1 || !plan.Cards.Has(kept) {
		return
	}
	damage := s.likelyDamage(target, s.bestCards(c, t, kept, plan))
	extra := s.likelyDamage(target, wholeHand) - damage
	worthOneMore := extra == 1 && (damage+1 == target.life() || s.isWellProtected(c))
	if damage == 0 || extra > 1 || worthOneMore {
		s.bestCards(c, t, card.None, plan)
	}
	if target.isMonster() && !target.redacted {
		s.spareGoodCards(t, target, plan)
	}
}

// spareGoodCards takes out of an attack each good card without which it is still sure to fell a monster.
// Poor cards stay in, since they are replaced.
func (s *State) spareGoodCards(t *Total, monster *Character, plan *engine.Plan) {
	for len(plan.Cards) > 1 {
		good := s.highest(plan.Cards)
		if s.value(good) < highCard {
			return
		}
		plan.Cards.Remove(good)
		if s.hitsOn(monster, s.totalAssuming(t, plan.Cards, 1)) < monster.Hits {
			plan.With(good)
			return
		}
	}
}
