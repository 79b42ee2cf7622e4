package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Healing lets an injured character draw a card for each point healed, even one who is down (S35).
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "heal", Order: 20, Label: "Heal", Hint: "An injured character draws a card for each point.",
			Params: []content.EffectParam{
				{Key: content.AmountKey, Field: engine.NumberField("points", "Damage healed", 1, content.MaxBonus, 1)},
			},
			Defaults: content.Effect{Amount: 1},
			Describe: func(e content.Effect) string { return "Heals " + strconv.Itoa(e.Amount) + " damage." },
		},
		reachesTheDown: true,
		targets:        func(m *menu, _ *effectKind) *engine.TargetChoice { return m.targets("Heal whom?", false) },
		check: func(_ *State, _, target *Character, _ *engine.Command) *engine.Refusal {
			return target.checkInjured("S35")
		},
		log: func(s *State, use powerUse) {
			s.addLine("%v heals %v damage.", use.target.name(), min(use.Effect.Amount, use.target.Damage))
		},
		apply:      func(s *State, use powerUse, env *engine.Env) { s.heal(use.target, use.Effect.Amount, env) },
		bestTarget: func(s *State, user *Character, _ *content.Power) *Character { return s.patientOf(user, nil) },
		reason:     "%s is hurt.",
	})
}
