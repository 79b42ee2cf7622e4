package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KindWeaken lowers all of a character's totals, or a monster's toughness.
const KindWeaken = "weaken"

func init() {
	addKind(&kind{
		word: KindWeaken, order: 40, label: "Weaken", hint: "Lowers attacks, defences and checks, or a monster’s toughness.",
		params:    []param{bonusAmountParam, bonusRoundsParam, bonusOnceParam},
		defaults:  Effect{Amount: usualBonus},
		meantFor:  enemies,
		senseless: senselessBonus,
		describe: func(w wording) string {
			return fmt.Sprintf("weaken %s by %d%s", w.whom(), w.effect.Amount, w.describeLasting())
		},
		isIdle: hasBonus,
		apply:  applyBonus,
		worth: func(c call) float64 {
			id := c.target.ID
			return c.forTarget(c.bonusWorth(c.host.PointWorth(id, engine.ToAttacks) + c.host.PointWorth(id, engine.ToDefences)))
		},
		reason: "%[1]s makes %[2]s less of a threat.",
	})
}
