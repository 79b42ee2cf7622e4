package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// evenRounds is so many tie-breaks that the chance of needing more does not show in any odds.
	evenRounds = 5
	// remote is a chance too small to follow further.
	remote = 1e-5
	// mostFollowed is the largest tie that is worked out, since the work doubles with each party.
	mostFollowed = 4
)

// tieBreakChance is how often one of some tied parties wins the draws of W4, given their place in drawing.
// It is even only while all draw from the same cards, and so not when the deck runs out between them.
func (s *State) tieBreakChance(place, tied int, supply *engine.Supply) float64 {
	if tied == 1 || tied > mostFollowed || supply.Next().Left >= evenRounds*tied {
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

type tieSource struct {
	ways       [2*topValue + 2]int
	size, left int
	// lower counts the cards that have lost in this round of draws. Which they were is not kept for the next.
	lower int
}

// source is where the draw after some others comes from.
func (t *tieBreak) source(earlier int) int {
	from := 0
	for ; from < len(t)-1 && earlier >= t[from].left; from++ {
		earlier -= t[from].left
	}
	return from
}

// round is the chance of reaching a round of draws, which is its weight, and then winning.
func (t tieBreak) round(place, tied int, weight float64) float64 {
	if tied == 1 || weight < remote || t[t.source(0)].left >= evenRounds*tied {
		return weight / float64(tied)
	}
	draws := tieRound{place: place, tied: tied, before: &t}
	for i := range t {
		t[i].lower = 0
	}
	wins, from := 0.0, t.source(place)
	for strength, ways := range t[from].ways {
		if ways > 0 {
			draws.strength = strength
			wins += draws.rival(t.without(from, strength), 0, 0, 1, weight*float64(ways)/float64(t[from].size))
		}
	}
	return wins
}

func (t tieBreak) without(from, strength int) tieBreak {
	t[from].ways[strength]--
	t[from].size--
	t[from].left--
	return t
}

// tieRound is a round of draws in which the own card's strength is known.
type tieRound struct {
	place, tied, strength int
	before                *tieBreak
}

// rival follows the draws from one party on, each lower than the own card or level with it.
// So far some are level, the own party included, and some of those draw ahead of it.
func (r *tieRound) rival(t tieBreak, party, ahead, level int, weight float64) float64 {
	switch party {
	case r.tied:
		return t.round(ahead, level, weight)
	case r.place:
		return r.rival(t, party+1, ahead, level, weight)
	}
	from := r.before.source(party)
	source := &t[from]
	lower := -source.lower
	for _, ways := range source.ways[:r.strength] {
		lower += ways
	}
	each, wins := weight/float64(source.size-source.lower), 0.0
	if equal := float64(source.ways[r.strength]); equal > 0 {
		nowAhead := ahead
		if party < r.place {
			nowAhead++
		}
		wins += r.rival(t.without(from, r.strength), party+1, nowAhead, level+1, each*equal)
	}
	if lower > 0 {
		source.lower++
		source.left--
		wins += r.rival(t, party+1, ahead, level, each*float64(lower))
	}
	return wins
}
