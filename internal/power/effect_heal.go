package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindHeal takes damage away, even from a character who is down. A monster gets hits back.
const KindHeal = "heal"

func init() {
	points := engine.NumberField("points", "Damage healed", 1, MaxAmount, 1)
	addKind(&kind{
		word: KindHeal, order: 20, label: "Heal", hint: "Takes damage away, or gives a monster hits back.",
		params:        []param{{key: amountKey, field: points, after: "damage"}},
		defaults:      Effect{Amount: 1},
		meantFor:      friends,
		reachesFallen: true,
		describe: func(w wording) string {
			heal := fmt.Sprintf("heal %d damage", w.effect.Amount)
			return w.selfOr(heal, heal+" on %s")
		},
		unfit: unfitToHeal,
		apply: func(c call) {
			n := min(c.effect.Amount, c.target.Damage)
			if c.env.Logging() && c.target.HasHand {
				c.report("%v heals %v damage", n)
			} else if c.env.Logging() {
				c.report("%v gets %v back", text.Count(n, "hit"))
			}
			c.host.Heal(c.target.ID, n, c.env)
		},
		worth: func(c call) float64 {
			good := float64(min(c.effect.Amount, c.target.Damage)) * c.target.frailty()
			if !c.target.Up {
				good += c.host.Threat(c.target.ID)
			}
			return c.forTarget(good)
		},
		reason: "%[1]s can mend the damage to %[2]s.",
	})
}

// unfitToHeal lets a defeated monster be healed only by a power that its fall set off.
func unfitToHeal(c call) string {
	isFalling := c.target.ID == c.parties.Defender && (c.power.When == OnFalls || c.power.When == OnAllyFalls)
	switch {
	case !c.target.Up && !c.target.HasHand && !isFalling:
		return "%s is defeated."
	case c.target.Damage == 0:
		return "%s has no damage to heal."
	}
	return ""
}
