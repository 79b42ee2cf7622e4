// This file holds the chances of skill tests and opposed tests (W15, W17).

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// randomHandPasses is the chance that a hand of unseen cards passes a test with its best playable card (W15).
// Dealing the flip first changes no chance, and leaves one question: does the hand hold a card that is enough?
func (s *State) randomHandPasses(c *Character, target int, supply *engine.Supply) float64 {
	pool := supply.Unseen()
	return afterFlip(supply, func(flip card.Card) float64 {
		short := target - s.checkBonus(c) - s.sumValue(flip)
		if short < 0 {
			return 1
		}
		enough := pool.Where(func(held card.Card) bool { return !c.blocked(held) && s.sumValue(held) > short })
		return 1 - noneOf(enough, pool.Total(), len(c.Hand))
	})
}

// opposedChance estimates how often a card wins the opposed test in progress, if each rival plays their best. An
// opposer wins by matching the actor, whatever the other opposers do.
func (s *State) opposedChance(own *Participant, played card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	edge := s.sumValue(played) + a.totalBonus(own)
	if own != a.actor() {
		edge += 1 - a.Modifier
	}
	// sources is the supply, counted by value.
	var sources [len(supply)]valueCounts
	// A wound blocks a rank, so any one card of a value tells whether they all are blocked.
	var examples [topValue + 1]card.Card
	for c := card.Card(1); c <= card.PackSize; c++ {
		examples[s.sumValue(c)] = c
		for i := range supply {
			sources[i][s.sumValue(c)] += supply[i].Cards[c]
		}
	}
	// bestBelow is the chance that no playable card of a hand adds as much as a number.
	bestBelow := func(rival *Character, cards, limit int) float64 {
		reaching, total := 0, 0
		for value, copies := range sources[0] {
			total += copies
			if copies > 0 && value >= limit && !rival.blocked(examples[value]) {
				reaching += copies
			}
		}
		return chanceIf(limit > 0) * noneOf(reaching, total, cards)
	}
	return sources[supply.Place(a.flipsBefore(own))].average(func(mine int) float64 {
		chance := 1.0
		s.eachRival(own, func(rival *Character, place, cards int) {
			if own == a.actor() || rival.ID == a.actor().Who {
				lead := edge + mine - s.checkBonus(rival)
				staysBehind := func(theirs int) float64 { return bestBelow(rival, cards, lead-theirs) }
				chance *= sources[supply.Place(place)].average(staysBehind)
			}
		})
		return chance
	})
}

// valueCounts counts cards by what they add to a sum.
type valueCounts [topValue + 1]int

// average is the mean of a chance over the value of one card, which is taken out of the counts meanwhile.
func (counts *valueCounts) average(chance func(value int) float64) float64 {
	sum := 0.0
	total := 0
	for value, copies := range counts {
		if copies > 0 {
			counts[value]--
			sum += float64(copies) * chance(value)
			counts[value]++
			total += copies
		}
	}
	return sum / float64(max(total, 1))
}

// opposedActorChance is the actor's exact chance in an opposed test whose cards are all known (W17).
func (s *State) opposedActorChance(cardOf func(*Participant) card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	margin := s.sumValue(cardOf(a.actor())) + a.totalBonus(a.actor())
	// The actor's leads are grouped by the source that each opposer flips from.
	var leads [len(supply)][]int
	flips := 1
	for i := 1; i < len(a.Participants); i++ {
		if c := cardOf(&a.Participants[i]); c != card.None {
			from := supply.Place(flips)
			leads[from] = append(leads[from], margin-s.sumValue(c)-a.Participants[i].Bonus)
			flips++
		}
	}
	// With many Priests at a table this runs thousands of times, so each source is counted once, by value.
	var below [len(supply)]flipsBelow
	first := supply.Place(0)
	for from := first; from <= supply.Place(flips-1); from++ {
		slices.Sort(leads[from])
		below[from] = s.countFlips(&supply[from].Cards)
	}
	total := 0.0
	for flip := range topValue + 1 {
		chance := below[first].chanceOf(flip)
		for from := first; from < len(supply) && chance > 0; from++ {
			chance *= below[from].keepLeads(leads[from], flip, from == first)
		}
		total += chance
	}
	return total
}

// flipsBelow is how many cards of a pool add less than each number.
type flipsBelow [topValue + 2]int

func (s *State) countFlips(pool *card.Counts) (below flipsBelow) {
	for c := card.Card(1); c <= card.PackSize; c++ {
		below[s.sumValue(c)+1] += pool[c]
	}
	for value := range topValue + 1 {
		below[value+1] += below[value]
	}
	return below
}

func (below *flipsBelow) total() int { return below[topValue+1] }

// chanceOf is the chance that one flip has a value.
func (below *flipsBelow) chanceOf(flip int) float64 {
	return float64(below[flip+1]-below[flip]) / float64(max(below.total(), 1))
}

// keepLeads is the chance that no opposer's flip makes up the actor's lead over them. shared is set when the actor's
// flip came from the same cards. The leads must run from the smallest up, so that a flip which is low enough for one
// is low enough for the next.
func (below *flipsBelow) keepLeads(leads []int, flip int, shared bool) float64 {
	chance := 1.0
	total := below.total()
	if shared {
		total--
	}
	for used, lead := range leads {
		low := below[min(max(lead+flip, 0), topValue+1)] - used
		if shared && lead > 0 {
			low-- // the actor's flip would have been one
		}
		if low <= 0 {
			return 0
		}
		chance *= float64(low) / float64(total-used)
	}
	return chance
}
