package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Hiding and Backstab: S26.

// noteStealth begins or ends hiding after a check, and says whether it ended.
func (c *Character) noteStealth(ability string, success bool) (found bool) {
	if !content.SameName(ability, content.Stealth) {
		return false
	}
	was := c.Hidden
	c.Hidden = success && c.canUse(content.Backstab)
	return was && !c.Hidden
}

// baseBackstab is always trained, and counts double.
func (c *Character) baseBackstab() Total {
	t := c.baseAttack()
	t.Suit = c.baseSpecial(content.Backstab).Suit
	t.Untrained = false
	t.Doubled = true
	return t
}

func (s *State) checkBackstab(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := cmp.Or(c.checkSpecial(content.Backstab), s.checkAttackOn(c, s.character(cmd.Target()))); r != nil {
		return r
	}
	if !c.Hidden {
		return engine.Refuse("S26", "%s must be hidden first, by passing a stealth check.", c.name())
	}
	t := c.baseBackstab()
	return s.checkAttackCards(c, &t, cmd.Cards)
}

func (s *State) doBackstab(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.spendAttack(c)
	s.beginAttack(c, s.character(cmd.Target()), c.baseBackstab(), cmd.Cards)
	s.spendSpecial(c, content.Backstab, card.None)
}
