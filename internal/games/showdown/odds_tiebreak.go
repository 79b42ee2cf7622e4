// This file holds the chance of winning a tie-break (W4). It is even unless the deck runs out during the draws.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// evenRounds is a number of tie-breaks so large that the chance of needing more shows in no odds.
	evenRounds = 5
	// minWeightFollowed is the smallest chance for which further rounds of draws are worked out.
	minWeightFollowed = 1e-5
	// maxTiedFollowed is the largest tie that is worked out, since the work doubles with each participant.
	maxTiedFollowed = 4
)

// tieBreakChance is how often one of some tied participants wins the draws, given their place in the order of drawing.
func (s *State) tieBreakChance(place, tied int, supply *engine.Supply) float64 {
	if tied == 1 || tied > maxTiedFollowed || supply.Next().Left >= evenRounds*tied {
		return 1 / float64(tied)
	}
	var t tieBreak
	for i := range supply {
		t[i].left = supply[i].Left
		for c := card.Card(1); c <= card.PackSize; c++ {
			t[i].ways[s.strength(c)] += supply[i].Cards[c]
			t[i].size += supply[i].Cards[c]
		}
	}
	return t.round(place, tied, 1)
}

// tieBreak is a supply counted by strength.
type tieBreak [len(engine.Supply{})]tieSource

// tieSource is one source of a supply: the deck, the discards or a new pack.
type tieSource struct {
	// ways counts its cards of each strength.
	ways [2*topValue + 2]int
	// size is the total of ways, and left is how many draws the source can still give.
	size, left int
	// lower counts the cards that have lost in this round of draws. Which they were is not kept for the next.
	lower int
}

// source is the source of a draw that comes after a number of earlier ones.
func (t *tieBreak) source(earlier int) int {
	from := 0
	for ; from < len(t)-1 && earlier >= t[from].left; from++ {
		earlier -= t[from].left
	}
	return from
}

// round is the chance of both reaching a round of draws and going on to win. The weight is the chance of reaching it.
func (t tieBreak) round(place, tied int, weight float64) float64 {
	if tied == 1 || weight < minWeightFollowed || t[t.source(0)].left >= evenRounds*tied {
		return weight / float64(tied)
	}
	draws := tieRound{place: place, tied: tied, before: &t}
	for i := range t {
		t[i].lower = 0
	}
	wins := 0.0
	from := t.source(place)
	for strength, ways := range t[from].ways {
		if ways > 0 {
			draws.strength = strength
			wins += draws.winsFrom(t.without(from, strength), 0, 0, 1, weight*float64(ways)/float64(t[from].size))
		}
	}
	return wins
}

// without is the supply after one card of a strength has been drawn from a source.
func (t tieBreak) without(from, strength int) tieBreak {
	t[from].ways[strength]--
	t[from].size--
	t[from].left--
	return t
}

// tieRound is a round of draws, in which the strength of our own card is known.
type tieRound struct {
	place, tied, strength int
	before                *tieBreak
}

// winsFrom is the chance of winning, once the participants before next have drawn. Each of the rest must draw lower
// than our own card or equal to it. equals counts those who have matched it so far, with ourselves, and ahead counts
// those of them who draw before us.
func (r *tieRound) winsFrom(t tieBreak, next, ahead, equals int, weight float64) float64 {
	switch next {
	case r.tied:
		return t.round(ahead, equals, weight)
	case r.place:
		return r.winsFrom(t, next+1, ahead, equals, weight)
	}
	from := r.before.source(next)
	source := &t[from]
	lower := -source.lower
	for _, ways := range source.ways[:r.strength] {
		lower += ways
	}
	each := weight / float64(source.size-source.lower)
	wins := 0.0
	if equal := float64(source.ways[r.strength]); equal > 0 {
		nowAhead := ahead
		if next < r.place {
			nowAhead++
		}
		wins += r.winsFrom(t.without(from, r.strength), next+1, nowAhead, equals+1, each*equal)
	}
	if lower > 0 {
		source.lower++
		source.left--
		wins += r.winsFrom(t, next+1, ahead, equals, each*float64(lower))
	}
	return wins
}
