// This file lists the moves that a searching bot weighs.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// maxCandidateTargets is how many enemies a search considers.
const maxCandidateTargets = 3

// maxHandToRest is the largest hand with which a search considers resting.
const maxHandToRest = 5

func (s *State) Candidates(actor engine.ID, plans *engine.Plans) {
	c := s.awaitedCharacter(actor)
	// A search would go on saving cards, so it is left only the quick bot's move.
	if c == nil || (s.Asking == questionNone && s.isImpatient()) {
		return
	}
	addForEachCard := func(verb string, pile card.Pile) {
		for _, held := range pile {
			plans.Add(actor, verb).With(held)
		}
	}
	if s.canBeDesperate(c) && len(c.Hand) < smallHand {
		plans.Add(actor, verbDesperate)
	}
	switch s.Asking {
	case questionCard:
		addForEachCard(s.playVerb(), s.candidateCards(c, c.Hand))
		plans.Add(actor, verbNoCard).Routine = true
	case questionPray:
		s.addPrayerCandidates(c, plans)
	case questionDamage:
		plans.Add(actor, verbFlip)
		addForEachCard(verbWound, c.FaceUp)
	case questionPoison:
		plans.Add(actor, verbSuffer)
		addForEachCard(verbResist, card.Only(s.cheapestResistance(c)))
	case questionPower:
		s.powers().Answers(actor, plans)
	case questionNone:
		s.addTurnCandidates(c, plans)
	}
}

// candidateCards is the lowest, the middle and the two highest of the playable cards.
func (s *State) candidateCards(c *Character, pile card.Pile) card.Pile {
	cards := slices.DeleteFunc(s.sorted(pile), c.blocked)
	if n := len(cards); n > 4 {
		return card.Pile{cards[0], cards[(n-1)/2], cards[n-2], cards[n-1]}
	}
	return cards
}

func (s *State) addTurnCandidates(c *Character, plans *engine.Plans) {
	enemies := slices.DeleteFunc(s.targetsFor(c), func(id engine.ID) bool { return !s.isTarget(c, s.character(id)) })
	enemies = enemies[:min(len(enemies), maxCandidateTargets)]
	if s.Fight.Step == stepDraw {
		s.addDrawCandidates(c, enemies, plans)
		return
	}
	cards := c.Unleashed
	if !s.unleashing(c) {
		cards = c.Hand
		if len(cards) <= maxHandToRest {
			plans.Add(c.ID, verbRest)
		}
		s.powers().Candidates(c.ID, power.AsAction, plans)
	}
	for _, enemy := range enemies {
		for _, held := range s.candidateCards(c, cards) {
			plans.Add(c.ID, verbAttack).On(enemy).With(held)
		}
	}
	s.addSetAsideCandidates(c, plans)
	for i := range s.Cast {
		if other := &s.Cast[i]; other.Bleeding > 0 {
			plans.Add(c.ID, verbAid).On(other.ID)
		} else if len(c.SetAside) > 0 {
			s.addApplyCandidates(c, other, plans)
		}
	}
}

// isTarget is whether a search considers a move against someone. A draw action reaches any row.
func (s *State) isTarget(c, other *Character) bool {
	return !s.allies(c, other) && (s.Fight.Step == stepDraw || s.reaches(c, other))
}

func (s *State) addDrawCandidates(c *Character, enemies []engine.ID, plans *engine.Plans) {
	plans.Add(c.ID, verbDraw)
	s.powers().Candidates(c.ID, power.AsDraw, plans)
	if s.hasCover(c) {
		plans.Add(c.ID, verbRow)
	}
	if action := c.drawAction(); action != nil {
		action.addCandidates(s, c, enemies, plans)
	}
}

func (s *State) addSetAsideCandidates(c *Character, plans *engine.Plans) {
	for _, kind := range effectKinds {
		if !c.has(kind.power) {
			continue
		}
		enough := s.planSetAside(c, kind, plans.Add(c.ID, verbSetAside))
		if !enough {
			*plans = (*plans)[:len(*plans)-1]
		}
	}
}

// addApplyCandidates adds the hostile effects for an enemy, and the others for an ally.
func (s *State) addApplyCandidates(c, target *Character, plans *engine.Plans) {
	isEnemy := !s.allies(c, target)
	for _, kind := range effectKinds {
		if kind.hostile == isEnemy {
			plans.Add(c.ID, verbApply).On(target.ID).Called(string(kind.power))
		}
	}
}
