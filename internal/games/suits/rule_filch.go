package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Filch: S25.

var filchSteps = []step{
	{"trump-flip", (*State).trumpFlip},
	{stepGMFlip, (*State).gmFlip},
	{"look", (*State).lookAtTopCard},
}

func (s *State) checkFilch(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(c.checkSpecial(content.Filch), s.checkAction(c), c.checkOneCard(cmd.Cards, "S25"))
}

func (s *State) doFilch(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindFilch, c, engine.Nobody, c.baseSpecial(content.Filch), cmd.Cards)
	s.spendSpecial(c, content.Filch, card.None)
}

func (s *State) lookAtTopCard(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.Deck.Deal(&s.Action.Peek, env)
		s.ask(askSwap, s.Action.Actor)
	}
}

func (s *State) checkKeep(c *Character, _ *engine.Command) *engine.Refusal {
	if !s.isAsked(c.ID, askSwap) {
		return engine.Refuse("S25", "%s is not looking at a filched card.", c.name())
	}
	return nil
}

func (s *State) doKeep(c *Character, _ *engine.Command, env *engine.Env) {
	s.markAnswered(c.ID)
	if env.Logging() {
		head := engine.Say("%v lets the filched %v go", c.strong(), s.Action.Peek)
		if s.Action.Peek.Has(card.Unnamed) {
			head = engine.Say("%v lets the filched card go", c.strong())
		}
		env.Log(c.event(head, nil, "S25"))
	}
}

// checkSwap is also for the card that a power trades (S40).
func (s *State) checkSwap(c *Character, cmd *engine.Command) *engine.Refusal {
	if s.isAsked(c.ID, askTrade) {
		return s.powers(nil).CheckSwap(cmd)
	}
	return cmp.Or(s.checkKeep(c, cmd), c.checkOneCard(cmd.Cards, "S25"))
}

func (s *State) doSwap(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	s.markAnswered(c.ID)
	if a.Asking == askTrade {
		s.powers(env).DoSwap(cmd)
		return
	}
	if env.Logging() {
		taken := engine.Secret(engine.Say("%v", a.Peek), "the filched card", c.ID)
		env.Log(c.event(engine.Say("%v swaps %v for %v", c.strong(), cmd.Cards, taken), nil, "S25"))
	}
	c.Hand.Move(&a.InPlay, cmd.Cards...)
	a.Peek.MoveAll(&c.Hand)
}
