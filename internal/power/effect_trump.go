package power

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KindTrump makes trump the suit of the first card paid.
const KindTrump = "trump"

func init() {
	addKind(&kind{
		word: KindTrump, order: 180, label: "Change trump", hint: "To the suit of the first card paid.",
		onlyIn: Showdown,
		senseless: func(w wording) string {
			if w.power.Cost.Cards == 0 {
				return "trump becomes the suit of the first card paid, so the power must cost a card"
			}
			return ""
		},
		describe: func(wording) string { return "change trump to the suit paid" },
		apply: func(c call) {
			if len(c.use.Paid) == 0 {
				return
			}
			suit := c.use.Paid[0].Suit()
			c.host.(ShowdownHost).SetTrump(suit)
			if c.env.Logging() {
				c.report("%v makes %v trump", engine.Strong(suit.Symbol()+" "+suit.Name()))
			}
		},
		// Those who hold the old trump lose a little by it.
		worth:  func(c call) float64 { return 0.2 * c.host.CardWorth(c.bearer.ID, card.None) },
		reason: "With %[1]s, %[2]s picks the trump suit.",
	})
}
