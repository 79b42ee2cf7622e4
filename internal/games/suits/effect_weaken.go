package suits

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A weakening lowers a monster's toughness or a character's totals, for some rounds or for the encounter (S35).
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "weaken", Order: 40, Label: "Weaken", Hint: "Lowers a monster’s toughness or a character’s totals.",
			Params:   []content.EffectParam{bonusAmountParam, bonusRoundsParam},
			Defaults: content.Effect{Amount: usualBonus},
			Describe: func(e content.Effect) string {
				const description = "%s to a monster’s toughness or a character’s totals %s."
				return fmt.Sprintf(description, text.Signed(-e.Amount), content.Lasting(e.Rounds))
			},
		},
		hostile: true,
		targets: anyTarget,
		check:   checkTargetNotOut,
		log: func(s *State, use powerUse) {
			s.addLine("%v has %v to %v %v.", use.target.name(), text.Signed(-use.Effect.Amount),
				everythingOf(use.target), content.Lasting(use.Effect.Rounds))
		},
		apply: func(_ *State, use powerUse, _ *engine.Env) {
			e := use.Effect
			use.target.addMagicBonus(MagicBonus{Name: use.Name, Amount: -e.Amount, To: toEverything, Rounds: e.Rounds})
		},
		bestTarget: func(s *State, user *Character, power *content.Power) *Character {
			return s.enemyToHinder(user, func(enemy *Character) bool { return !enemy.hasMagicBonus(power.Name) })
		},
		reason: "Makes %s less of a threat.",
	})
}
