package power

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KindSwap has the bearer and the target trade a card. Each chooses their own, except that a foe's goes by chance.
const KindSwap = "swap"

func init() {
	addKind(&kind{
		word: KindSwap, order: 90, label: "Swap a card", hint: "Each chooses their own, but a foe’s goes by chance.",
		meantFor:  friends,
		senseless: func(w wording) string { return cmp.Or(needsOwnHand(w), needsAnother(w)) },
		describe:  func(w wording) string { return "trade a card with " + w.whom() },
		unfit: func(c call) string {
			if c.target.ID == c.bearer.ID {
				return "A trade needs someone other than %s."
			}
			if !c.bearer.Up || c.bearer.Cards == 0 {
				return "There is no card in hand to trade with %s."
			}
			return needsCards(c)
		},
		apply: applySwap,
		worth: func(c call) float64 {
			// A poor card goes for an average one, but an ally's gain is the other's loss, unless it suits them.
			if c.isOnAlly() {
				return 0.4 * c.host.CardWorth(c.target.ID, card.None)
			}
			return c.host.CardWorth(c.bearer.ID, card.None)
		},
		reason: "%[1]s trades a poor card with %[2]s.",
	})
}

func applySwap(c call) {
	trade := &c.use.Trade
	own := c.host.Hand(c.bearer.ID)
	theirs := c.host.Hand(c.target.ID)
	c.takeNamedOwn()
	if !c.pick(c.bearer.ID, &trade.Own) {
		return
	}
	if !c.isOnAlly() {
		trade.Theirs = c.env.Chance.Pick(*theirs) + 1
	} else if !c.pick(c.target.ID, &trade.Theirs) {
		return
	}
	given := own.Take(trade.Own - 1)
	taken := theirs.Take(trade.Theirs - 1)
	own.Add(taken)
	theirs.Add(given)
	if c.env.Real != nil && given == card.Unnamed && taken == card.Unnamed {
		line := "%v and %v: trade a card"
		if !c.isOnAlly() {
			line = "%v: trade a card for one of %v’s, picked at random"
		}
		c.env.Real.Instruct(engine.Say(line, c.strong(c.bearer.ID), c.strong(c.target.ID)))
	}
	if c.env.Logging() {
		cards := engine.Secret(engine.Say("%v for %v", taken, given), "a card", c.bearer.ID, c.target.ID)
		c.report("%v trades %v with %v", cards, c.strong(c.bearer.ID))
	}
}
