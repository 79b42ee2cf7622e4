package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Exact chances, found by visiting every value that each flip could have.

// pool is the cards that a flip could be, as far as one viewer knows.
type pool struct {
	cards card.Counts
	worth byValue
	size  int
	state *State
	// left is how many flips come from these cards. Later ones come from the next pool, if there is one.
	left int
	next *pool
	// name completes "3 of the 20 …".
	name string
}

// mostFlips is how many flips any odds look ahead: a monster's, its trump flip and the defender's.
const mostFlips = 3

func (s *State) poolOf(cards card.Counts) *pool {
	p := &pool{cards: cards, state: s}
	for c := card.Card(1); c <= card.PackSize; c++ {
		p.worth[s.value(c)] += cards[c]
		p.size += cards[c]
	}
	return p
}

// unseenBy counts the cards that a viewer cannot see. It is engine.Unseen without that function's allocation.
func (s *State) unseenBy(viewer engine.Viewer) card.Counts {
	if s.Real != nil {
		return s.RealUnseen()
	}
	unseen := s.Deck.Undiscarded()
	s.Piles(func(pile *card.Pile, seenBy engine.ID) {
		if len(*pile) > 0 && viewer.CanSee(seenBy) {
			unseen.Add(*pile, -1)
		}
	})
	return unseen
}

// flipPool is the viewer's unseen cards, followed by what takes their place if the deck runs out (D2, D3).
func (s *State) flipPool(viewer engine.Viewer) *pool {
	unseen := s.unseenBy(viewer)
	var first *pool
	link := &first
	supply := s.Deck.Supply(unseen)
	for i := range supply.Place(mostFlips-1) + 1 {
		p := s.poolOf(supply[i].Cards)
		p.left, p.name = supply[i].Left, supply[i].Name
		*link = p
		link = &p.next
	}
	return first
}

// source is the pool that the next flip comes from.
func (p *pool) source() *pool {
	for p.left == 0 && p.next != nil {
		p = p.next
	}
	return p
}

// flip visits each value that a flip can have, with that card out of the pool. A flip that is not made is worth 0.
func (p *pool) flip(made bool, weight float64, then func(value int, weight float64)) {
	if !made {
		then(0, weight)
		return
	}
	from := p.source()
	for value, ways := range from.worth {
		from.take(value, ways, weight, func(weight float64) { then(value, weight) })
	}
}

// flipSuited is like flip, but also says whether the card is of a suit. It must come before any other flip.
func (p *pool) flipSuited(suit card.Suit, then func(value int, suited bool, weight float64)) {
	p = p.source()
	for rank := card.Ace; rank <= card.King; rank++ {
		value := p.state.value(card.Of(rank, card.Clubs))
		suited := 0
		if suit != card.NoSuit {
			suited = p.cards[card.Of(rank, suit)]
		}
		p.take(value, suited, 1, func(weight float64) { then(value, true, weight) })
		p.take(value, p.worth[value]-suited, 1, func(weight float64) { then(value, false, weight) })
	}
}

// take calls a function with one card of a value out of the pool, and with the weight scaled by that card's chance.
func (p *pool) take(value, ways int, weight float64, then func(weight float64)) {
	if ways == 0 {
		return
	}
	weight *= float64(ways) / float64(p.size)
	p.worth[value]--
	p.size--
	p.left--
	then(weight)
	p.worth[value]++
	p.size++
	p.left++
}

func (p *pool) atLeast(value int) int { return p.worth.atLeast(value) }

// atLeast counts the cards that are worth some value or more.
func (counts *byValue) atLeast(value int) int {
	total := 0
	for v, n := range counts {
		if v >= value {
			total += n
		}
	}
	return total
}

// A chance adds up both outcomes, so that rounding can never make a likely thing look certain, or the other way round.
type chance struct{ yes, no float64 }

func (c *chance) add(happens bool, weight float64) {
	if happens {
		c.yes += weight
	} else {
		c.no += weight
	}
}

func (c chance) odds() engine.Odds {
	switch {
	case c.yes == 0:
		return engine.OddsOf(0, 1)
	case c.no == 0:
		return engine.OddsOf(1, 1)
	}
	return engine.Uncertain(c.yes)
}

