package power

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// KindAttack is an attack like any other, with a bonus. On several targets it uses one set of cards for all.
const KindAttack = "attack"

func init() {
	bonus := engine.NumberField("bonus", "Attack bonus", 0, MaxAmount, 0)
	addKind(&kind{
		word: KindAttack, order: 10, label: "Attack", hint: "It is the round’s attack.",
		params:    []param{{key: amountKey, field: bonus, before: "at +"}},
		meantFor:  enemies,
		senseless: senselessAttack,
		describe: func(w wording) string {
			if w.effect.Amount == 0 {
				return "attack " + w.whom()
			}
			return fmt.Sprintf("attack %s at %s", w.whom(), text.Signed(w.effect.Amount))
		},
		unfit: func(c call) string {
			if c.target.ID == c.bearer.ID {
				return "An attack needs someone other than %s as its target."
			}
			if !c.bearer.HasHand && !c.target.HasHand && c.isOnAlly() {
				return "A monster cannot attack %s, who is a monster of its own side."
			}
			return ""
		},
		apply: applyAttack,
		worth: func(c call) float64 {
			return c.forTarget(-c.host.AttackWorth(c.bearer.ID, c.target.ID, c.effect.Amount))
		},
		reason: "%[1]s is your best way to hurt %[2]s.",
	})
}

func senselessAttack(w wording) string {
	switch {
	case w.power.When != AsAction:
		return "an attack can be made only as an action, but the effect damage can come at any moment"
	case w.target.isOwnSide():
		return "an attack needs a target on the other side, as in target: foe"
	}
	return ""
}

// applyAttack does nothing if the power itself has felled the bearer, or has left them no card.
func applyAttack(c call) {
	id := c.bearer.ID
	if !c.bearer.Up || c.bearer.HasHand && c.bearer.Cards == 0 {
		return
	}
	u := c.use
	if len(u.Named) > 0 && (c.host.Hand(id).Missing(u.Named) != card.None || c.host.CheckAttackCards(id, u.Named) != nil) {
		u.Named = u.Named[:0]
	}
	u.Awaits = awaitsAttack
	c.host.BeginAttack(id, c.target.ID, c.power, c.effect.Amount, u.Named, c.env)
	u.Named = u.Named[:0]
}
