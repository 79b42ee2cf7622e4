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

// afterFlip is the mean of a chance over the next flip, which is out of the supply while it is judged.
func afterFlip(supply *engine.Supply, chance func(card.Card) float64) float64 {
	from := supply.Next()
	from.Left--
	mean := average(&from.Cards, chance)
	from.Left++
	return mean
}

// flipAbove is the chance that the next flip adds more than a number.
func (s *State) flipAbove(n int, supply *engine.Supply) float64 {
	return share(&supply.Next().Cards, func(flip card.Card) bool { return s.sumValue(flip) > n })
}

// randomHandPasses is the chance that a hand of unseen cards passes a test with its best playable card (W15).
// Dealing the flip first changes no chance, and leaves one question: does the hand hold a card that is enough?
func (s *State) randomHandPasses(c *Character, target int, supply *engine.Supply) float64 {
	pool := supply.Unseen()
	return afterFlip(supply, func(flip card.Card) float64 {
		short := target - c.Bonus(engine.ToChecks) - s.sumValue(flip)
		if short < 0 {
			return 1
		}
		enough := pool.Where(func(held card.Card) bool { return !c.blocked(held) && s.sumValue(held) > short })
		return 1 - noneOf(enough, pool.Total(), len(c.Hand))
	})
}

// beatsBestOf is the chance that a card wins against the best playable card of a hand of unseen cards.
// The edge is by how much its bonus is above the rival's. Its player has a place, 0 or 1, in drawing to break a tie.
func (s *State) beatsBestOf(played card.Card, edge, place int, rival *Character, hand int, supply *engine.Supply) float64 {
	pool := supply.Unseen()
	allBelow := func(strength int) float64 {
		reaching := pool.Where(func(held card.Card) bool { return !rival.blocked(held) && s.strength(held) >= strength })
		return noneOf(reaching, pool.Total(), hand)
	}
	against := func(flips *engine.Supply) float64 {
		outright := allBelow(s.might(played, edge))
		tie := allBelow(s.might(played, edge)+1) - outright
		if tie < negligible {
			return outright
		}
		return outright + tie*s.tieBreakChance(place, 2, flips)
	}
	if supply[0].Left != 1 {
		return against(supply)
	}
	// The deck's last card meets a discard, and what the hand holds bears on which card it is.
	return average(pool, func(last card.Card) float64 {
		flips := *supply
		flips[0].Cards = card.Counts{}
		flips[0].Cards[last] = 1
		return against(&flips)
	})
}

// attackChance is for whoever's turn it is.
func (s *State) attackChance(played card.Card, target *Character, supply *engine.Supply) float64 {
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
	return s.beatsBestOf(played, edge, 0, target, len(target.Hand), supply)
}

// defenceChance takes the attack to be any unseen card that the attacker could play.
func (s *State) defenceChance(played card.Card, supply *engine.Supply) float64 {
	attacker := s.holder(s.Action.actor().Who)
	playable := share(supply.Unseen(), func(attack card.Card) bool { return !attacker.blocked(attack) })
	defence := s.might(played, s.Action.defender().Bonus-s.Action.actor().Bonus)
	wins := average(supply.Unseen(), func(attack card.Card) float64 {
		switch {
		case attacker.blocked(attack):
			return 0
		case !s.shieldStops(attack) && s.strength(attack) == defence:
			return s.tieBreakChance(1, 2, supply)
		}
		return certain(s.shieldStops(attack) || defence > s.strength(attack))
	})
	return wins / max(playable, negligible)
}

// rivals calls a function for each other party who has played or yet may, with how many of those and the own party
// come before them, and how many cards they choose from.
func (s *State) rivals(own *Party, visit func(rival *Character, place, cards int)) {
	for i := range s.Action.Parties {
		if p := &s.Action.Parties[i]; p != own && !p.NoCard {
			rival := s.holder(p.Who)
			visit(rival, s.Action.place(p), len(rival.Hand)+len(p.Played))
		}
	}
}

// place is how many parties would flip before one.
func (a *Action) place(own *Party) int {
	place := 0
	for i := 0; &a.Parties[i] != own; i++ {
		if i == 0 || !a.Parties[i].NoCard {
			place++
		}
	}
	return place
}

// contestChance is an estimate, in that it deals each rival's hand from all the unseen cards.
func (s *State) contestChance(own *Party, played card.Card, supply *engine.Supply) float64 {
	chance := 1.0
	s.rivals(own, func(rival *Character, place, cards int) {
		order := 0
		if place < s.Action.place(own) {
			order = 1
		}
		chance *= s.beatsBestOf(played, own.Bonus-rival.Bonus(engine.ToChecks), order, rival, cards, supply)
	})
	return chance
}

// byValue counts cards by what they add to a sum.
type byValue [topValue + 1]int

