// This file picks cards from a hand. Fallback and the suggestions in a menu use it too.

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// playableCards sums up the cards of a pile that no wound blocks: their number, the weakest and the strongest.
type playableCards struct {
	count     int
	low, high card.Card
}

func (s *State) playable(c *Character, pile card.Pile) playableCards {
	var cards playableCards
	least, most := 0, 0
	for _, held := range pile {
		if c.blocked(held) {
			continue
		}
		strength := s.strength(held)
		cards.count++
		if cards.count == 1 || strength < least {
			cards.low = held
			least = strength
		}
		if strength > most {
			cards.high = held
			most = strength
		}
	}
	return cards
}

// bestCard is the playable card of a pile that is worth most in the action in progress, or None.
func (s *State) bestCard(c *Character, pile card.Pile) card.Card {
	best := card.None
	for _, held := range pile {
		byValue := cmp.Compare(s.valueInAction(held), s.valueInAction(best))
		better := cmp.Or(byValue, s.compareCards(held, best)) > 0
		if better && !c.blocked(held) {
			best = held
		}
	}
	return best
}

// lowestFrom is the weakest playable card of a pile that has at least a value, or None.
func (s *State) lowestFrom(c *Character, pile card.Pile, value int) card.Card {
	lowest := card.None
	for _, held := range pile {
		if s.value(held) < value || c.blocked(held) {
			continue
		}
		if lowest == card.None || s.strength(held) < s.strength(lowest) {
			lowest = held
		}
	}
	return lowest
}

// worstCard is the card of a hand that is least missed: a blocked one, or else the lowest.
func (s *State) worstCard(c *Character) card.Card {
	for _, held := range c.Hand {
		if c.blocked(held) {
			return held
		}
	}
	return s.playable(c, c.Hand).low
}

// worstCards is the n cards of a hand that would be missed least: blocked ones, and then the lowest.
func (s *State) worstCards(c *Character, n int) card.Pile {
	worst := s.sorted(c.Hand)
	slices.SortStableFunc(worst, func(a, b card.Card) int { return trueFirst(c.blocked(a), c.blocked(b)) })
	return worst[:n]
}

// cardsOverLimit is the cards to discard to get down to the hand limit (W7).
func (s *State) cardsOverLimit(c *Character) card.Pile {
	return s.worstCards(c, len(c.Hand)-content.HandLimit)
}

// mildestWound is the face-up health card that would cost least: a rank already blocked, or else a low one not held.
// An opponent goes by the face-up cards alone, so that its choice tells nothing of its hand.
func (s *State) mildestWound(c *Character) card.Card {
	cost := func(wound card.Card) int {
		if c.blocked(wound) {
			return 0
		}
		value := min(s.value(wound), aceValue)
		if s.isOpponent(c) {
			return value
		}
		return value + topValue*c.wouldBlock(wound)
	}
	return slices.MinFunc(c.FaceUp, func(a, b card.Card) int { return cmp.Compare(cost(a), cost(b)) })
}

// wouldBlock is how many more of a character's cards a new wound would block.
func (c *Character) wouldBlock(wound card.Card) int {
	n := 0
	for _, hand := range [...]card.Pile{c.Hand, c.Other} {
		for _, held := range hand {
			if held.Rank() == wound.Rank() && !c.blocked(held) {
				n++
			}
		}
	}
	return n
}
