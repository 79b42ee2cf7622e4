package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindDamage deals damage, or takes hits, with no defence.
const KindDamage = "damage"

func init() {
	addKind(&kind{
		word: KindDamage, order: 15, label: "Deal damage",
		hint:     "There is no defence. As an action it is the round’s attack.",
		params:   []param{amountParam(MaxAmount, "damage")},
		defaults: Effect{Amount: 1},
		meantFor: enemies,
		describe: func(w wording) string {
			damage := fmt.Sprintf("%d damage", w.effect.Amount)
			return w.selfOr("take "+damage, "deal "+damage+" to %s")
		},
		apply:  applyDamage,
		worth:  func(c call) float64 { return c.forTarget(-c.harm(c.effect.Amount)) },
		reason: "%[1]s is sure to hurt %[2]s.",
	})
}

func applyDamage(c call) {
	n := min(c.effect.Amount, c.target.Life)
	if c.env.Logging() && c.target.HasHand {
		c.report("%v takes %v damage", n)
	} else if c.env.Logging() {
		c.report("%v loses %v", text.Count(n, "hit"))
	}
	c.host.Hurt(c.target.ID, c.bearer.ID, n, c.env)
	if !c.host.Facts(c.target.ID).Up {
		c.Fall(c.target.ID, c.bearer.ID)
	}
}

// harm is what some damage costs the target's side. A fall also costs it some of the target's attacks.
func (c *call) harm(damage int) float64 {
	harm := float64(min(damage, c.target.Life))
	if c.isOnAlly() {
		harm *= c.target.frailty()
	}
	if damage >= c.target.Life {
		harm += c.host.Threat(c.target.ID) / 2
	}
	return harm
}
