package power

import "github.com/deckhand-rpg/deckhand/internal/card"

// KindRecall has the bearer trade a card in hand for one of their choice from the discards.
const KindRecall = "recall"

func init() {
	addKind(&kind{
		word: KindRecall, order: 110, label: "Recall a discard", hint: "Trade a card in hand for any of the discards.",
		senseless: needsOwnHand,
		describe:  func(wording) string { return "trade a card in hand for one of the discards" },
		unfit: func(c call) string {
			if len(c.host.Shared().Deck.Discards) == 0 {
				return "There are no discards for %s to take."
			}
			if !c.bearer.Up {
				return notUp
			}
			return needsCards(c)
		},
		apply: applyRecall,
		worth: func(c call) float64 {
			// The card that is given up is the worst in the hand, and so well below an average one.
			best := c.bestOf(c.bearer.ID, c.host.Shared().Deck.Discards)
			return max(c.keepingWorth(c.bearer.ID, best)-0.7*c.host.CardWorth(c.bearer.ID, card.None), 0)
		},
		reason: "%[1]s gets %[2]s a good card from the discards.",
	})
}

func applyRecall(c call) {
	trade := &c.use.Trade
	hand := c.host.Hand(c.bearer.ID)
	discards := &c.host.Shared().Deck.Discards
	c.takeNamedOwn()
	if !discards.Has(trade.Discard) {
		trade.Discard = c.use.takeNamed(*discards)
	}
	if trade.Discard == card.None {
		c.ask(AskRecall, c.bearer.ID)
		return
	}
	if !c.pick(c.bearer.ID, &trade.Own) {
		return
	}
	given := hand.Take(trade.Own - 1)
	discards.Move(hand, trade.Discard)
	discards.Add(given)
	if c.env.Logging() {
		c.report("%v discards %v, and takes %v from the discards", given, trade.Discard)
	}
}
