package suits

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Berserk Rage: S24.

func (s *State) berserkWindow(*engine.Env) {
	if !s.Action.TotalIsFixed && s.actor().canUse(content.Berserk) {
		s.ask(askBerserk, s.Action.Actor)
	}
}

func (s *State) checkBerserk(c *Character, _ *engine.Command) *engine.Refusal {
	if s.isAsked(c.ID, askBerserk) {
		return nil
	}
	if r := c.checkSpecial(content.Berserk); r != nil {
		return r
	}
	return engine.Refuse("S24", "Berserk Rage adds to an attack that %s is making.", c.name())
}

func (s *State) doBerserk(c *Character, _ *engine.Command, env *engine.Env) {
	s.spendSpecial(c, content.Berserk, card.None)
	s.Action.Offence.Berserk = s.flipFor(c.ID, "Berserk Rage adds it to the attack.", env)
	s.markAnswered(c.ID)
}
