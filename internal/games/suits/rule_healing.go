package suits

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Healing: S30.

var healSteps = []step{{"piety", (*State).pietyFlips}, {"healing", (*State).healPatient}}

func (c *Character) checkInjured(rule string) *engine.Refusal {
	if r := cmp.Or(c.checkHasHand(), c.checkHere()); r != nil {
		return r
	}
	if c.Damage == 0 {
		return engine.Refuse(rule, "%s has no damage to heal.", c.name())
	}
	return nil
}

// barredPatients are those whom a healer may not try again, under the option healing: until-failure.
func (s *State) barredPatients(healer *Character) []engine.ID {
	if s.Settings.HealUntilFailure {
		return healer.FailedPatients
	}
	return nil
}

func (s *State) checkHeal(c *Character, cmd *engine.Command) *engine.Refusal {
	patient := s.character(cmd.Target())
	if r := cmp.Or(c.checkSpecial(content.Healing), s.checkAction(c), patient.checkInjured("S30")); r != nil {
		return r
	}
	if slices.Contains(s.barredPatients(c), patient.ID) {
		return engine.Refuse("S30", "%s has failed to heal %s, and cannot try again this encounter.",
			c.name(), patient.name())
	}
	return c.checkOneCard(cmd.Cards, "S29")
}

func (s *State) doHeal(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindHeal, c, cmd.Target(), c.baseSpecial(content.Healing), cmd.Cards)
	s.spendSpecial(c, content.Healing, card.None)
}

func (s *State) healPatient(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.heal(s.target(), 1, env)
	} else if s.Settings.HealUntilFailure {
		healer := s.actor()
		healer.FailedPatients = append(healer.FailedPatients, s.Action.Target)
	}
}
