package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// onset is one way to make the round's attack.
type onset struct {
	verb, power string
	terms       Tally
	// casting is the card that a spell is cast with.
	casting card.Card
	// total is what it comes to with every card that may be played.
	total int
}

// planAttack takes the way of attacking that comes to most, if it would hurt anyone.
func (s *State) planAttack(c *Creature, plan *engine.Plan) bool {
	best := onset{verb: "backstab"}
	if c.Hidden && c.canUse(Backstab) {
		best.terms = c.backstabTally()
	} else {
		best.verb, best.terms = "attack", c.attackTally()
	}
	best.total = s.muster(c, &best.terms, card.None, plan)
	s.weighMagic(c, &best, plan)
	target := s.prey(c, best.total)
	if target == nil {
		return false
	}
	plan.Start(c.ID, best.verb).Called(best.power).On(target.ID)
	switch best.verb {
	case "cast":
		plan.With(best.casting)
	case "attack", "backstab":
		s.arm(c, &best.terms, target, plan)
	}
	return true
}

func (s *State) weighMagic(c *Creature, best *onset, plan *engine.Plan) {
	consider := func(verb string, m magic, casting card.Card, risk int) {
		terms := m.attackTally(c)
		if total := s.muster(c, &terms, casting, plan); total-risk > best.total {
			*best = onset{verb, m.Name, terms, casting, total}
		}
	}
	if len(c.Granted) > 0 {
		for m := range c.allMiracles {
			if m.isAttack() && slices.Contains(c.Granted, m.Name) {
				consider("invoke", m, card.None, 0)
			}
		}
	}
	if len(c.Hand) > 1 && c.profile().mayCast() {
		for m := range c.allSpells {
			if !m.isAttack() {
				continue
			}
			if casting := s.castingCard(c, m); casting != card.None {
				consider("cast", m, casting, max(highCard-s.value(casting), 0))
			}
		}
	}
}

// muster puts in the plan the best cards that an attack may use, but for one, and says what they likely come to.
func (s *State) muster(c *Creature, t *Tally, except card.Card, plan *engine.Plan) int {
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
func (s *State) likelyTotal(t *Tally, cards card.Pile) int {
	if len(cards) == 0 {
		return 0
	}
	total, flip := 0, 0
	for _, held := range cards {
		if total += s.counts(t, held); t.isTrump(held) {
			flip = usualFlip - 1
		}
	}
	return (total+flip)*either(t.Doubled, 2, 1) + t.bonus()
}

// harm is about how much life an attack would take.
func (s *State) harm(target *Creature, total int) int {
	if target.isMonster() {
		return s.hitsOn(target, total)
	}
	defence := min(len(target.Hand), 2)*usualDefence/2 + s.protection(target.Foe)
	return min(max(total-defence+usualDefence-1, 0)/usualDefence, target.life())
}

// isLike is whether two monsters make equal targets.
func (c *Creature) isLike(other *Creature) bool {
	return c.isMonster() && c.Toughness == other.Toughness && c.Hits == other.Hits && len(c.Charms)+len(c.Conditions) == 0
}

// prey is the enemy of whose menace an attack would remove the most, or nil if it would hurt nobody.
func (s *State) prey(c *Creature, total int) *Creature {
	var prey *Creature
	most := float32(0)
	for i := range s.Cast {
		other := &s.Cast[i]
		if other.Foe == c.Foe || other.life() == 0 || prey != nil && other.isLike(prey) {
			continue
		}
		if gain := float32(s.harm(other, total)*other.menace()) / float32(other.life()); gain > most {
			prey, most = other, gain
		}
	}
	return prey
}

// arm picks an attack's cards. It keeps the highest back for defence, unless that card earns its place.
func (s *State) arm(c *Creature, t *Tally, target *Creature, plan *engine.Plan) {
	allIn, guard := s.muster(c, t, card.None, plan), s.highest(c.Hand)
	if len(plan.Cards) == 1 || !plan.Cards.Has(guard) {
		return
	}
	guarded := s.harm(target, s.muster(c, t, guard, plan))
	if more := s.harm(target, allIn) - guarded; guarded == 0 || more > 1 || more == 1 && (guarded+1 == target.life() || s.isSheltered(c)) {
		s.muster(c, t, card.None, plan)
	}
}
