// This file holds the Wizard's Desperate Action (W27).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
)

const desperateDraws = 4

var desperatePower = powerRules{describe: describeDesperate, sheetTag: desperateTag}

func describeDesperate(Settings) engine.Trait {
	return engine.Trait{
		Name: "Desperate Action",
		Rule: "W27",
		Text: "Turn a health card face up to draw four cards, even when attacked.",
	}
}

func desperateTag(_ *State, c *Character) *engine.Tag {
	if len(c.FaceDown) == 0 {
		return tag("No face-down health", engine.Off)
	}
	return readyTag()
}

// canBeDesperate is whether a character has the means for a Desperate Action, whether or not this is a moment for one.
func (s *State) canBeDesperate(c *Character) bool {
	return c.has(content.Desperate) && len(c.FaceDown) > 0 && !s.unleashing(c)
}

func (s *State) checkDesperate(c *Character, _ *engine.Command) *engine.Refusal {
	if r := checkHasPower(c, content.Desperate); r != nil {
		return r
	}
	switch {
	case len(c.FaceDown) == 0:
		return engine.Refuse("W27", "You have no face-down health card to turn up.")
	case s.unleashing(c):
		return engine.Refuse("W27", "You cannot do that in a turn in which you unleashed a Study.")
	case s.asks(questionCard, c):
		return nil
	case s.checkTurn(c) != nil:
		return engine.Refuse("W27", "You can do that before you act on your turn, or just before you must play a card.")
	}
	return s.CheckIdle(c)
}

func (s *State) doDesperate(c *Character, _ *engine.Command, env *engine.Env) {
	turned := c.turnUp(env)
	drawn := s.drawInto(&c.Hand, desperateDraws, env)
	s.logDesperate(c, turned, drawn, env)
}

func (s *State) logDesperate(c *Character, turned card.Card, drawn card.Pile, env *engine.Env) {
	if !env.Logging() {
		return
	}
	event := c.event("W27", "%v takes Desperate Action and draws %v", s.secretCards(c, drawn))
	event.Lines = []engine.Text{say("The health card %v is turned up. %v %v.", turned, c.name(), s.survivalText(c))}
	env.Log(event)
}
