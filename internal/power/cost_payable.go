package power

import "github.com/deckhand-rpg/deckhand/internal/card"

// CanBePaid is whether a hand holds the cards that the cost asks for.
func (c Cost) CanBePaid(hand card.Pile, trump card.Suit) bool {
	priced := pricedHand{cards: hand, trump: trump}
	return priced.cheapest(c).isPossible()
}
