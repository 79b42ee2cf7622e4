package suits

import (
	"math/big"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// oddsByDifficulty is a character's chance at each difficulty. It deals the hand from what nobody at the table has seen,
// so it says nothing of the real one.
func (s *State) oddsByDifficulty(c *Character, call *Call) []engine.Odds {
	t, unseen := call.baseCheck(c), s.flipPool(engine.Viewer{})
	var ladder []engine.Odds
	for difficulty := minDifficulty; difficulty <= maxDifficulty; difficulty++ {
		exact := unseen.randomHandToExceed(&t, len(c.Hand), difficulty)
		yes, _ := exact.Float64()
		no, _ := exact.Sub(big.NewRat(1, 1), exact).Float64()
		ladder = append(ladder, chance{yes, no}.odds())
	}
	return ladder
}

// randomHandToExceed is the exact chance that n cards from the pool pass a check, played as well as possible.
//
// A hand with a card that is enough by itself passes. Any other plays its highest trump, so those hands are counted by
// that card: they are the hands from the weak cards up to that trump, less those from the weak cards below it.
func (p *pool) randomHandToExceed(t *Total, n, difficulty int) *big.Rat {
	if n == 0 || n > p.size {
		return new(big.Rat)
	}
	s, need := p.state, difficulty-t.bonus()
	var weak, trumps byValue
	weakCount := 0
	for c := card.Card(1); c <= card.PackSize; c++ {
		if !s.mayPlay(t, c) || s.countsAs(t, c) <= need {
			either(t.isTrump(c), &trumps, &weak)[s.value(c)] += p.cards[c]
			weakCount += p.cards[c]
		}
	}
	hands := choose(p.size, n)
	passing := new(big.Rat).SetInt(new(big.Int).Sub(hands, choose(weakCount, n)))
	flips := p.source().size
	if p.source() == p {
		flips -= n
	}
	for value, copies := range trumps {
		if copies == 0 || flips == 0 {
			continue
		}
		below := p.goodFlipsLeft(&weak, n, need-value+1)
		weak[value] += copies
		upTo := p.goodFlipsLeft(&weak, n, need-value+1)
		passing.Add(passing, new(big.Rat).SetFrac(upTo.Sub(upTo, below), big.NewInt(int64(flips))))
	}
	return passing.Quo(passing, new(big.Rat).SetInt(hands))
}

// goodFlipsLeft sums, over every hand of n from some cards, how many flips of at least a value the hand leaves in the pool.
func (p *pool) goodFlipsLeft(from *byValue, n, least int) *big.Int {
	size, good := 0, 0
	for value, copies := range from {
		size, good = size+copies, good+either(value >= least, copies, 0)
	}
	all := new(big.Int).Mul(choose(size, n), big.NewInt(int64(p.source().atLeast(least))))
	if p.source() != p { // the deck is empty, so no hand holds a card that could be flipped
		return all
	}
	held := new(big.Int).Mul(choose(size-1, n-1), big.NewInt(int64(good)))
	return all.Sub(all, held)
}

func choose(n, k int) *big.Int {
	if k > n {
		return new(big.Int)
	}
	return new(big.Int).Binomial(int64(n), int64(k))
}
