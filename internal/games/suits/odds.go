package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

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
	p := &pool{}
	p.cards, p.state = cards, s
	for c := card.Card(1); c <= card.PackSize; c++ {
		p.worth[s.value(c)] += cards[c]
		p.size += cards[c]
	}
	return p
}

// unseenBy is engine.Unseen, whose counts would go to the heap.
func (s *State) unseenBy(viewer engine.Viewer) card.Counts {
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

// flipSuited is a first flip whose suit matters.
func (p *pool) flipSuited(suit card.Suit, then func(value int, suited bool, weight float64)) {
	p = p.source()
	for rank := card.Ace; rank <= card.King; rank++ {
		value, suited := p.state.value(card.Of(rank, card.Clubs)), 0
		if suit != card.NoSuit {
			suited = p.cards[card.Of(rank, suit)]
		}
		p.take(value, suited, 1, func(weight float64) { then(value, true, weight) })
		p.take(value, p.worth[value]-suited, 1, func(weight float64) { then(value, false, weight) })
	}
}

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

func (p *pool) atLeast(value int) int {
	ways := 0
	for v, n := range p.worth {
		ways += either(v >= value, n, 0)
	}
	return ways
}

// chance keeps both outcomes, so that certainty is never an accident of rounding.
type chance struct{ yes, no float64 }

func (c *chance) add(happens bool, weight float64) { *either(happens, &c.yes, &c.no) += weight }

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
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) { c.add(p.state.totalWithFlip(t, flip) > difficulty, w) })
	return c
}

// toBeatFlip is the chance against the GM's flip, or in piety with a trump the higher of two.
func (p *pool) toBeatFlip(k actionKind, t *Total) (c chance) {
	pious := k == kindHeal || k == kindPray
	// A trump flip bears on whether a spell's card burns only by taking the last card of a pile.
	p.flip(t.awaitsTrump() && (k != kindCast || p.source().left == 1), 1, func(extra int, w float64) {
		least, most := p.state.flipsBeaten(k, t, extra)
		floor, wins := either(pious, extra, 0), 0
		from := p.source()
		for gm, ways := range from.worth[:] {
			if gm = max(gm, floor); gm >= least && gm <= most {
				wins += ways
			}
		}
		c.add(true, w*float64(wins)/float64(from.size))
		c.add(false, w*float64(from.size-wins)/float64(from.size))
	})
	return c
}

// toHit gives the chance of any hit on a monster, the hits expected, and the fewest and most.
func (p *pool) toHit(t *Total, monster *Character) (c chance, expected float64, fewest, most int) {
	fewest = monster.Hits
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) {
		hits := p.state.hitsOn(monster, p.state.totalWithFlip(t, flip))
		c.add(hits > 0, w)
		expected, fewest, most = expected+w*float64(hits), min(fewest, hits), max(most, hits)
	})
	return c, expected, fewest, most
}

// toWound is the chance of beating a defence made with the highest card of a random hand, and no trump flip.
func (p *pool) toWound(t *Total, handSize, bonus int) (c chance) {
	p.flip(t.awaitsTrump(), 1, func(flip int, w float64) {
		total := p.state.totalWithFlip(t, flip)
		low, allLow := p.size-p.atLeast(total-bonus), either(total > max(bonus, 0), 1.0, 0)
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
		p.flip(defence.awaitsTrump(), w, func(flip int, w float64) { visit(max(attack-s.totalWithFlip(defence, flip), 0), w) })
	}
	switch known := s.attackTotal(); {
	case a.Kind == kindAttackOnCharacter:
		p.flip(a.Offence.awaitsTrump(), 1, func(flip int, w float64) { against(s.totalWithFlip(&a.Offence, flip), w) })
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
			damage, discards = damage+w*float64(lost.damage()), discards[:0]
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
