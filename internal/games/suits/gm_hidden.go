package suits

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// The GM's last word: keeping a monster's toughness from the players until they learn it.

// unknown stands in for a number that is hidden.
const unknown = "?"

// knownTo is the state without the toughnesses that a viewer may not know, so that nothing built from it can tell.
func (s *State) knownTo(viewer engine.Viewer) *State {
	hidden := func(c *Character) bool {
		return c.ToughnessHidden && !viewer.CanSee(engine.GM) && !viewer.CanSee(c.ID)
	}
	if !s.anyone(hidden) {
		return s
	}
	known := &State{}
	known.CopyFrom(s)
	for c := range known.everyone {
		if hidden(c) {
			c.Toughness = content.MinToughness
			c.redacted = true
		}
	}
	return known
}

// visibleNumber is a number that follows from a character's toughness, for a view.
func (c *Character) visibleNumber(n int) string {
	if c.redacted {
		return unknown
	}
	return strconv.Itoa(n)
}

func (c *Character) badge(label string, n int) *engine.NumberBadge {
	return &engine.NumberBadge{Label: label, Value: c.visibleNumber(n)}
}

// secretNumber is a number that follows from a character's toughness, for the log.
func (c *Character) secretNumber(n int) engine.Text { return c.secretText(engine.Say("%v", n)) }

func (c *Character) secretText(words engine.Text) engine.Text {
	if c.ToughnessHidden {
		return engine.Secret(words, unknown, engine.GM, c.ID)
	}
	return words
}

// checkHideToughness is for revealing it too.
func (s *State) checkHideToughness(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	hiding := cmd.Verb == verbHideToughness
	switch {
	case c == nil || !c.isMonster():
		return engine.Refuse("S15", "Choose a monster: only they have a toughness.")
	case hiding && c.ToughnessHidden:
		return engine.Refuse("S15", "%s’s toughness is already hidden.", c.name())
	case !hiding && !c.ToughnessHidden:
		return engine.Refuse("S15", "%s’s toughness is already known.", c.name())
	case c.ID == s.Action.Actor && s.Action.Blow > 0:
		return engine.Refuse("S15", "The blow that %s has just landed shows its toughness.", c.name())
	}
	return nil
}

func (s *State) doHideToughness(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	c.ToughnessHidden = cmd.Verb == verbHideToughness
	if c.ToughnessHidden {
		logOverride(env, "hides %v’s toughness", c.strong())
	} else {
		logOverride(env, "reveals that %v has toughness %v", c.strong(), engine.Strong(c.toughness()))
	}
}
