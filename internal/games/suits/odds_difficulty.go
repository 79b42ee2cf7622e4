package suits

import (
	"math/big"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// oddsByDifficulty is a character's chance at each difficulty. It deals the hand from what nobody at the table has
// seen, so it says nothing of the real one.
func (s *State) oddsByDifficulty(c *Character, call *Call) []engine.Odds {
	t := call.baseCheck(c)
	unseen := s.flipPool(engine.Viewer{})
	var odds []engine.Odds
	for difficulty := content.MinDifficulty; difficulty <= content.MaxDifficulty; difficulty++ {
		exact := unseen.randomHandToExceed(&t, len(c.Hand), difficulty)
		yes, _ := exact.Float64()
		no, _ := exact.Sub(big.NewRat(1, 1), exact).Float64()
		odds = append(odds, chance{yes, no}.odds())
	}
	return odds
}

// randomHandToExceed is the exact chance that n cards from the pool pass a check, played as well as possible.
//
// A hand with a card that is enough by itself passes. Any other plays its highest trump, so those hands are counted by
// that card: they are the hands from the weak cards up to that trump, less those from the weak cards below it.
func (p *pool) randomHandToExceed(t *Total, n, difficulty int) *big.Rat {
	if n == 0 || n > p.size {
		return new(big.Rat)
	}
	s := p.state
	need := difficulty - t.bonus()
	var weak, trumps byValue
	weakCount := 0
	for c := card.Card(1); c <= card.PackSize; c++ {
		if s.mayPlay(t, c) && s.countsAs(t, c) > need {
			continue
		}
		if t.isTrump(c) {
			trumps[s.value(c)] += p.cards[c]
		} else {
			weak[s.value(c)] += p.cards[c]
		}
		weakCount += p.cards[c]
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

// goodFlipsLeft sums, over every hand of n from some cards, how many flips of at least a value it leaves in the pool.
func (p *pool) goodFlipsLeft(from *byValue, n, least int) *big.Int {
	size := from.atLeast(0)
	good := from.atLeast(least)
	all := new(big.Int).Mul(choose(size, n), big.NewInt(int64(p.source().atLeast(least))))
	if p.source() != p { // the deck is empty, so no hand holds a card that could be flipped
		return all
	}
	held := new(big.Int).Mul(choose(size-1, n-1), big.NewInt(int64(good)))
	return all.Sub(all, held)
}

// choose is how many ways there are to pick k things from n. The result must not be changed.
func choose(n, k int) *big.Int { return binomial([2]int{n, k}) }

var binomial = engine.Memo(func(of [2]int) *big.Int {
	n, k := of[0], of[1]
	if k > n {
		return new(big.Int)
	}
	return new(big.Int).Binomial(int64(n), int64(k))
})
