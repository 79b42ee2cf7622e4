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

// Env is what a command is played with.
type Env struct {
	Chance Chance
	// OnEvent is nil when nobody listens. Ask Telling before building an event, so that simulations pay nothing.
	OnEvent func(Event)
}

func (e *Env) Logging() bool { return e.OnEvent != nil }

func (e *Env) Log(event Event) {
	if e.OnEvent != nil {
		e.OnEvent(event)
	}
}

// TakeAny removes the card that chance picks from a pile, keeping the order of the rest.
func (e *Env) TakeAny(from *card.Pile) card.Card { return from.Take(e.Chance.Pick(*from)) }

func takeUnordered(from *card.Pile, chance Chance) card.Card {
	pile := *from
	i, last := chance.Pick(pile), len(pile)-1
	c := pile[i]
	pile[i] = pile[last]
	*from = pile[:last]
	return c
}

// Fair is the chance of a live table: it has no seed to leak.
type Fair struct{}

func (Fair) Pick(from card.Pile) int {
	var word [8]byte
	_, _ = crand.Read(word[:]) // documented never to fail
	return scale(binary.LittleEndian.Uint64(word[:]), len(from))
}

// Seeded is chance that repeats.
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
