package power

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Cost is what the bearer pays for a power. In a file it may be just the number of cards.
type Cost struct {
	Cards  int   `json:"cards,omitempty"`
	Match  Match `json:"match,omitempty"`
	Damage int   `json:"damage,omitempty"`
}

func (c *Cost) UnmarshalJSON(data []byte) error {
	type mapping Cost
	return decodeShortForm(data, nil, &c.Cards, (*mapping)(c))
}

// Match is what the cards of a cost must have in common. Besides the constants it may be the name of a suit.
type Match string

const (
	SameRank Match = "rank"
	SameSuit Match = "suit"
	InARun   Match = "run"
	Face     Match = "face"
	Trump    Match = "trump"
)

var (
	// cardMatches are those that one card meets or not by itself.
	cardMatches = []Match{Face, Trump, "clubs", "diamonds", "hearts", "spades"}
	Matches     = append([]Match{SameRank, SameSuit, InARun}, cardMatches...)
)

// normalized spells a suit in full, however it was written.
func (m Match) normalized() Match {
	if suit, err := card.ParseSuit(string(m)); err == nil {
		return Match(suit.Name())
	}
	return lower(m)
}

// allows is whether a card can be part of the match at all.
func (m Match) allows(c card.Card, trump card.Suit) bool {
	switch m {
	case "", SameRank, SameSuit, InARun:
		return true
	case Face:
		return c.Rank() >= card.Jack
	case Trump:
		return c.Suit() == trump
	}
	return c.Suit().Name() == string(m)
}

// noun is one card of the match: "face card".
func (m Match) noun() string {
	if m == Face {
		return "face card"
	}
	if slices.Contains(cardMatches, m) {
		return strings.TrimSuffix(string(m), "s")
	}
	return "card"
}

// describeCards is "a pair" or "3 cards of one suit".
func (c Cost) describeCards() string {
	switch {
	case c.Cards == 1:
		return "a " + c.Match.noun()
	case c.Match == SameRank && c.Cards == 2:
		return "a pair"
	case c.Match == SameRank:
		return fmt.Sprintf("%d of a kind", c.Cards)
	case c.Match == SameSuit:
		return fmt.Sprintf("%d cards of one suit", c.Cards)
	case c.Match == InARun:
		return fmt.Sprintf("a run of %d", c.Cards)
	}
	return text.Count(c.Cards, c.Match.noun())
}

// describe completes "pay …".
func (c Cost) describe() string {
	var parts []string
	if c.Cards > 0 {
		parts = append(parts, c.describeCards())
	}
	if c.Damage > 0 {
		parts = append(parts, fmt.Sprintf("%d damage", c.Damage))
	}
	return text.List(parts)
}

// isMetBy is whether some cards are exactly those that the cost asks for.
func (c Cost) isMetBy(cards card.Pile, trump card.Suit) bool {
	return len(cards) == c.Cards && c.IsPayableFrom(cards, trump)
}

// IsPayableFrom is whether a hand holds the cards that a normalized cost asks for.
func (c Cost) IsPayableFrom(hand card.Pile, trump card.Suit) bool {
	priced := pricedHand{cards: hand, trump: trump}
	return priced.cheapest(c).isPossible()
}

// mostPriced is how many cards of a hand are looked at for a payment. It is more than any hand keeps.
const mostPriced = 64

// A pricedHand is some cards, with what it would cost their holder to part with each. A card that cannot pay has the
// price cannotPay.
type pricedHand struct {
	cards  card.Pile
	prices [mostPriced]float32
	trump  card.Suit
}

var cannotPay = float32(math.Inf(1))

// A payment is some cards of a pricedHand, as a bit for each position, and their price together.
type payment struct {
	positions uint64
	price     float64
}

var noPayment = payment{price: math.Inf(1)}

func (p payment) isPossible() bool { return p.price < noPayment.price }

func (p payment) has(position int) bool { return p.positions&(1<<position) != 0 }

func cheaper(a, b payment) payment {
	if b.price < a.price {
		return b
	}
	return a
}

// highAce is the place of an ace at the top of a run.
const highAce = card.King + 1

// cheapest is the payment of a cost that the holder would least miss.
func (h *pricedHand) cheapest(cost Cost) payment {
	best := noPayment
	switch cost.Match {
	case SameRank:
		for rank := card.Ace; rank <= card.King; rank++ {
			best = cheaper(best, h.add(payment{}, cost.Cards, func(c card.Card) bool { return c.Rank() == rank }))
		}
	case SameSuit:
		for _, suit := range card.Suits {
			best = cheaper(best, h.add(payment{}, cost.Cards, func(c card.Card) bool { return c.Suit() == suit }))
		}
	case InARun:
		for lowest := card.Ace; lowest+cost.Cards-1 <= highAce; lowest++ {
			best = cheaper(best, h.run(lowest, cost.Cards))
		}
	default:
		best = h.add(payment{}, cost.Cards, func(c card.Card) bool { return cost.Match.allows(c, h.trump) })
	}
	return best
}

// run is the cheapest card of each of some ranks in a row.
func (h *pricedHand) run(lowest, length int) payment {
	var paid payment
	for place := lowest; place < lowest+length && paid.isPossible(); place++ {
		rank := (place-1)%card.King + 1
		paid = h.add(paid, 1, func(c card.Card) bool { return c.Rank() == rank })
	}
	return paid
}

// add is a payment with n more cards: the cheapest of those that fit.
func (h *pricedHand) add(paid payment, n int, fits func(card.Card) bool) payment {
	for range n {
		next := -1
		for i, c := range h.cards[:min(len(h.cards), mostPriced)] {
			mayFit := fits(c) || c == card.Unnamed
			if mayFit && !paid.has(i) && (next < 0 || h.prices[i] < h.prices[next]) {
				next = i
			}
		}
		if next < 0 {
			return noPayment
		}
		paid.positions |= 1 << next
		paid.price += float64(h.prices[next])
	}
	return paid
}

// canUse is whether some payment of a cost includes the card at a position.
func (h pricedHand) canUse(position int, cost Cost) bool {
	const bargain = -1e6
	if position >= mostPriced || h.prices[position] == cannotPay {
		return false
	}
	h.prices[position] = bargain
	paid := h.cheapest(cost)
	return paid.isPossible() && paid.has(position)
}

// appendTo adds the cards of a payment to a pile.
func (h *pricedHand) appendTo(pile *card.Pile, paid payment) {
	for i, c := range h.cards {
		if paid.has(i) {
			pile.Add(c)
		}
	}
}
