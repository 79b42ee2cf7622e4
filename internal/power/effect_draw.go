package power

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindDraw draws cards in Showdown. In Four Suits it refills spent or burned slots at once.
const KindDraw = "draw"

func init() {
	addKind(&kind{
		word: KindDraw, order: 70, label: "Draw", hint: "More cards in hand, at once.",
		params:           []param{amountParam(MaxCost, "cards")},
		defaults:         Effect{Amount: 1},
		meantFor:         friends,
		defaultsToBearer: true,
		senseless:        needsTargetWithHand,
		describe: func(w wording) string {
			draw := "draw " + text.SomeCards(w.effect.Amount)
			if w.Game == Suits {
				draw = "refill " + text.Count(w.effect.Amount, "spent or burned slot")
			}
			return w.selfOr(draw, "let %s "+draw)
		},
		unfit:  needsHand,
		isIdle: func(c call) bool { return c.drawable() == 0 },
		apply: func(c call) {
			if n := min(c.effect.Amount, c.target.Drawable); n > 0 {
				c.host.Draw(c.target.ID, n, c.env)
			}
		},
		worth: func(c call) float64 {
			return c.forTarget(float64(c.drawable()) * c.host.CardWorth(c.target.ID, card.None))
		},
		reason: "%[1]s puts more cards in the hand of %[2]s.",
	})
}

// drawable is how many cards the target would get, once the bearer has made room by paying.
func (c *call) drawable() int {
	room := c.target.Drawable
	if c.target.ID == c.bearer.ID {
		room += c.power.Cost.Cards
	}
	return min(c.effect.Amount, room)
}
