// This file holds Shield (W23).

package showdown

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var shieldKind = effectKind{
	power:           content.Shield,
	leastCards:      2,
	losesRound:      shieldLosesRound,
	describe:        describeShield,
	describeApplied: describeAppliedShield,
	scenarioKey:     "shielded",
	bestTarget:      (*State).allyToShield,
}

func describeShield(Settings) engine.Trait {
	return engine.Trait{
		Name: "Shield",
		Rule: "W23",
		Text: "Set aside 2 or more cards to guard a friend. Attacks below the lowest fail.",
	}
}

func describeAppliedShield(_ Settings, bearer string, threshold, rounds int) string {
	return fmt.Sprintf("For %s, attacks on %s fail if worth less than %d.", text.Count(rounds, "round"), bearer, threshold)
}

// shieldLosesRound is true each time the order reaches its maker, alive or not.
func shieldLosesRound(e *Effect, moment turnMoment, whose engine.ID) bool {
	return moment == turnStart && whose == e.By
}

// shieldThreshold is zero for a character who is not shielded.
func (s *State) shieldThreshold(id engine.ID) int { return s.threshold(id, content.Shield) }

// shieldStops is whether the defender's Shield would stop the attack in progress, if it were made with a card.
func (s *State) shieldStops(attack card.Card) bool {
	return s.Action.Kind == actionAttack && s.value(attack) < s.shieldThreshold(s.Action.defender().Who)
}

// shieldReminder is a sentence to add to the prompt for a defence, or empty.
func (s *State) shieldReminder(c *Character) string {
	threshold := s.shieldThreshold(c.ID)
	if threshold == 0 {
		return ""
	}
	return fmt.Sprintf(" Your Shield stops any attack below %d.", threshold)
}

// allyToShield is the most hurt of the allies who have at most one card to defend with, or nil.
func (s *State) allyToShield(c *Character) *Character {
	var weakest *Character
	for i := range s.Cast {
		other := &s.Cast[i]
		standingAlly := other != c && other.standing() && s.allies(c, other)
		if !standingAlly || len(other.Hand) > 1 {
			continue
		}
		if weakest == nil || other.hitsLeft() < weakest.hitsLeft() {
			weakest = other
		}
	}
	return weakest
}
