package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// A boost adds to a character's attacks, defences or checks, for some rounds or for the encounter (S35).
func init() {
	addsTo := content.EffectParam{
		Key:   content.ToKey,
		Field: engine.ChoiceField("to", "Adds to", content.PlainChoices(toAttacks, toDefences, toChecks)),
		Noun:  "what a boost adds to",
	}
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "boost", Order: 30, Label: "Boost", Hint: "Adds to a character’s attacks, defences or checks.",
			Params:   []content.EffectParam{bonusAmountParam, addsTo, bonusRoundsParam},
			Defaults: content.Effect{Amount: usualBonus, To: toAttacks},
			Describe: describeBoost,
		},
		defaultsToUser: true,
		targets:        anyTarget,
		check:          checkTargetHasHand,
		log:            func(s *State, use powerUse) { s.addLine("%v has %v", use.target.name(), describeBoost(use.Effect)) },
		apply: func(_ *State, use powerUse, _ *engine.Env) {
			e := use.Effect
			use.target.addMagicBonus(MagicBonus{Name: use.Name, Amount: e.Amount, To: e.To, Rounds: e.Rounds})
		},
		bestTarget: func(s *State, user *Character, power *content.Power) *Character {
			return s.greatestThreat(user.Foe, func(ally *Character) bool { return wouldUseBoost(ally, power) })
		},
		reason: "Makes %s stronger.",
	})
}

func describeBoost(e content.Effect) string {
	return text.Signed(e.Amount) + " to " + e.To + " " + content.Lasting(e.Rounds) + "."
}

// wouldUseBoost is whether a bot expects an ally to get any good from a boost.
func wouldUseBoost(ally *Character, power *content.Power) bool {
	if ally.isMonster() || ally.hasMagicBonus(power.Name) {
		return false
	}
	switch power.Effect.To {
	case toAttacks:
		endsBeforeNextAttack := power.Effect.Rounds == 1 && ally.Attacked
		return !endsBeforeNextAttack
	case toChecks:
		// In a fight, only casting and hiding take checks.
		return len(ally.profile().Spells) > 0 || ally.owns(content.Backstab)
	}
	return true
}
