package suits

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// This effect gives a character one use of a named special, good for the encounter (S35).
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "special", Order: 60, Label: "Grant a special", Hint: "One use of a class’s special in this encounter.",
			Params: []content.EffectParam{{
				Key:   content.SpecialKey,
				Field: engine.ChoiceField("special", "Which special", content.SpecialChoices()),
				Noun:  "a special",
			}},
			Defaults: content.Effect{Special: content.Berserk},
			Describe: func(e content.Effect) string { return fmt.Sprintf("Grants one use of %s.", e.Special.Title()) },
		},
		defaultsToUser: true,
		targets:        anyTarget,
		check:          checkTargetHasHand,
		log: func(s *State, use powerUse) {
			s.addLine("%v gains one use of %v.", use.target.name(), use.Effect.Special.Title())
		},
		apply: func(_ *State, use powerUse, _ *engine.Env) {
			use.target.GrantedSpecials = lists.AppendNew(use.target.GrantedSpecials, use.Effect.Special)
		},
		bestTarget: func(s *State, user *Character, power *content.Power) *Character {
			return s.greatestThreat(user.Foe, func(ally *Character) bool {
				return !ally.isMonster() && !ally.canUse(power.Effect.Special)
			})
		},
		reason: "Gives %s another special.",
	})
}
