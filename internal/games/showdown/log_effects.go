// This file holds the log entries for effects and conditions.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) logSetAside(c *Character, cards card.Pile, env *engine.Env) {
	if env.Logging() {
		env.Log(c.event("W21", "%v sets %v aside", s.secretCards(c, cards)))
	}
}

func (s *State) logApplied(e *Effect, env *engine.Env) {
	if !env.Logging() {
		return
	}
	maker := s.character(e.By)
	// The kind's own name serves as the verb: "poisons", "shields".
	event := maker.event(e.kind().rule(), "%v %vs %v with %v", e.Kind, s.strongName(e.On), s.sorted(e.Cards))
	event.Rules = append(event.Rules, "W21")
	event.Tag = tag(e.kind().name(), e.kind().tone())
	event.Lines = []engine.Text{say("%v", s.describeEffect(e))}
	env.Log(event)
}

func (s *State) logWornOff(kind *effectKind, bearer engine.ID, env *engine.Env) {
	if env.Logging() {
		env.Log(s.character(bearer).event(kind.rule(), "%v’s %v wears off", kind.name()))
	}
}

// logEffectsEnd logs the end of each kind of effect that a character has.
func (s *State) logEffectsEnd(c *Character, env *engine.Env) {
	for _, kind := range effectKinds {
		if s.threshold(c.ID, kind.power) > 0 {
			s.logWornOff(kind, c.ID, env)
		}
	}
}

// logEnded logs the conditions that have run out for a character, if there are any.
func (s *State) logEnded(c *Character, conditions []string, env *engine.Env) {
	if env.Logging() && len(conditions) > 0 {
		env.Log(c.member().Ended(conditions...))
	}
}
