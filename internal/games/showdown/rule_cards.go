// This file holds the values of cards and the trump suit (W1, W2), and drawing (D1).

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

const (
	aceValue = 14
	// topValue is the value of the trump 3.
	topValue = 16
)

// value is what a card is worth under the trump of the moment (W1). card.None is worth zero.
func (s *State) value(c card.Card) int {
	switch rank := c.Rank(); {
	case c == card.None:
		return 0
	case rank == card.Ace:
		return aceValue
	case rank <= 3 && c.Suit() == s.Trump:
		return aceValue + rank - 1 // 15 for the trump 2, and 16 for the trump 3
	default:
		return rank
	}
}

// sumValue is what a card adds to a sum (W1).
func (s *State) sumValue(c card.Card) int {
	value := s.value(c)
	if value > aceValue && s.Settings.PlainSums {
		return c.Rank()
	}
	return value
}

// valueInAction is a card's value in the action in progress.
func (s *State) valueInAction(c card.Card) int {
	if s.Action.isSum() {
		return s.sumValue(c)
	}
	return s.value(c)
}

// strength orders cards as a conflict does: by value, and a trump above its equals (W4). It is twice the value, plus
// one for a trump.
func (s *State) strength(c card.Card) int {
	if c != card.None && c.Suit() == s.Trump {
		return 2*s.value(c) + 1
	}
	return 2 * s.value(c)
}

// compareCards orders cards by strength, with suits in a fixed order among equals.
func (s *State) compareCards(a, b card.Card) int {
	return cmp.Or(cmp.Compare(s.strength(a), s.strength(b)), cmp.Compare(a, b))
}

// sorted is a copy of a pile, from the weakest card up.
func (s *State) sorted(pile card.Pile) card.Pile {
	return slices.SortedFunc(slices.Values(pile), s.compareCards)
}

// flipForTrump makes the suit of the deck's top card trump (W2).
func (s *State) flipForTrump(env *engine.Env) {
	flipped := s.Deck.FlipFor(engine.FlipCall{By: engine.GM, Why: "Its suit is trump."}, env)
	s.Deck.Discards.Add(flipped)
	s.Trump = flipped.Suit()
	s.logTrump(flipped, "W2", env)
}

// doSession flips for a new trump (W2) and renews predictions (W29).
func (s *State) doSession(_ *Character, _ *engine.Command, env *engine.Env) {
	logDivider(engine.KindSession, "A new session", "W2", env)
	s.LastCheck = FinishedCheck{}
	s.Powers.Renew(power.PerSession)
	s.flipForTrump(env)
	s.renewPredictions(env)
}

// drawInto draws cards into a pile. It returns those that came, as a slice of that pile.
func (s *State) drawInto(pile *card.Pile, n int, env *engine.Env) card.Pile {
	held := len(*pile)
	s.Deck.Draw(pile, n, env)
	return (*pile)[held:]
}
