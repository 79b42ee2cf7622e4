package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file keeps a monster's toughness from the players until they learn it.

const unknown = "?"

// knownTo is the state with each toughness that a viewer may not know wiped out, so that nothing built from it can tell.
func (s *State) knownTo(viewer engine.Viewer) *State {
	hidden := func(c *Character) bool { return c.ToughnessHidden && !viewer.CanSee(engine.GM) && !viewer.CanSee(c.ID) }
	if !s.anyone(hidden) {
		return s
	}
	known := &State{}
	known.CopyFrom(s)
	for c := range known.everyone {
		if hidden(c) {
			c.Toughness, c.redacted = minToughness, true
		}
	}
	return known
}

// visibleNumber is a number that follows from a creature's toughness, for a view.
func (c *Character) visibleNumber(n int) string { return either(c.redacted, unknown, strconv.Itoa(n)) }

func (c *Character) badge(label string, n int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: label, Value: c.visibleNumber(n)}
}

// secretNumber is such a number for the log.
func (c *Character) secretNumber(n int) engine.Text {
	return c.secretText(engine.Say("%v", n), unknown)
}

func (c *Character) secretText(text engine.Text, otherwise string) engine.Text {
	return either(c.ToughnessHidden, engine.Secret(text, otherwise, engine.GM, c.ID), text)
}

func (s *State) checkHideToughness(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch c, hide := s.character(cmd.Target()), cmd.Verb == "hide-toughness"; {
	case c == nil || !c.isMonster():
		return engine.Refuse("S15", "Choose a monster: only they have a toughness.")
	case c.ToughnessHidden == hide:
		return engine.Refuse("S15", "%s’s toughness is already %s.", c.name(), either(hide, "hidden", "known"))
	case c.ID == s.Action.Actor && s.Action.Blow > 0:
		return engine.Refuse("S15", "The blow that %s has just landed shows its toughness.", c.name())
	}
	return nil
}

func (s *State) doHideToughness(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	if c.ToughnessHidden = !c.ToughnessHidden; c.ToughnessHidden {
		logOverride(env, "hides %v’s toughness", c.strong())
	} else {
		logOverride(env, "reveals that %v has toughness %v", c.strong(), engine.Strong(c.toughness()))
	}
}
