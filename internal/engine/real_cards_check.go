package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// checkRealCards is CheckCards for real cards, of which only the number is known.
func checkRealCards(s State) error {
	core := s.Shared()
	cards := core.Real
	onTable := slices.Concat(core.Deck.Cards, core.Deck.Discards)
	s.Piles(func(pile *card.Pile, _ ID) { onTable.Add(*pile...) })
	found := len(onTable)
	// This would let a small state claim thousands of packs.
	if cards.Surplus < 0 {
		return errors.New("its count of real cards is impossible")
	}
	want := core.Deck.Packs*card.PackSize + cards.Surplus + len(cards.Own)
	if found != want {
		return fmt.Errorf("the table has %d cards, not %d", found, want)
	}
	if !areCards(s, onTable) || !areNamedCards(cards.Own) || !areNamedCards(cards.Seen) {
		return errNotACard
	}
	if (cards.Question == nil) != (len(cards.Pending) == 0) {
		return errors.New("a move waits for a card that nobody is asked for")
	}
	for i := range cards.Pending {
		if err := cards.Pending[i].check(s); err != nil {
			return err
		}
	}
	if cards.Question == nil {
		return nil
	}
	return cards.Question.check()
}

var errNotACard = errors.New("it has a card that no pack has")

func areCards(s State, pile card.Pile) bool {
	return !slices.ContainsFunc(pile, func(c card.Card) bool { return !isCard(s, c) })
}

func areNamedCards(pile card.Pile) bool {
	return !slices.ContainsFunc(pile, func(c card.Card) bool { return c == card.None || c > card.PackSize })
}

// check stands in for Check's own test of a command's shape, since a pending command goes straight to the game.
func (p *PendingCommand) check(s State) error {
	if r := checkShape(s, &p.Command); r != nil {
		return errors.New("the move that waits for a card is malformed")
	}
	for _, answer := range p.Answers {
		if !areNamedCards(answer.Cards) {
			return errNotACard
		}
	}
	return nil
}

func (q *CardQuestion) check() error {
	switch {
	case q.Count < 0 || q.Count > MaxPacks*card.PackSize:
		return errors.New("it asks for an impossible number of cards")
	case q.Packs < 1:
		return errors.New("it asks for a card of no pack")
	case !areNamedCards(q.Seen):
		return errNotACard
	}
	return CheckStored("question about cards", q.Kind, AskFlip, AskCards, AskCut, AskNumber, AskMisplaced)
}
