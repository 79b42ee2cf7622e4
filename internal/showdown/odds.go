package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// negligible is the rounding error of adding chances up.
const negligible = 1e-12

func oddsOf(chance float64) engine.Odds {
	switch {
	case chance < negligible:
		return engine.OddsOf(0, 1)
	case chance > 1-negligible:
		return engine.OddsOf(1, 1)
	}
	return engine.Uncertain(chance)
}

// average is the mean of a chance over one card of a pool, which is out of the pool while it is judged.
func average(pool *card.Counts, chance func(card.Card) float64) float64 {
	sum, total := 0.0, pool.Total()
	for c := card.Card(1); c <= card.PackSize; c++ {
		if copies := pool[c]; copies > 0 {
			pool[c]--
			sum += float64(copies) / float64(total) * chance(c)
			pool[c]++
		}
	}
	return sum
}

func share(pool *card.Counts, test func(card.Card) bool) float64 {
	return float64(pool.Where(test)) / float64(max(pool.Total(), 1))
}

// noneOf is the chance that a hand dealt from a pool holds none of some of its cards.
func noneOf(some, pool, hand int) float64 {
	chance := 1.0
	for i := range min(hand, pool) {
		chance *= float64(max(pool-some-i, 0)) / float64(pool-i)
	}
	return chance
}

