// This file holds the overrides that make a power ready, and that add or end an effect.

package showdown

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

// restorablePowers lists the powers that a character would have to wait for, unless the GM made them ready.
func (c *Character) restorablePowers() []content.Power {
	var powers []content.Power
	if c.has(content.Pray) && c.Debt {
		powers = append(powers, content.Pray)
	}
	if c.has(content.Study) && !c.Studied {
		powers = append(powers, content.Study)
	}
	return powers
}

func (s *State) checkRestore(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if !c.alive() {
		return s.checkLiving(cmd.Target())
	}
	if s.usedPower(c, cmd.Name) == "" && !slices.Contains(c.restorablePowers(), content.Power(cmd.Name)) {
		const reason = "%s has no %q to restore. It is for a used prayer or power, or a Study that is not ready."
		return engine.Refuse("", reason, c.name(), cmd.Name)
	}
	return nil
}

// usedPower is the exact name of a pack's power that a character has used in its period, or empty.
func (s *State) usedPower(c *Character, name string) string {
	if p := s.powers().Find(c.ID, name); p != nil && slices.Contains(s.powers().Used(c.ID), p) {
		return p.Name
	}
	return ""
}

// restoreField offers all that can be made ready.
func (s *State) restoreField(c *Character) engine.Field {
	field := powerField("Power", c.restorablePowers())
	for _, p := range s.powers().Used(c.ID) {
		field.Choices = append(field.Choices, choice(p.Name, p.Name, ""))
	}
	return engine.ChoiceField(field.Key, field.Label, field.Choices)
}

func (s *State) doRestore(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	if name := s.usedPower(c, cmd.Name); name != "" {
		s.Powers.Restore(c.ID, name)
		logOverride(env, "makes %v’s %v ready", s.strongName(c.ID), name)
		return
	}
	power := content.Power(cmd.Name)
	if power == content.Pray {
		c.Debt = false
	} else {
		c.Studied = true
	}
	logOverride(env, "makes %v’s %v ready", s.strongName(c.ID), powerName(power))
}

// The GM's own effect has this threshold and these rounds, unless others are given.
const (
	usualThreshold = 8
	usualRounds    = 3
)

// effectFields is the form for the GM's own effect.
func effectFields() []engine.Field {
	threshold := engine.NumberField("threshold", "Strength", 2, topValue, usualThreshold)
	return []engine.Field{
		powerField("Effect", effectPowers()),
		threshold.Hinted("The value to beat for a Poison, or to reach for a Shield."),
		engine.NumberField("rounds", "Rounds", 1, maxSetAside, usualRounds),
	}
}

// readEffect reads the GM's own effect. It has no cards, and counts as made by its bearer, on whose turns it runs down.
func readEffect(cmd *engine.Command) (Effect, *engine.Refusal) {
	e := Effect{Kind: content.Power(cmd.Name), On: cmd.Target(), By: cmd.Target()}
	if e.kind() == nil {
		return e, engine.Refuse("W21", "An effect is a poison or a shield.")
	}
	form := engine.FormReader{Values: cmd.Args}
	e.Threshold = form.NumberOr("threshold", 2, topValue, usualThreshold)
	e.Rounds = form.NumberOr("rounds", 1, maxSetAside, usualRounds)
	return e, form.Refusal
}

func (s *State) checkAddEffect(_ *Character, cmd *engine.Command) *engine.Refusal {
	_, r := readEffect(cmd)
	return cmp.Or(s.checkLiving(cmd.Target()), r)
}

// doAddEffect replaces any effect of the same kind that has no cards.
func (s *State) doAddEffect(_ *Character, cmd *engine.Command, env *engine.Env) {
	added, _ := readEffect(cmd)
	s.endEffects(func(e *Effect) bool { return e.On == added.On && e.Kind == added.Kind && len(e.Cards) == 0 })
	engine.Extend(&s.Effects).copyFrom(&added)
	event := engine.Override("puts a %v on %v", added.kind().name(), s.strongName(added.On))
	event.Rules = []string{added.kind().rule()}
	event.Lines = []engine.Text{say("%v", s.describeEffect(&added))}
	env.Log(event)
}

func (s *State) checkEndEffect(_ *Character, cmd *engine.Command) *engine.Refusal {
	if c := s.character(cmd.Target()); c.alive() && s.threshold(c.ID, content.Power(cmd.Name)) == 0 {
		return engine.Refuse("W21", "%s has no effect called %q.", c.name(), cmd.Name)
	}
	return s.checkLiving(cmd.Target())
}

func (s *State) doEndEffect(_ *Character, cmd *engine.Command, env *engine.Env) {
	on := cmd.Target()
	kind := content.Power(cmd.Name)
	s.endEffects(func(e *Effect) bool { return e.On == on && e.Kind == kind })
	logOverride(env, "ends the %v on %v", powerName(kind), s.strongName(on))
}
