package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// An attack is an attack spell (S33), an attack miracle (S34) or a monster's special attack, and may carry a bonus.
func init() {
	addEffectKind(&effectKind{
		EffectSpec: content.EffectSpec{
			Kind: "attack", Order: 10, Label: "Attack", Hint: "It is the round’s attack.",
			IsAttack: true,
			Params: []content.EffectParam{
				{Key: content.AmountKey, Field: engine.NumberField("bonus", "Attack bonus", 0, content.MaxBonus, 0)},
			},
			Describe: describeAttack,
		},
		hostile: true,
		targets: func(m *menu, _ *effectKind) *engine.TargetChoice { return m.victims("Attack whom?") },
		check: func(s *State, user, target *Character, _ *engine.Command) *engine.Refusal {
			return s.checkAttackOn(user, target)
		},
		apply: func(s *State, use powerUse, _ *engine.Env) {
			s.beginAttack(use.user, use.target, use.baseAttack(use.user), nil)
			s.Action.Power = use.Name
		},
		reason: "The best way to hurt %s.",
	})
}

func describeAttack(e content.Effect) string {
	if e.Amount == 0 {
		return "An attack."
	}
	return "An attack at " + text.Signed(e.Amount) + "."
}

// baseAttack is a power's attack before its cards. It is trained, and gets nothing from weapons (S33, S36).
func (m magic) baseAttack(c *Character) Total {
	t := Total{Suit: m.suit, Magic: m.Effect.Amount}
	// A weakened monster has lost toughness instead.
	if !c.isMonster() {
		t.Magic += c.magicBonus(toAttacks)
	}
	t.countConditions(c, toAttacks)
	return t
}
