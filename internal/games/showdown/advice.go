package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// order ranks cards by present value, with suits in a fixed order among equals.
func (s *State) order(a, b card.Card) int {
	return cmp.Or(cmp.Compare(s.strength(a), s.strength(b)), cmp.Compare(a, b))
}

func (s *State) sorted(pile card.Pile) card.Pile {
	return slices.SortedFunc(slices.Values(pile), s.order)
}

func (s *State) bestPlayable(c *Character, pile card.Pile) card.Card {
	best := card.None
	for _, held := range pile {
		if !c.blocked(held) && cmp.Or(s.worth(held)-s.worth(best), s.order(held, best)) > 0 {
			best = held
		}
	}
	return best
}

func (s *State) cheapestResistance(c *Character) card.Card {
	cheapest, threshold := card.None, s.threshold(c.ID, Poison)
	for _, held := range c.Hand {
		if !c.blocked(held) && s.value(held) > threshold && (cheapest == card.None || s.order(held, cheapest) < 0) {
			cheapest = held
		}
	}
	return cheapest
}

// wouldBlock is how many more of a character's cards a new wound would block.
func (c *Character) wouldBlock(wound card.Card) int {
	n := 0
	for _, hand := range [...]card.Pile{c.Hand, c.Other} {
		for _, held := range hand {
			if held.Rank() == wound.Rank() && !c.blocked(held) {
				n++
			}
		}
	}
	return n
}

// mildestWound is the face-up health card that would cost least: a rank already blocked, or else a low one not held.
func (s *State) mildestWound(c *Character) card.Card {
	cost := func(wound card.Card) int {
		if c.blocked(wound) {
			return 0
		}
		return min(s.value(wound), aceValue) + topValue*c.wouldBlock(wound)
	}
	return slices.MinFunc(c.FaceUp, func(a, b card.Card) int { return cmp.Compare(cost(a), cost(b)) })
}

// excess is the cards over the hand limit that are best lost: blocked ones, then the lowest.
func (s *State) excess(c *Character) card.Pile { return s.cheapest(c, len(c.Hand)-handLimit) }

// cheapest is the cards of a hand that would be missed least.
func (s *State) cheapest(c *Character, n int) card.Pile {
	worst := s.sorted(c.Hand)
	slices.SortStableFunc(worst, func(a, b card.Card) int { return firstIf(c.blocked(a), c.blocked(b)) })
	return worst[:n]
}

// firstIf sorts the things for which something is true before the rest.
func firstIf(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// targetsFor lists every other living character: enemies who are on their feet first, the most hurt of them leading.
func (s *State) targetsFor(c *Character) []engine.ID {
	ids := s.ids(func(other *Character) bool { return other.alive() && other != c })
	slices.SortStableFunc(ids, func(x, y engine.ID) int {
		a, b := s.character(x), s.character(y)
		return cmp.Or(firstIf(!s.allies(c, a), !s.allies(c, b)), firstIf(a.standing(), b.standing()),
			cmp.Compare(a.hitsLeft(), b.hitsLeft()))
	})
	return ids
}

// worthPrayingFor is the party on a Priest's side whom a prayer would help most, or nil. It uses public facts alone.
func (s *State) worthPrayingFor(priest *Character) *Party {
	var best *Party
	supply, gain := s.supplyFor(engine.Viewer{}), negligible
	for i := range s.Action.Parties {
		p := &s.Action.Parties[i]
		if p.Counts == card.None || !s.rootsFor(priest, p) {
			continue
		}
		now := s.chanceWith(p, p.Counts, supply)
		if now > 1-negligible {
			return nil
		}
		if more := s.chanceAfterPrayer(p, supply) - now; more > gain {
			best, gain = p, more
		}
	}
	return best
}

// rootsFor is whether a party is on a Priest's side. A Priest who takes part is against any ally on the other side of it.
func (s *State) rootsFor(priest *Character, p *Party) bool {
	own, actor := s.Action.party(priest.ID), s.Action.actor()
	if own != nil && (own == actor) != (p == actor) {
		return false
	}
	return s.allies(priest, s.holder(p.Who))
}

// usualTarget is the chart's entry nearest to an everyday task.
func (r *Rules) usualTarget() int {
	const everyday = 15
	if len(r.content.Chart) == 0 {
		return everyday
	}
	distance := func(rung Rung) int { return max(rung.Target-everyday, everyday-rung.Target) }
	return slices.MinFunc(r.content.Chart, func(a, b Rung) int { return distance(a) - distance(b) }).Target
}
