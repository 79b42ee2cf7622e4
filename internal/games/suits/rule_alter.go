package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Alter Probability: S28. Its window is opened by gmFlips.

// alterable finds a card among the flips that may still be altered, or with None any such flip (S28).
func (a *Action) alterable(c card.Card) *Flip {
	for i := a.ClosedFlips; i < len(a.Flips); i++ {
		if flip := &a.Flips[i]; flip.Was == card.None && (c == card.None || flip.Card == c) {
			return flip
		}
	}
	return nil
}

func (s *State) checkAlter(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case !s.isAsked(c.ID, askAlter):
		return cmp.Or(c.checkSpecial(content.Alter), engine.Refuse("S28", "There is no GM flip to alter just now."))
	case len(cmd.Cards) != 1:
		return engine.Refuse("S28", "Choose the one flip to replace.")
	case s.Action.alterable(cmd.Cards[0]) == nil:
		return engine.Refuse("S28", "%s is not a GM flip that can still be altered.", cmd.Cards[0].Pretty())
	}
	return nil
}

func (s *State) doAlter(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	s.spendSpecial(c, content.Alter, card.None)
	flip := a.alterable(cmd.Cards[0])
	flip.Was = flip.Card
	flip.Card = s.flipFor(c.ID, "It takes the place of the GM’s flip.", env)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v alters probability", c.strong()), nil, "S28"))
		s.addLine("The GM’s %v becomes %v", flip.Was, flip.Card)
	}
	if a.alterable(card.None) == nil {
		a.Asked = a.Asked[:0]
	} else if !c.canUse(content.Alter) {
		s.markAnswered(c.ID)
	}
}
