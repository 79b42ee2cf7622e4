package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) checkOutsideRounds(_ *Character, cmd *engine.Command) *engine.Refusal {
	if s.inRounds() {
		return engine.Refuse(either(cmd.Verb == "advance", "S39", "S38"), "That must wait until the fight is over.")
	}
	return nil
}

// doDay is S38's new day or new adventure.
func (s *State) doDay(_ *Character, cmd *engine.Command, env *engine.Env) {
	adventure := cmd.Verb == "adventure"
	if env.Logging() {
		s.logDay(adventure, env)
	}
	for c := range s.everyone {
		s.logEnded(c, c.EndEncounter(), env)
		c.Prayed, c.Granted = c.Prayed[:0], c.Granted[:0]
		if !c.Foe {
			s.heal(c, either(adventure, c.Damage, 1), env)
		}
	}
}

// logEnded logs the conditions and effects that have run out for a creature, if there are any.
func (s *State) logEnded(c *Character, effects []string, env *engine.Env) {
	if env.Logging() && len(effects) > 0 {
		env.Log(c.member().Ended(effects...))
	}
}

// effectNames lists the effects on a creature, as the GM would to end one.
func (s *State) effectNames(c *Character) []string {
	return each(s.endable(c), func(l toggle) string { return l.Label })
}

func (s *State) doSession(_ *Character, _ *engine.Command, env *engine.Env) {
	for c := range s.everyone {
		c.Scried = false
	}
	if env.Logging() {
		env.Log(divider(engine.KindSession, "A new session", "S38"))
	}
}

// What an advancement is for (S39).
const (
	forLevel    = "level"
	forLearning = "learn"
)

var advanceSteps = []step{
	{"own-flip", (*State).ownFlip},
	{"trump-flip", (*State).trumpFlip},
	{"gm-flip", (*State).gmFlip},
	{"gain", (*State).resolveAdvance},
}

func (s *State) checkAdvance(_ *Character, cmd *engine.Command) *engine.Refusal {
	c := s.character(cmd.Target())
	if r := cmp.Or(s.checkOutsideRounds(nil, cmd), c.checkCharacter(), c.checkHere()); r != nil {
		return r
	}
	switch learning := sameName(cmd.Name, forLearning); {
	case !learning && !sameName(cmd.Name, forLevel):
		return engine.Refuse("S39", "Say what the try is for: %s or %s.", forLevel, forLearning)
	case learning && !c.isCaster():
		return engine.Refuse("S39", "%s is not a caster, and can only try for a Level.", c.name())
	case !learning && c.Level >= maxLevel:
		return engine.Refuse("S39", "%s is at Level %d, which is the limit.", c.name(), maxLevel)
	}
	return nil
}

func (s *State) doAdvance(_ *Character, cmd *engine.Command, _ *engine.Env) {
	s.begin(kindAdvance, cmd.Target(), engine.Nobody).Learning = sameName(cmd.Name, forLearning)
}

func (s *State) ownFlip(env *engine.Env) {
	s.Action.Offence.start(Total{Suit: s.actor().trump()}, s.flip(env))
}

func (s *State) resolveAdvance(env *engine.Env) {
	switch c := s.actor(); {
	case !s.resolveAgainstFlip(env):
	case s.Action.Learning:
		c.Learned++
	default:
		c.Level++
		s.draw(c, 1, env)
	}
}
