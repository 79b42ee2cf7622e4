package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) planTurn(c *Character, plan *engine.Plan) {
	switch target := s.prey(c); {
	case s.Fight.Step == stepDraw:
		s.planDraw(c, plan)
	case s.Fight.Step == stepVolley:
		s.planVolley(c, target, plan)
	case s.planAid(c, plan):
	case target == nil:
		plan.Start(c.ID, "pass").Routine = true
	case s.planBrew(c, target, plan):
	default:
		s.planAttack(c, target, plan)
	}
}

// prey is the enemy who is quickest to bring down, or nil.
func (s *State) prey(c *Character) *Character {
	var prey *Character
	least := 0
	for i := range s.Cast {
		other := &s.Cast[i]
		if !other.standing() || s.allies(c, other) {
			continue
		}
		if work := 2*other.hitsLeft() + len(other.Hand) + (s.threshold(other.ID, Shield)+other.Bonus(engine.ToDefences))/2; prey == nil || work < least {
			prey, least = other, work
		}
	}
	return prey
}

func (s *State) planDraw(c *Character, plan *engine.Plan) {
	plan.Start(c.ID, "draw")
	switch c.class().DrawAction {
	case Steal:
		s.planSteal(c, plan)
	case Reload:
		if s.reloadGain(c) > middleCard {
			plan.Verb = "reload"
		}
	case Study:
		if plan.Verb = "study"; c.Studied {
			plan.Verb = "unleash"
		}
	case Riposte:
		s.planRiposte(c, plan)
	case Foresee:
		// With cards to spare, even a poor prediction is worth taking: it makes room for a better.
		if best := s.spanOf(c, c.Predictions).high; s.value(best) > poorCard || best != card.None && len(c.Hand) > thinHand {
			plan.Start(c.ID, "foresee").With(best)
		}
	}
}

// planSteal robs the enemy with the fewest cards, to leave them open.
func (s *State) planSteal(c *Character, plan *engine.Plan) {
	var victim *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		held := len(*other.exposedHand())
		open := held > 0 && other.standing() && (!s.Settings.StealFromLatest || other.ID == s.latestBesides(c))
		if open && !s.allies(c, other) && (victim == nil || held < len(*victim.exposedHand())) {
			victim = other
		}
	}
	switch stake := s.lowestFrom(c, c.Hand, poorCard-2); {
	case victim == nil:
	case !s.Settings.ContestedSteal:
		plan.Start(c.ID, "steal").On(victim.ID)
	case stake != card.None:
		plan.Start(c.ID, "steal").On(victim.ID).With(stake)
	}
}

// reloadGain is how much more both hands would be worth, on average.
func (s *State) reloadGain(c *Character) int {
	gain := 0
	for _, hand := range c.hands() {
		if hand == nil {
			continue
		}
		if gain += middleCard * len(*hand); s.Settings.FullReload {
			gain += middleCard * max(fullReload-len(*hand), 0)
		}
		for _, held := range *hand {
			if !c.blocked(held) {
				gain -= s.value(held)
			}
		}
	}
	return gain
}

func (s *State) planRiposte(c *Character, plan *engine.Plan) {
	if c.LostTo == card.None && !s.Settings.RiposteBySuit {
		return
	}
	most := poorCard
	for _, held := range c.Hand {
		taken := s.riposteFor(c, held.Suit())
		gain := s.value(taken)
		if !c.blocked(held) {
			gain -= s.value(held)
		}
		if gain > most && !c.blocked(taken) {
			most = gain
			plan.Start(c.ID, "riposte").With(held)
		}
	}
}

// planVolley leads with the lowest card, to draw out the defences.
func (s *State) planVolley(c, target *Character, plan *engine.Plan) {
	cards := s.spanOf(c, c.Unleashed)
	if s.Settings.StudyBest {
		cards.low = cards.high
	}
	plan.Start(c.ID, "attack").With(cmp.Or(cards.low, c.Unleashed[0]))
	if target != nil {
		plan.On(target.ID)
	} else {
		plan.On(s.targetsFor(c)[0]) // the cards must be played on someone (W26)
	}
}

func (s *State) planAid(c *Character, plan *engine.Plan) bool {
	for i := range s.Cast {
		if fallen := &s.Cast[i]; s.needsAid(fallen, c) && s.lowestFrom(c, c.Hand, middleCard-c.Bonus(engine.ToChecks)) != card.None {
			plan.Start(c.ID, "aid").On(fallen.ID)
			return true
		}
	}
	return false
}

// planBrew sets cards aside only when it can apply them in the same turn, and still keep some to defend with.
func (s *State) planBrew(c, target *Character, plan *engine.Plan) bool {
	for _, kind := range [...]Power{Poison, Shield} {
		if len(c.Hand)+len(c.SetAside) < leastCards(kind) || !c.has(kind) {
			continue
		}
		if kind == Shield {
			target = s.ward(c)
		}
		if target == nil || s.threshold(target.ID, kind) > 0 {
			continue
		}
		if len(c.SetAside) >= leastCards(kind) {
			plan.Start(c.ID, "apply").On(target.ID).Called(string(kind))
			return true
		}
		if plan.Start(c.ID, "set-aside"); s.brew(c, kind, plan) && len(c.Hand)-len(plan.Cards) >= leastCards(kind)-1 {
			return true
		}
	}
	return false
}

// brew picks high cards for a Poison or a Shield, blocked ones first, and says whether there are enough.
func (s *State) brew(c *Character, kind Power, plan *engine.Plan) bool {
	needed := leastCards(kind) - len(c.SetAside)
	for _, blocked := range [...]bool{true, false} {
		for _, held := range c.Hand {
			if len(plan.Cards) < needed && s.value(held) >= middleCard && c.blocked(held) == blocked {
				plan.With(held)
			}
		}
	}
	return needed > 0 && len(plan.Cards) == needed
}

// ward is the ally in most danger, if any is.
func (s *State) ward(c *Character) *Character {
	var ward *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		exposed := other != c && other.standing() && s.allies(c, other) && len(other.Hand) <= 1
		if exposed && (ward == nil || other.hitsLeft() < ward.hitsLeft()) {
			ward = other
		}
	}
	return ward
}

func (s *State) planAttack(c, target *Character, plan *engine.Plan) {
	hand, shield := s.spanOf(c, c.Hand), s.threshold(target.ID, Shield)
	open, edge := len(target.Hand) == 0, c.Bonus(engine.ToAttacks)-target.Bonus(engine.ToDefences)
	switch cheap := s.lowestFrom(c, c.Hand, shield); {
	case hand.n == 0 && open && target.hitsLeft() == 0 && s.canBeDesperate(c):
		plan.Start(c.ID, "desperate")
	case cheap == card.None:
		plan.Start(c.ID, "rest")
	case open:
		plan.Start(c.ID, "attack").On(target.ID).With(cheap)
	case hand.n > thinHand+1 || s.value(hand.high)+edge >= middleCard && (hand.n > 1 || target.hitsLeft() == 0):
		plan.Start(c.ID, "attack").On(target.ID).With(hand.high)
	default:
		plan.Start(c.ID, "rest")
	}
}
