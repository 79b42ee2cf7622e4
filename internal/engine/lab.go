package engine

import (
	"errors"
	"fmt"
	"math/big"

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

// Pool is the cards that an attempt's hand and flip come from. It refuses cards that cannot be.
func (a *Attempt) Pool() (card.Counts, error) {
	packs := max(a.Packs, 1)
	if a.Packs < 0 || packs > MaxPacks {
		return card.Counts{}, fmt.Errorf("a table has 1 to %d packs, not %d (D4)", MaxPacks, a.Packs)
	}
	pool := card.Packs(packs)
	pool.Add(a.Hand, -1)
	pool.Add(a.Seen, -1)
	for c, n := range pool {
		if n < 0 {
			return pool, fmt.Errorf("%s is named %d times, but the deck has %s", card.Card(c), packs-n, text.Count(packs, "pack"))
		}
	}
	switch {
	case len(a.Hand) > a.Size:
		return pool, fmt.Errorf("%s do not fit in a hand of %d", text.Count(len(a.Hand), "card"), a.Size)
	case pool.Total() <= a.dealt():
		return pool, errors.New("so many cards are seen that too few are left for the hand and a flip")
	}
	return pool, nil
}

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
	if words += text.Count(max(a.Packs, 1), "pack"); len(a.Seen) > 0 {
		words += " less " + a.Seen.Pretty()
	}
	return words
}

// Chance counts how often the best card of the hand passes, in a game where one card is best whatever the flip.
// Dealing the flip first changes no chance, and leaves one question: does the hand hold a card that is enough?
func (a *Attempt) Chance(pool card.Counts, passes func(held, flip card.Card) bool) *big.Rat {
	total, dealt := int64(pool.Total()), int64(a.dealt())
	failures := new(big.Int)
	// useless[n] counts the flips after which n cards of the pool would not do.
	useless := map[int]int64{}
	for flip := card.Card(1); flip <= card.PackSize; flip++ {
		fails := pool[flip] > 0
		for _, held := range a.Hand {
			fails = fails && !passes(held, flip)
		}
		if fails {
			pool[flip]--
			useless[pool.Where(func(held card.Card) bool { return !passes(held, flip) })] += int64(pool[flip] + 1)
			pool[flip]++
		}
	}
	for n, flips := range useless {
		hands := new(big.Int).Binomial(int64(n), dealt)
		failures.Add(failures, hands.Mul(hands, big.NewInt(flips)))
	}
	all := new(big.Int).Binomial(total-1, dealt)
	all.Mul(all, big.NewInt(total))
	return new(big.Rat).SetFrac(failures.Sub(all, failures), all)
}

// Gather puts every card of the deck's packs back in it, for a game that has emptied its own piles.
func (d *Deck) Gather() {
	d.Cards, d.Discards, d.Shuffles = d.Cards[:0], d.Discards[:0], 0
	for range d.Packs {
		d.Cards = append(d.Cards, wholePack[:]...)
	}
}

var wholePack = func() (pack [card.PackSize]card.Card) {
	for i := range pack {
		pack[i] = card.Card(i + 1)
	}
	return pack
}()

// LabSetup is what the balance lab's page needs to know about a game.
type LabSetup struct {
	// Party and Foes are the sample fight, in the game's shorthand.
	Party []string `json:"party"`
	Foes  []string `json:"foes"`
	// HeroHint and FoeHint explain the shorthand in the boxes where it is typed.
	HeroHint string `json:"heroHint"`
	FoeHint  string `json:"foeHint"`
	// ChartAbout says what the chart of chances shows, and ChartRule is the rule that it follows.
	ChartAbout string `json:"chartAbout"`
	ChartRule  string `json:"chartRule"`
	// ChartLines are the lines that the chart opens with, three at most.
	ChartLines []ChartLine `json:"chartLines"`
	// LargestHand is the largest hand size that the chart offers.
	LargestHand int `json:"largestHand"`
}

// ChartLine is one line of the lab's chart of chances.
type ChartLine struct {
	// Label is shown before the size of the hand.
	Label   string  `json:"label"`
	Attempt Attempt `json:"attempt"`
}
