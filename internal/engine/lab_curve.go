package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Attempt is someone about to play their best card against a number.
type Attempt struct {
	Class string `json:"class,omitempty"`
	// Size is the number of cards dealt, unless Hand gives them. Zero is the class's own.
	Size int       `json:"size,omitempty"`
	Hand card.Pile `json:"hand,omitempty"`
	// Seen is other cards known to be out of the deck.
	Seen card.Pile `json:"seen,omitempty"`
	// Packs is one unless given.
	Packs     int       `json:"packs,omitempty"`
	Trump     card.Suit `json:"trump,omitempty"`
	Untrained bool      `json:"untrained,omitempty"`
	Modifier  int       `json:"modifier,omitempty"`
	Options   Options   `json:"options,omitempty"`
	// Against asks for one number in place of the whole curve.
	Against *int `json:"against,omitempty"`
}

// Curve is success by difficulty.
type Curve struct {
	// Kind and Scale are the game's words for the attempt and its number, such as "check" and "difficulty".
	Kind  string `json:"kind"`
	Scale string `json:"scale"`
	// About says who tries and what is assumed.
	About  string       `json:"about"`
	Points []CurvePoint `json:"points"`
}

// CurvePoint is the chance against one number.
type CurvePoint struct {
	Against int    `json:"against"`
	Label   string `json:"label,omitempty"`
	// Fraction is in lowest terms.
	Fraction string  `json:"fraction"`
	Chance   float64 `json:"chance"`
}

func CurvePointOf(against int, chance *big.Rat) CurvePoint {
	approximate, _ := chance.Float64()
	return CurvePoint{Against: against, Fraction: chance.String(), Chance: approximate}
}

// Pool is the cards that an attempt's hand and flip come from. It refuses cards that the deck does not have.
func (a *Attempt) Pool() (card.Counts, error) {
	pool, err := cardsLeft(cmp.Or(a.Packs, 1), a.Hand, a.Seen)
	switch {
	case err != nil:
		return pool, err
	case len(a.Hand) > a.Size:
		return pool, fmt.Errorf("%s do not fit in a hand of %d", text.Count(len(a.Hand), "card"), a.Size)
	case pool.Total() <= a.dealt():
		return pool, errors.New("so many cards are seen that too few are left for the hand and a flip")
	}
	return pool, nil
}

// dealt is how many cards chance gives the hand, which is none if the hand is named.
func (a *Attempt) dealt() int {
	if len(a.Hand) > 0 {
		return 0
	}
	return a.Size
}

// Cards describes the hand and the deck.
func (a *Attempt) Cards() string {
	words := text.Count(a.Size, "card") + " dealt from "
	if len(a.Hand) > 0 {
		words = a.Hand.Pretty() + " out of "
	}
	words += text.Count(max(a.Packs, 1), "pack")
	if len(a.Seen) > 0 {
		words += " less " + a.Seen.Pretty()
	}
	return words
}

// Chance counts how often the best card of the hand passes, in a game where one card is best whatever the flip.
// Dealing the flip first changes no chance, and leaves one question: does the hand hold a card that is enough?
func (a *Attempt) Chance(pool card.Counts, passes func(held, flip card.Card) bool) *big.Rat {
	total := int64(pool.Total())
	dealt := int64(a.dealt())
	failures := new(big.Int)
	for failingCards, flips := range a.flipsByFailingCards(pool, passes) {
		failingHands := new(big.Int).Binomial(int64(failingCards), dealt)
		failures.Add(failures, new(big.Int).Mul(failingHands, big.NewInt(flips)))
	}
	hands := new(big.Int).Binomial(total-1, dealt)
	deals := new(big.Int).Mul(hands, big.NewInt(total))
	successes := new(big.Int).Sub(deals, failures)
	return new(big.Rat).SetFrac(successes, deals)
}

// flipsByFailingCards counts the flips with which no named card of the hand passes, by how many of the pool's other
// cards would fail with them too.
func (a *Attempt) flipsByFailingCards(pool card.Counts, passes func(held, flip card.Card) bool) map[int]int64 {
	flips := map[int]int64{}
	for flip := card.Card(1); flip <= card.PackSize; flip++ {
		copies := pool[flip]
		if copies == 0 || slices.ContainsFunc(a.Hand, func(held card.Card) bool { return passes(held, flip) }) {
			continue
		}
		pool[flip]--
		failingCards := pool.Where(func(held card.Card) bool { return !passes(held, flip) })
		pool[flip]++
		flips[failingCards] += int64(copies)
	}
	return flips
}