// opposedChance estimates how often a card comes out on top if each rival plays their best.
// An opposer is on top by matching the actor, whatever the other opposers do.
func (s *State) opposedChance(own *Party, played card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	edge := s.sumValue(played) + a.added(own)
	if own != a.actor() {
		edge += 1 - a.Modifier
	}
	var sources [len(supply)]byValue
	// A wound blocks a rank, so any one card of a value tells whether they all are blocked.
	var examples [topValue + 1]card.Card
	for c := card.Card(1); c <= card.PackSize; c++ {
		examples[s.sumValue(c)] = c
		for i := range supply {
			sources[i][s.sumValue(c)] += supply[i].Cards[c]
		}
	}
	// bestBelow is the chance that no playable card of a hand adds as much as a number.
	bestBelow := func(rival *Character, cards, room int) float64 {
		reaching, total := 0, 0
		for value, copies := range sources[0] {
			total += copies
			if copies > 0 && value >= room && !rival.blocked(examples[value]) {
				reaching += copies
			}
		}
		return certain(room > 0) * noneOf(reaching, total, cards)
	}
	return sources[supply.Place(a.place(own))].average(func(mine int) float64 {
		chance := 1.0
		s.rivals(own, func(rival *Character, place, cards int) {
			if own == a.actor() || rival.ID == a.actor().Who {
				lead := edge + mine - rival.Bonus(engine.ToChecks)
				chance *= sources[supply.Place(place)].average(func(theirs int) float64 { return bestBelow(rival, cards, lead-theirs) })
			}
		})
		return chance
	})
}

// average is the mean of a chance over the value of one card, which is taken out while it is judged.
func (counts *byValue) average(chance func(value int) float64) float64 {
	sum, total := 0.0, 0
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

// chanceWith is a party's chance after the reveal, if a given card stands for them.
func (s *State) chanceWith(own *Party, stands card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	counts := func(p *Party) card.Card {
		if p == own {
			return stands
		}
		return p.Counts
	}
	switch {
	case a.Kind == kindTest:
		return s.flipAbove(a.Target-a.added(own)-s.sumValue(stands), supply)
	case a.Kind == kindOpposed && own == a.actor():
		return s.actorOutflips(counts, supply)
	case a.Kind == kindOpposed:
		return 1 - s.actorOutflips(counts, supply)
	case s.shieldStops(counts(a.actor())):
		return certain(own != a.actor())
	}
	tied, place := 0, 0
	for i := range a.Parties {
		p := &a.Parties[i]
		if p == own {
			place = tied
		}
		switch other := s.might(counts(p), p.Bonus); {
		case other > s.might(stands, own.Bonus):
			return 0
		case other == s.might(stands, own.Bonus):
			tied++
		}
	}
	return s.tieBreakChance(place, tied, supply)
}

// actorOutflips is the exact chance of an opposed test whose cards are known (W17).
func (s *State) actorOutflips(counts func(*Party) card.Card, supply *engine.Supply) float64 {
	a := &s.Action
	margin := s.sumValue(counts(a.actor())) + a.added(a.actor())
	// The actor's leads are grouped by the source that each opposer flips from.
	var leads [len(supply)][]int
	flips := 1
	for i := 1; i < len(a.Parties); i++ {
		if c := counts(&a.Parties[i]); c != card.None {
			from := supply.Place(flips)
			leads[from] = append(leads[from], margin-s.sumValue(c)-a.Parties[i].Bonus)
			flips++
		}
	}
	// A crowd's prayers ask this thousands of times, so each source is counted once, by value.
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

func (below *flipsBelow) chanceOf(flip int) float64 {
	return float64(below[flip+1]-below[flip]) / float64(max(below.total(), 1))
}

// keepLeads is the chance that no opposer's flip makes up the actor's lead over them. Shared is set when the actor's
// flip came from the same cards. Taking the leads from the smallest up, each low enough flip for one is low enough for the next.
func (below *flipsBelow) keepLeads(leads []int, flip int, shared bool) float64 {
	chance, total := 1.0, below.total()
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

func (s *State) chanceAfterPrayer(p *Party, supply *engine.Supply) float64 {
	return afterFlip(supply, func(prayer card.Card) float64 { return s.chanceWith(p, s.higher(p.Counts, prayer), supply) })
}

// stealChance is how often a stake and a flip beat an unseen card (W20).
func (s *State) stealChance(stake card.Card, supply *engine.Supply) float64 {
	return average(supply.Unseen(), func(prize card.Card) float64 {
		return s.flipAbove(s.sumValue(prize)-s.sumValue(stake), supply)
	})
}

// supplyFor is where flips come from, as far as a viewer knows.
func (s *State) supplyFor(viewer engine.Viewer) *engine.Supply {
	return new(s.Deck.Supply(engine.Unseen(s, viewer)))
}

func (v *sight) supply() *engine.Supply { return new(v.Deck.Supply(v.unseen)) }

// supplyFacing is for odds that take a rival's cards to be random ones. A viewer who can see them gets the odds that
// the character would, since the cards left unseen would say nothing of that hand.
func (v *sight) supplyFacing(c *Character, rival engine.ID) *engine.Supply {
	seen := rival != engine.Nobody && v.viewer.CanSee(rival)
	for i := range v.Action.Parties {
		who := v.Action.Parties[i].Who
		seen = seen || who != c.ID && v.viewer.CanSee(who)
	}
	if seen {
		return v.supplyFor(engine.Viewer{Runs: []engine.ID{c.ID}})
	}
	return v.supply()
}
