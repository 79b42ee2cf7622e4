package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

const holdDescription = "The target misses its next chance to attack."

// A hold stops its target from attacking in their side's next half (S35).
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "hold", Order: 50, Label: "Hold", Hint: holdDescription,
			Describe: func(content.Effect) string { return holdDescription },
		},
		hostile: true,
		targets: anyTarget,
		check:   checkTargetNotOut,
		log: func(s *State, use powerUse) {
			s.addLine("%v cannot attack in the %v’ next half.", use.target.name(), sideName(use.target.Foe))
		},
		apply: func(_ *State, use powerUse, _ *engine.Env) { use.target.HeldNext = true },
		bestTarget: func(s *State, user *Character, _ *content.Power) *Character {
			return s.enemyToHinder(user, func(enemy *Character) bool { return !enemy.HeldNext })
		},
		reason: "Stops %s’s next attack.",
	})
}

// beginHold is called as a character's half begins. A hold that was waiting for it now stops their attack.
func (c *Character) beginHold() {
	c.Held = c.HeldNext
	c.HeldNext = false
}

// endHold is called as a half ends.
func (s *State) endHold(c *Character, env *engine.Env) {
	goesFree := c.Held && !c.HeldNext
	if env.Logging() && goesFree && !c.isOut() {
		env.Log(c.event(engine.Say("%v is no longer held", c.strong()), nil, "S35"))
	}
	c.Held = false
}
