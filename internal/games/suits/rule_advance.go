package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// Advancement: S39.

// What an advancement is for (S39).
const (
	forLevel    = "level"
	forLearning = "learn"
)

var advanceSteps = []step{
	{"own-flip", (*State).ownFlip},
	{"trump-flip", (*State).trumpFlip},
	{stepGMFlip, (*State).gmFlip},
	{"gain", (*State).resolveAdvance},
}

func (c *Character) isCaster() bool {
	return c.profile().Class.Trains(content.Wizardry) || c.profile().Class.Trains(content.Miracles)
}

func (s *State) checkAdvance(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := cmp.Or(s.checkOutsideRounds("S39"), c.checkHasHand(), c.checkHere()); r != nil {
		return r
	}
	switch learning := content.SameName(cmd.Name, forLearning); {
	case !learning && !content.SameName(cmd.Name, forLevel):
		return engine.Refuse("S39", "Say what the try is for: %s or %s.", forLevel, forLearning)
	case learning && !c.isCaster():
		return engine.Refuse("S39", "%s is not a caster, and can only try for a Level.", c.name())
	case !learning && c.Level >= content.MaxLevel:
		return engine.Refuse("S39", "%s is at Level %d, which is the limit.", c.name(), content.MaxLevel)
	}
	return nil
}

func (s *State) doAdvance(_ *Character, cmd *engine.Command, _ *engine.Env) {
	a := s.begin(kindAdvance, cmd.Target(), engine.Nobody)
	a.Learning = content.SameName(cmd.Name, forLearning)
}

// ownFlip counts as a card that the character played.
func (s *State) ownFlip(env *engine.Env) {
	flipped := s.flipFor(s.Action.Actor, "To advance, it must beat the GM’s flip.", env)
	s.Action.Offence.start(Total{Suit: s.actor().trump()}, flipped)
}

func (s *State) resolveAdvance(env *engine.Env) {
	if !s.resolveAgainstFlip(env) {
		return
	}
	c := s.actor()
	if s.Action.Learning {
		c.Learned++
		return
	}
	c.Level++
	s.draw(c, 1, env)
}
