package engine

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Arrangement is the part of a scenario's position that every game has.
type Arrangement struct {
	Options Options
	// Packs is zero to follow D2.
	Packs    int
	Discards card.Pile
}

// Deal gives a state whose piles are already filled the deck that holds every other card.
func (a Arrangement) Deal(s State) error {
	var dealt card.Pile
	s.Piles(func(pile *card.Pile, _ ID) { dealt.Add(*pile...) })
	packs := a.Packs
	if packs == 0 {
		packs = (len(dealt) + Reserve + card.PackSize - 1) / card.PackSize
	}
	left, err := cardsLeft(packs, dealt, a.Discards)
	if err != nil {
		return err
	}
	deck := Deck{Packs: packs, Discards: append(card.Pile(nil), a.Discards...)}
	left.AppendTo(&deck.Cards)
	s.Shared().Deck = deck
	return nil
}

// cardsLeft counts the cards of some packs that are in none of the piles. It refuses a card that is named too often.
func cardsLeft(packs int, piles ...card.Pile) (card.Counts, error) {
	if packs < 1 || packs > MaxPacks {
		return card.Counts{}, fmt.Errorf("a table has 1 to %d packs, not %d (D4)", MaxPacks, packs)
	}
	left := card.Packs(packs)
	for _, pile := range piles {
		left.Add(pile, -1)
	}
	for c, n := range left {
		if n < 0 {
			size := text.Count(packs, "pack")
			return left, fmt.Errorf("%s is named %d times, but the deck has %s", card.Card(c), packs-n, size)
		}
	}
	return left, nil
}
