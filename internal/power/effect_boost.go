package power

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindBoost adds to attacks, defences or checks.
const KindBoost = "boost"

func init() {
	kinds := []string{engine.ToAttacks, engine.ToDefences, engine.ToChecks}
	addsTo := param{
		key: toKey, field: engine.ChoiceField("to", "Adds to", choicesOf(kinds, text.Capital)),
		noun: "what a boost adds to", before: "to",
	}
	addKind(&kind{
		word: KindBoost, order: 30, label: "Boost", hint: "Adds to attacks, defences or checks.",
		params:           []param{bonusAmountParam, addsTo, bonusRoundsParam, bonusOnceParam},
		defaults:         Effect{Amount: usualBonus, To: engine.ToAttacks},
		meantFor:         friends,
		defaultsToBearer: true,
		senseless: func(w wording) string {
			if w.effect.To == engine.ToChecks && w.Bearer.isMonster() && w.isOnBearer() {
				return "a monster makes no checks, so a boost to them would do nothing"
			}
			return senselessBonus(w)
		},
		describe: func(w wording) string {
			bonus := text.Signed(w.effect.Amount) + " to " + w.effect.To + w.describeLasting()
			return w.selfOr("gain "+bonus, "give %s "+bonus)
		},
		isIdle: hasBonus,
		apply:  applyBonus,
		worth:  func(c call) float64 { return c.forTarget(c.bonusWorth(c.host.PointWorth(c.target.ID, c.effect.To))) },
		reason: "%[1]s would make %[2]s stronger.",
	})
}