func (p *pool) toExceed(t *Total, difficulty int) (c chance) {
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) {
		c.add(p.state.totalWithFlip(t, flip) > difficulty, w)
	})
	return c
}

// toBeatFlip is the chance against the GM's flip, or in piety with a trump against the higher of two.
func (p *pool) toBeatFlip(k actionKind, t *Total) (c chance) {
	// A trump flip bears on whether a spell's card burns only by taking the last card of a pile.
	extraMatters := k != kindCast || p.source().left == 1
	p.flip(t.awaitsTrump() && extraMatters, 1, func(extra int, w float64) {
		least, most := p.state.flipsBeaten(k, t, extra)
		from := p.source()
		wins := 0
		for gm, ways := range from.worth[:] {
			if k.isPiety() {
				gm = max(gm, extra)
			}
			if gm >= least && gm <= most {
				wins += ways
			}
		}
		c.add(true, w*float64(wins)/float64(from.size))
		c.add(false, w*float64(from.size-wins)/float64(from.size))
	})
	return c
}

// hitOdds is how many hits an attack could take from a monster.
type hitOdds struct {
	atLeastOne   chance
	expected     float64
	fewest, most int
}

func (p *pool) toHit(t *Total, monster *Character) hitOdds {
	odds := hitOdds{fewest: monster.Hits}
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) {
		hits := p.state.hitsOn(monster, p.state.totalWithFlip(t, flip))
		odds.atLeastOne.add(hits > 0, w)
		odds.expected += w * float64(hits)
		odds.fewest = min(odds.fewest, hits)
		odds.most = max(odds.most, hits)
	})
	return odds
}

// toWound is the chance of beating a defence made with the highest card of a random hand, and no trump flip.
func (p *pool) toWound(t *Total, handSize, bonus int) (c chance) {
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) {
		total := p.state.totalWithFlip(t, flip)
		if total <= max(bonus, 0) {
			c.add(false, w)
			return
		}
		low := p.size - p.atLeast(total-bonus)
		allLow := 1.0
		for i := range min(handSize, p.size) {
			allLow *= float64(max(low-i, 0)) / float64(p.size-i)
		}
		c.add(true, w*allLow)
		c.add(false, w*(1-allLow))
	})
	return c
}

// blows visits each blow that the attack in progress could land on a defence, if nobody reacts.
func (p *pool) blows(defence *Total, visit func(blow int, weight float64)) {
	s, a := p.state, &p.state.Action
	against := func(attack int, w float64) {
		p.flip(defence.awaitsTrump(), w, func(flip int, w float64) {
			visit(max(attack-s.totalWithFlip(defence, flip), 0), w)
		})
	}
	switch known := s.attackTotal(); {
	case a.Kind == kindAttackOnCharacter:
		p.flip(a.Offence.awaitsTrump(), 1, func(flip int, w float64) {
			against(s.totalWithFlip(&a.Offence, flip), w)
		})
	case len(a.Flips) > 0:
		against(known, 1)
	default:
		p.flipSuited(s.actor().trump(), func(first int, trump bool, w float64) {
			p.flip(trump, w, func(second int, w float64) { against(known+first+second, w) })
		})
	}
}

// toHold gives the chance that a defence takes no damage, and the damage expected with the cheapest payments.
func (p *pool) toHold(defence *Total, defender *Character) (c chance, damage float64) {
	var weights []float64
	p.blows(defence, func(blow int, w float64) {
		c.add(blow == 0, w)
		weights = append(weights, make([]float64, max(blow+1-len(weights), 0))...)
		weights[blow] += w
	})
	var after Character
	var discards card.Pile
	for blow, w := range weights {
		if blow > 0 && w > 0 {
			after.copyFrom(defender)
			lost := p.state.takeLoss(&after, p.state.cheapestPayment(defender, blow), blow, &discards)
			damage += w * float64(lost.damage())
			discards = discards[:0]
		}
	}
	return c, damage
}

// afterPaying is a copy of a character as a payment would leave them.
func (s *State) afterPaying(c *Character, cards card.Pile, blow int) *Character {
	after := &Character{}
	after.copyFrom(c)
	s.takeLoss(after, cards, blow, &card.Pile{})
	return after
}
