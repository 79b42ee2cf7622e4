package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The quick bot: rules of thumb that choose a move without looking ahead. Each planX function writes a move into the
// plan. One that gives a bool says whether its move is worth making; if not, the next one writes over it.

// The quick bot's sense of a card's value.
const (
	lowCard  = 4
	fairCard = 8
	highCard = 10
)

func (s *State) Quick(actor engine.ID, _ *engine.Seeded, plan *engine.Plan) bool {
	switch c := s.character(actor); {
	case !s.isIdle():
		return s.isAsked(actor, s.Action.Asking) && s.planAnswer(c, plan)
	case actor == engine.GM:
		return s.planFlow(plan)
	case c == nil || c.isOut():
		return false
	case !s.inRounds():
		return !c.isMonster() && (s.planPrayer(c, plan) || s.planHealing(c, plan))
	case !s.hasTurn(c):
		return false
	case c.isMonster():
		s.planMonster(c, plan)
	case !s.facesEnemy(c) && s.outcome() != undecided:
		return false
	default:
		s.planTurn(c, plan)
	}
	return true
}

// planFlow ends a fight that is decided, and moves any other on when nobody has a turn left.
func (s *State) planFlow(plan *engine.Plan) bool {
	if s.outcome() != undecided {
		plan.Start(engine.GM, engine.VerbEndFight)
		return true
	}
	plan.Start(engine.GM, s.verbToEndHalf())
	return s.inRounds() && s.nextToAct() == engine.GM
}

// isStalling is whether the last round got nowhere. The bot then takes risks, so that the fight comes to an end.
func (s *State) isStalling() bool { return s.Progress.IdleRounds > 0 }

func (s *State) facesEnemy(c *Character) bool {
	for i := len(s.Cast) - 1; i >= 0; i-- {
		if other := &s.Cast[i]; other.Foe != c.Foe && other.life() > 0 {
			return true
		}
	}
	return false
}

// threat is about what a character's attack comes to, before any flip.
func (c *Character) threat() int {
	if c.isMonster() {
		return c.Toughness
	}
	return 2 * c.life()
}

// greatestThreat is the most dangerous of those on one side who are standing and pass a test, or nil.
func (s *State) greatestThreat(foes bool, test func(*Character) bool) *Character {
	var greatest *Character
	most := 0
	for i := range s.Cast {
		c := &s.Cast[i]
		if c.Foe != foes || c.life() == 0 {
			continue
		}
		if threat := c.threat(); threat > most && test(c) {
			greatest, most = c, threat
		}
	}
	return greatest
}

// patientOf is the ally with least life left among the injured, or nil.
func (s *State) patientOf(c *Character, barred []engine.ID) *Character {
	var patient *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		if other.Damage == 0 || other.Foe != c.Foe {
			continue
		}
		mayBeHealed := !slices.Contains(barred, other.ID) && other.checkInjured("") == nil
		if mayBeHealed && (patient == nil || other.life() < patient.life()) {
			patient = other
		}
	}
	return patient
}

// isWellProtected is whether Protection is high enough that a character need keep no card back for defence.
func (s *State) isWellProtected(c *Character) bool { return s.protection(c.Foe) >= highCard }

// isSureToBeat is whether a card beats a difficulty whatever the flip.
func (s *State) isSureToBeat(t *Total, played card.Card, difficulty int) bool {
	least := s.countsAs(t, played) + t.bonus()
	if t.isTrump(played) {
		least++
	}
	return s.mayPlay(t, played) && least > difficulty
}

// cheapestOver is the lowest card that beats a difficulty whatever the flip, or None.
func (s *State) cheapestOver(c *Character, t *Total, difficulty int) card.Card {
	cheapest := card.None
	for _, held := range c.Hand {
		if s.isSureToBeat(t, held, difficulty) && (cheapest == card.None || s.value(held) < s.value(cheapest)) {
			cheapest = held
		}
	}
	return cheapest
}

// likelyOver is a card that beats a difficulty more often than not, or None.
func (s *State) likelyOver(c *Character, t *Total, difficulty int) card.Card {
	if sure := s.cheapestOver(c, t, difficulty); sure != card.None {
		return sure
	}
	best := s.bestCard(c, t)
	if best != card.None && t.isTrump(best) && s.value(best)+usualFlip+t.bonus() > difficulty {
		return best
	}
	return card.None
}

func (s *State) highestTrump(c *Character, t *Total) card.Card {
	best := card.None
	for _, held := range c.Hand {
		if t.isTrump(held) && s.value(held) > s.value(best) {
			best = held
		}
	}
	return best
}
