package engine

import (
	crand "crypto/rand"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Chance decides every draw, so that the deck needs no order.
type Chance interface {
	// Pick is the position of the card that comes from a pile, which is not empty.
	Pick(from card.Pile) int
}

// takeUnordered removes the card that chance picks, and puts the last card in its place.
func takeUnordered(from *card.Pile, chance Chance) card.Card {
	pile := *from
	i := chance.Pick(pile)
	picked := pile[i]
	last := len(pile) - 1
	pile[i] = pile[last]
	*from = pile[:last]
	return picked
}

// Fair is the chance of a live table: it has no seed to leak.
type Fair struct{}

func (Fair) Pick(from card.Pile) int {
	var word [8]byte
	_, _ = crand.Read(word[:]) // documented never to fail
	return scale(binary.LittleEndian.Uint64(word[:]), len(from))
}

// Seeded is a random number generator that gives the same results for the same seed.
type Seeded struct{ source rand.PCG }

func NewSeeded(seed uint64) *Seeded {
	s := &Seeded{}
	s.Reseed(seed)
	return s
}

func (s *Seeded) Reseed(seed uint64) { s.source.Seed(seed, 0x9e3779b97f4a7c15) }

// IntN is a number from 0 up to, but not including, n.
func (s *Seeded) IntN(n int) int { return scale(s.source.Uint64(), n) }

func (s *Seeded) Pick(from card.Pile) int { return s.IntN(len(from)) }

// scale maps 64 random bits to [0, n). For piles of cards the bias is below one part in 2^55.
func scale(word uint64, n int) int {
	high, _ := bits.Mul64(word, uint64(n))
	return int(high)
}
