package power

import "github.com/deckhand-rpg/deckhand/internal/card"

// KindCancel makes the attack that set the power off fail. One on several targets fails only against this defender.
const KindCancel = "cancel"

func init() {
	addKind(&kind{
		word: KindCancel, order: 130, label: "Stop the attack", hint: "It fails, whatever its cards.",
		senseless: func(w wording) string {
			if !w.power.When.isBeforeDamage() {
				return "there is no attack to cancel: it needs when: attacked or ally-attacked"
			}
			return ""
		},
		describe: func(wording) string { return "make the attack fail" },
		unfit: func(c call) string {
			if c.Attack == (Parties{}) || !c.AttackGoesOn() {
				return "There is no attack for %s to stop."
			}
			return ""
		},
		apply: func(c call) {
			c.Cancelled = true
			if c.env.Logging() {
				c.target = c.host.Facts(c.Attack.Attacker)
				c.report("%v’s attack on %v fails", c.strong(c.Attack.Defender))
			}
		},
		worth: func(c call) float64 {
			c.target = c.host.Facts(c.Attack.Defender)
			// The defender is also spared a card, in a game where defending uses one up.
			spared := choose(c.game(), 0, c.host.CardWorth(c.target.ID, card.None))
			return c.forTarget(c.dangerTo(c.target.ID) + spared)
		},
		reason: "With %[1]s, %[2]s stops an attack that is likely to hurt.",
	})
}
