package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Card values, and drawing into a hand: S1, S2 and D4.

// highAce is what an ace is worth when aces are high.
const highAce = 14

// value is what a card is worth (S1). None is worth 0.
func (s *State) value(c card.Card) int {
	switch {
	case c == card.None:
		return 0
	case s.Settings.AceHigh && c.Rank() == card.Ace:
		return highAce
	}
	return c.Rank()
}

// valueRange is the least and the most that a card can be worth.
func (s *State) valueRange() (least, most int) {
	if s.Settings.AceHigh {
		return 2, highAce
	}
	return card.Ace, card.King
}

func (s *State) sum(cards card.Pile) int {
	total := 0
	for _, c := range cards {
		total += s.value(c)
	}
	return total
}

// highest is None for an empty pile.
func (s *State) highest(cards card.Pile) card.Card {
	best, most := card.None, -1
	for _, c := range cards {
		if value := s.value(c); value > most {
			best, most = c, value
		}
	}
	return best
}

// lowest is None for an empty pile.
func (s *State) lowest(cards card.Pile) card.Card {
	lowest, least := card.None, highAce+1
	for _, c := range cards {
		if value := s.value(c); value < least {
			lowest, least = c, value
		}
	}
	return lowest
}

// sorted is a copy of a pile from the lowest card up.
func (s *State) sorted(pile card.Pile) card.Pile {
	sorted := slices.Clone(pile)
	slices.SortFunc(sorted, s.compareCards)
	return sorted
}

func (s *State) compareCards(a, b card.Card) int { return cmp.Or(s.value(a)-s.value(b), int(a)-int(b)) }

// draw fills empty slots. If the deck cannot spare a card, the slot is burned instead (D4).
// Someone who is absent draws nothing until they return.
func (s *State) draw(c *Character, n int, env *engine.Env) {
	if c.Absent() {
		return
	}
	drawn := s.Deck.Draw(&c.Hand, n, env)
	c.Burned += n - drawn
	if env.Logging() && drawn > 0 {
		s.logDraw(c, c.Hand[len(c.Hand)-drawn:])
	}
}

// heal takes away damage, and draws a card for each point.
func (s *State) heal(c *Character, points int, env *engine.Env) {
	points = min(points, c.Damage)
	c.Damage -= points
	s.draw(c, points, env)
}

func (s *State) discardAll(c *Character) {
	s.Deck.Discard(&c.Hand)
	s.Deck.Discard(&c.Spent)
	s.Deck.Discard(&c.Protection)
}