func certain(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// flipAbove is the chance that one flip adds more than a number.
func (s *State) flipAbove(n int, pool *card.Counts) float64 {
	return share(pool, func(flip card.Card) bool { return s.sumValue(flip) > n })
}

// randomHandPasses is the chance that a hand dealt from a pool passes a test with its best playable card (W15).
// Dealing the flip first changes no chance, and leaves one question: does the hand hold a card that is enough?
func (s *State) randomHandPasses(c *Character, target int, pool *card.Counts) float64 {
	return average(pool, func(flip card.Card) float64 {
		short := target - c.Bonus(engine.ToChecks) - s.sumValue(flip)
		if short < 0 {
			return 1
		}
		enough := pool.Where(func(held card.Card) bool { return !c.blocked(held) && s.sumValue(held) > short })
		return 1 - noneOf(enough, pool.Total(), len(c.Hand))
	})
}

// beatsBestOf is the chance that a card wins against the best playable card of a hand dealt from a pool.
// The edge is by how much its bonus is above the rival's.
func (s *State) beatsBestOf(played card.Card, edge int, rival *Character, hand int, pool *card.Counts) float64 {
	reaching := func(strength int) int {
		return pool.Where(func(held card.Card) bool { return !rival.blocked(held) && s.strength(held) >= strength })
	}
	outright := noneOf(reaching(s.might(played, edge)), pool.Total(), hand)
	unbeaten := noneOf(reaching(s.might(played, edge)+1), pool.Total(), hand)
	return (outright + unbeaten) / 2 // a tie-break is even
}

// attackChance is for whoever's turn it is.
func (s *State) attackChance(played card.Card, target *Character, pool *card.Counts) float64 {
	switch {
	case s.value(played) < s.threshold(target.ID, Shield):
		return 0
	case !target.standing():
		return 1
	}
	edge := -target.Bonus(engine.ToDefences)
	if attacker := s.current(); attacker != nil {
		edge += attacker.Bonus(engine.ToAttacks)
	}
	return s.beatsBestOf(played, edge, target, len(target.Hand), pool)
}

// defenceChance takes the attack to be any unseen card that the attacker could play.
func (s *State) defenceChance(played card.Card, pool card.Counts) float64 {
	attacker := s.holder(s.Action.actor().Who)
	for c := card.Card(1); c <= card.PackSize; c++ {
		if attacker.blocked(c) {
			pool[c] = 0
		}
	}
	defence := s.might(played, s.Action.defender().Bonus-s.Action.actor().Bonus)
	return average(&pool, func(attack card.Card) float64 {
		if !s.shieldStops(attack) && s.strength(attack) == defence {
			return 0.5
		}
		return certain(s.shieldStops(attack) || defence > s.strength(attack))
	})
}

// rivals calls a function for each other party who has played or yet may, with how many cards they choose from.
func (s *State) rivals(own *Party, visit func(rival *Character, cards int)) {
	for i := range s.Action.Parties {
		if p := &s.Action.Parties[i]; p != own && !p.NoCard {
			rival := s.holder(p.Who)
			visit(rival, len(rival.Hand)+len(p.Played))
		}
	}
}

// contestChance is an estimate, in that it deals each rival's hand from the whole pool.
func (s *State) contestChance(own *Party, played card.Card, pool *card.Counts) float64 {
	chance := 1.0
	s.rivals(own, func(rival *Character, cards int) {
		chance *= s.beatsBestOf(played, own.Bonus-rival.Bonus(engine.ToChecks), rival, cards, pool)
	})
	return chance
}

// opposedChance estimates how often a card comes out on top if each rival plays their best.
// An opposer is on top by matching the actor, whatever the other opposers do.
func (s *State) opposedChance(own *Party, played card.Card, pool *card.Counts) float64 {
	a := &s.Action
	below := s.countFlips(pool)
	var flips [topValue + 1]float64
	for value := range flips {
		flips[value] = below.chanceOf(value)
	}
	edge := a.added(own)
	if own != a.actor() {
		edge += 1 - a.Modifier
	}
	wins := flips
	s.rivals(own, func(rival *Character, cards int) {
		if own != a.actor() && rival.ID != a.actor().Who {
			return
		}
		var bestBelow [topValue + 2]float64
		for value := range bestBelow {
			reaching := pool.Where(func(held card.Card) bool { return !rival.blocked(held) && s.sumValue(held) >= value })
			bestBelow[value] = noneOf(reaching, pool.Total(), cards)
		}
		for mine := range wins {
			under := 0.0
			for theirs, chance := range flips {
				if room := s.sumValue(played) + mine + edge - rival.Bonus(engine.ToChecks) - theirs; room > 0 {
					under += chance * bestBelow[min(room, topValue+1)]
				}
			}
			wins[mine] *= under
		}
	})
	total := 0.0
	for _, chance := range wins {
		total += chance
	}
	return total
}

// chanceWith is a party's chance after the reveal, if a given card stands for them.
func (s *State) chanceWith(own *Party, stands card.Card, pool *card.Counts) float64 {
	a := &s.Action
	counts := func(p *Party) card.Card {
		if p == own {
			return stands
		}
		return p.Counts
	}
	switch {
	case a.Kind == kindTest:
		return s.flipAbove(a.Target-a.added(own)-s.sumValue(stands), pool)
	case a.Kind == kindOpposed && own == a.actor():
		return s.actorOutflips(counts, pool)
	case a.Kind == kindOpposed:
		return 1 - s.actorOutflips(counts, pool)
	case s.shieldStops(counts(a.actor())):
		return certain(own != a.actor())
	}
	tied := 0
	for i := range a.Parties {
		switch other := s.might(counts(&a.Parties[i]), a.Parties[i].Bonus); {
		case other > s.might(stands, own.Bonus):
			return 0
		case other == s.might(stands, own.Bonus):
			tied++
		}
	}
	return 1 / float64(tied)
}

// actorOutflips is the exact chance of an opposed test whose cards are known (W17).
func (s *State) actorOutflips(counts func(*Party) card.Card, pool *card.Counts) float64 {
	a := &s.Action
	margin := s.sumValue(counts(a.actor())) + a.added(a.actor())
	leads := make([]int, 0, engine.MaxCast)
	for i := 1; i < len(a.Parties); i++ {
		if c := counts(&a.Parties[i]); c != card.None {
			leads = append(leads, margin-s.sumValue(c)-a.Parties[i].Bonus)
		}
	}
	slices.Sort(leads)
	// A crowd's prayers ask this thousands of times, so the pool is counted once, by value.
	below, chance := s.countFlips(pool), 0.0
	for flip := range topValue + 1 {
		if likely := below.chanceOf(flip); likely > 0 {
			chance += likely * below.keepLeads(leads, flip)
		}
	}
	return chance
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

func (below *flipsBelow) chanceOf(flip int) float64 {
	return float64(below[flip+1]-below[flip]) / float64(max(below.total(), 1))
}

// keepLeads is the chance that no opposer's flip makes up the actor's lead over them, once the actor's own flip is out of the pool.
// Taking the leads from the smallest up, each low enough flip for one is low enough for the next.
func (below *flipsBelow) keepLeads(leads []int, flip int) float64 {
	chance := 1.0
	for used, lead := range leads {
		low := below[min(max(lead+flip, 0), topValue+1)] - used
		if lead > 0 {
			low-- // the actor's flip would have been one
		}
		if low <= 0 {
			return 0
		}
		chance *= float64(low) / float64(below.total()-1-used)
	}
	return chance
}

func (s *State) chanceAfterPrayer(p *Party, pool *card.Counts) float64 {
	return average(pool, func(prayer card.Card) float64 { return s.chanceWith(p, s.higher(p.Counts, prayer), pool) })
}

// stealChance is how often a stake and a flip beat a card picked from the pool (W20).
func (s *State) stealChance(stake card.Card, pool *card.Counts) float64 {
	return average(pool, func(prize card.Card) float64 { return s.flipAbove(s.sumValue(prize)-s.sumValue(stake), pool) })
}
