package power

import "github.com/deckhand-rpg/deckhand/internal/engine"

// KindGuard makes the bearer the defender of the attack that set the power off.
const KindGuard = "guard"

func init() {
	addKind(&kind{
		word: KindGuard, order: 120, label: "Take the attack", hint: "The bearer defends in place of an ally.",
		senseless: func(w wording) string {
			if w.power.When != OnAllyAttacked {
				return "a guard takes an attack on an ally, so it needs when: ally-attacked"
			}
			return ""
		},
		describe: func(wording) string { return "take the attack" },
		unfit: func(c call) string {
			isParty := c.bearer.ID == c.Attack.Attacker || c.bearer.ID == c.Attack.Defender
			if isParty || !c.bearer.Up || c.Attack == (Parties{}) || !c.AttackGoesOn() {
				return "There is no attack for %s to take."
			}
			return ""
		},
		apply:  applyGuard,
		worth:  func(c call) float64 { return c.dangerTo(c.Attack.Defender) - c.dangerTo(c.bearer.ID) },
		reason: "With %[1]s the attack falls on %[2]s, who can bear it better.",
	})
}

// applyGuard leaves the power's own "defender" as the one who was spared. Every other power gets the new one.
func applyGuard(c call) {
	if c.env.Logging() {
		c.report("%v takes the attack in place of %v", c.strong(c.Attack.Defender))
	}
	for i := range c.Offers {
		if c.Offers[i].Parties == c.Attack {
			c.Offers[i].Defender = c.bearer.ID
		}
	}
	c.Attack.Defender = c.bearer.ID
	c.host.SetDefender(c.bearer.ID)
}

// dangerTo is what the attack in progress would cost a side, if it fell on someone.
func (c *call) dangerTo(id engine.ID) float64 {
	defender := c.host.Facts(id)
	return c.host.Danger(c.Attack.Attacker, id) * defender.frailty()
}
