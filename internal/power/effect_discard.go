package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindDiscard takes cards from a hand by chance. In Four Suits they are spent.
const KindDiscard = "discard"

func init() {
	addKind(&kind{
		word: KindDiscard, order: 80, label: "Force a discard", hint: "The target loses cards by chance.",
		params:    []param{amountParam(MaxCost, "cards")},
		defaults:  Effect{Amount: 1},
		meantFor:  enemies,
		senseless: needsTargetWithHand,
		describe: func(w wording) string {
			lose := fmt.Sprintf(choose(w.Game, "spend %s by chance", "discard %s by chance"), text.SomeCards(w.effect.Amount))
			return w.selfOr(lose, "make %s "+lose)
		},
		unfit: needsCards,
		apply: func(c call) { c.host.Discard(c.target.ID, min(c.effect.Amount, c.target.Cards), c.env) },
		worth: func(c call) float64 {
			return c.forTarget(-float64(min(c.effect.Amount, c.target.Cards)) * c.host.CardWorth(c.target.ID, card.None))
		},
		reason: "%[1]s leaves %[2]s with fewer cards.",
	})
}
