// This file holds the log entries for damage, death and healing.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (s *State) logDamage(c *Character, health card.Card, wound bool, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W11", "%v turns up a health card, %v", health)
	event.Tag = tag("Hurt", engine.Harm)
	line := say("%v %v.", c.name(), s.survivalText(c))
	if wound {
		event = c.event("W12", "%v takes %v as a wound", health)
		event.Rules = append(event.Rules, "W11")
		event.Tag = tag("Wounded", engine.Harm)
	}
	if wound && health != card.Unnamed {
		line = say("It blocks every %v. %v", rankWord(health), line)
	}
	if !wound && health == card.Unnamed {
		event.Head = say("%v turns up a health card", s.strongName(c.ID))
	}
	event.Lines = []engine.Text{line}
	env.Log(event)
}

// logDeath puts a hero's death in their own history, and an opponent's in that of whoever made the attack.
func (s *State) logDeath(c, by *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W13", "%v dies")
	if c.Foe && by != nil {
		event = by.event("W13", "%v kills %v", s.strongName(c.ID))
	}
	event.Tag = tag("Dead", toneFor(c, false))
	event.Notable = true
	env.Log(event)
}

func (s *State) logBleeding(c *Character, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W13", "%v lies bleeding")
	if c.Bleeding == bleedingTurns {
		event = c.event("W13", "%v collapses")
		event.Notable = true
	}
	event.Tag = tag("Bleeding", engine.Harm)
	event.Lines = []engine.Text{say("%v", bleedingText(c))}
	env.Log(event)
}

func (s *State) logHealing(c *Character, wounds int, rule string, env *engine.Env) {
	if !env.Logging() || wounds+len(c.FaceUp) == 0 {
		return
	}
	event := c.event(rule, "%v recovers")
	event.Lines = []engine.Text{say("New face-down health replaces %v.", slices.Concat(c.Wounds[:wounds], c.FaceUp))}
	if wounds > 0 {
		event.Tag = tag(text.Count(wounds, "wound")+" healed", engine.Good)
	}
	env.Log(event)
}
