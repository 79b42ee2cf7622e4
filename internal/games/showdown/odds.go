// This file holds the arithmetic that all chances share. An engine.Supply is where flips come from: the unseen cards
// while the deck lasts, then the discards, then a new pack (D3).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// negligible is the rounding error of adding chances up.
const negligible = 1e-12

// oddsOf rounds a chance that is within rounding error of 0 or 1 to a certainty.
func oddsOf(chance float64) engine.Odds {
	switch {
	case chance < negligible:
		return engine.OddsOf(0, 1)
	case chance > 1-negligible:
		return engine.OddsOf(1, 1)
	}
	return engine.Uncertain(chance)
}

// supplyFor is where flips come from, as far as a viewer knows.
func (s *State) supplyFor(viewer engine.Viewer) *engine.Supply {
	return new(s.Deck.Supply(engine.Unseen(s, viewer)))
}

// average is the mean of a chance over every card of a pool. Each card is taken out of the pool while its chance is
// worked out.
func average(pool *card.Counts, chance func(card.Card) float64) float64 {
	sum := 0.0
	total := pool.Total()
	for c := card.Card(1); c <= card.PackSize; c++ {
		if copies := pool[c]; copies > 0 {
			pool[c]--
			sum += float64(copies) / float64(total) * chance(c)
			pool[c]++
		}
	}
	return sum
}

// afterFlip is the mean of a chance over every card that the next flip could be. Each is taken out of the supply
// meanwhile.
func afterFlip(supply *engine.Supply, chance func(card.Card) float64) float64 {
	from := supply.Next()
	from.Left--
	mean := average(&from.Cards, chance)
	from.Left++
	return mean
}

// fractionOf is the fraction of a pool's cards that pass a test.
func fractionOf(pool *card.Counts, test func(card.Card) bool) float64 {
	return float64(pool.Where(test)) / float64(max(pool.Total(), 1))
}

// noneOf is the chance that a hand, dealt from a pool, misses every one of some of its cards. All three are numbers of
// cards.
func noneOf(some, pool, hand int) float64 {
	chance := 1.0
	for i := range min(hand, pool) {
		chance *= float64(max(pool-some-i, 0)) / float64(pool-i)
	}
	return chance
}

// chanceIf is 1 for true and 0 for false.
func chanceIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// flipAbove is the chance that the next flip adds more than a number.
func (s *State) flipAbove(n int, supply *engine.Supply) float64 {
	return fractionOf(&supply.Next().Cards, func(flip card.Card) bool { return s.sumValue(flip) > n })
}

// chanceWithCard is a participant's chance of winning after the reveal, if a given card counted as theirs.
func (s *State) chanceWithCard(own *Participant, given card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	cardOf := func(p *Participant) card.Card {
		if p == own {
			return given
		}
		return p.Effective
	}
	switch {
	case a.Kind == actionTest:
		return s.flipAbove(a.Target-a.totalBonus(own)-s.sumValue(given), supply)
	case a.Kind == actionOpposedTest && own == a.actor():
		return s.opposedActorChance(cardOf, supply)
	case a.Kind == actionOpposedTest:
		return 1 - s.opposedActorChance(cardOf, supply)
	case s.shieldStops(cardOf(a.actor())):
		return chanceIf(own != a.actor())
	}
	ownStrength := s.strengthWithBonus(given, own.Bonus)
	tied, place := 0, 0
	for i := range a.Participants {
		p := &a.Participants[i]
		if p == own {
			place = tied
		}
		switch strength := s.strengthWithBonus(cardOf(p), p.Bonus); {
		case strength > ownStrength:
			return 0
		case strength == ownStrength:
			tied++
		}
	}
	return s.tieBreakChance(place, tied, supply)
}
