// This file holds the chances of a card in an attack or a contest, against hands that are not seen (W3, W5).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// attackChance is the chance that an attacker hits a target with a card.
func (s *State) attackChance(played card.Card, attacker, target *Character, supply *engine.Supply) float64 {
	switch {
	case s.value(played) < s.shieldThreshold(target.ID):
		return 0
	case !target.standing():
		return 1
	}
	edge := s.edge(attacker, target) + s.Action.PowerBonus
	return s.beatsBestOf(played, edge, 0, target, len(target.Hand), supply)
}

// defenceChance is the chance that a card stops the attack in progress. It takes an attack that is face down to be any
// unseen card that the attacker could play.
func (s *State) defenceChance(played card.Card, supply *engine.Supply) float64 {
	if !s.Action.actor().isFaceDown() {
		return s.chanceWithCard(s.Action.defender(), played, supply)
	}
	attacker := s.actor()
	playable := fractionOf(supply.Unseen(), func(attack card.Card) bool { return !attacker.blocked(attack) })
	defence := s.strengthWithBonus(played, s.Action.defender().Bonus-s.Action.actor().Bonus)
	wins := average(supply.Unseen(), func(attack card.Card) float64 {
		switch {
		case attacker.blocked(attack):
			return 0
		case !s.shieldStops(attack) && s.strength(attack) == defence:
			return s.tieBreakChance(1, 2, supply)
		}
		return chanceIf(s.shieldStops(attack) || defence > s.strength(attack))
	})
	return wins / max(playable, negligible)
}

// contestChance is the chance that a card wins the contest in progress. It is an estimate, since it deals each rival's
// hand from all the unseen cards.
func (s *State) contestChance(own *Participant, played card.Card, supply *engine.Supply) float64 {
	chance := 1.0
	s.eachRival(own, func(rival *Character, place, cards int) {
		order := 0
		if place < s.Action.flipsBefore(own) {
			order = 1
		}
		chance *= s.beatsBestOf(played, own.Bonus-s.checkBonus(rival), order, rival, cards, supply)
	})
	return chance
}

// beatsBestOf is the chance that a card wins against the best playable card of a rival's hand of unseen cards.
// The edge is its player's bonus less the rival's. The place is 0 if its player draws first in a tie-break, or else 1.
func (s *State) beatsBestOf(
	played card.Card, edge, place int, rival *Character, hand int, supply *engine.Supply,
) float64 {
	pool := supply.Unseen()
	allBelow := func(strength int) float64 {
		reaching := pool.Where(func(held card.Card) bool { return !rival.blocked(held) && s.strength(held) >= strength })
		return noneOf(reaching, pool.Total(), hand)
	}
	own := s.strengthWithBonus(played, edge)
	winsWith := func(flips *engine.Supply) float64 {
		outright := allBelow(own)
		tie := allBelow(own+1) - outright
		if tie < negligible {
			return outright
		}
		return outright + tie*s.tieBreakChance(place, 2, flips)
	}
	if supply[0].Left != 1 {
		return winsWith(supply)
	}
	// With one card left in the deck, a tie-break sets it against a discard. Which card it is then depends on what
	// the rival holds, so each possibility is worked out apart.
	return average(pool, func(last card.Card) float64 {
		flips := *supply
		flips[0].Cards = card.Counts{}
		flips[0].Cards[last] = 1
		return winsWith(&flips)
	})
}

// eachRival visits each other participant who has played or still may, with their place in the order of flips and the
// number of cards that they choose from.
func (s *State) eachRival(own *Participant, visit func(rival *Character, place, cards int)) {
	for i := range s.Action.Participants {
		if p := &s.Action.Participants[i]; p != own && !p.NoCard {
			rival := s.characterOrGM(p.Who)
			visit(rival, s.Action.flipsBefore(p), len(rival.Hand)+len(p.Played))
		}
	}
}

// flipsBefore is how many participants would flip before one of them.
func (a *Action) flipsBefore(own *Participant) int {
	place := 0
	for i := 0; &a.Participants[i] != own; i++ {
		if i == 0 || !a.Participants[i].NoCard {
			place++
		}
	}
	return place
}
