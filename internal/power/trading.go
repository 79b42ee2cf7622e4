package power

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file holds what swaps and recalls share: picking the cards.

// takeNamed takes the first of the command's next two cards that is in a pile, or gives None.
func (u *Use) takeNamed(pile card.Pile) card.Card {
	for i, named := range u.Named[:min(len(u.Named), 2)] {
		if pile.Has(named) {
			return u.Named.Take(i)
		}
	}
	return card.None
}

// takeNamedOwn notes the bearer's card for a trade, if the command named it.
func (c *call) takeNamedOwn() {
	if hand := *c.host.Hand(c.bearer.ID); c.use.Trade.Own == 0 {
		c.use.Trade.Own = slices.Index(hand, c.use.takeNamed(hand)) + 1
	}
}

// pick says whether someone's card for a trade is settled, as it is in a hand of one. If not, it asks for the card.
func (c *call) pick(id engine.ID, place *int) bool {
	held := len(*c.host.Hand(id))
	if held == 1 {
		*place = 1
	}
	if *place >= 1 && *place <= held {
		return true
	}
	c.ask(AskGive, id)
	return false
}

// bestTrade is the card that a bot answers the open question with: the best of the discards, or the worst of its hand.
func (r Runner) bestTrade(id engine.ID) card.Card {
	pile := r.tradedFrom(id)
	if r.Asking == AskRecall {
		return r.bestOf(id, pile)
	}
	worst := pile[0]
	for _, held := range pile {
		if r.keepingWorth(id, held) < r.keepingWorth(id, worst) {
			worst = held
		}
	}
	return worst
}

// bestOf takes a pile that is not empty.
func (r Runner) bestOf(id engine.ID, pile card.Pile) card.Card {
	best := pile[0]
	most := r.keepingWorth(id, best)
	for _, c := range pile {
		if worth := r.keepingWorth(id, c); worth > most {
			best, most = c, worth
		}
	}
	return best
}

func (r Runner) keepingWorth(id engine.ID, c card.Card) float64 {
	if r.host.IsBlocked(id, c) {
		return 0
	}
	return r.host.CardWorth(id, c)
}
