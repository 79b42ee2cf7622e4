// This file holds death, and collapsing under the option "collapse" (W13).

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// bleedingTurns is how many turns a collapsed hero takes to die.
	bleedingTurns = 3
	// aidTarget is the target of the test that saves them.
	aidTarget = 15
)

// killOrCollapse deals a hit for which there is no health left. The attacker, by, may be nil.
func (s *State) killOrCollapse(c, by *Character, env *engine.Env) {
	if !s.collapses(c) {
		s.kill(c, by, env)
		return
	}
	c.Bleeding = bleedingTurns
	s.Deck.Discard(&c.Unleashed)
	s.logBleeding(c, env)
}

// collapses is whether a character's last hit would leave them bleeding instead of dead.
func (s *State) collapses(c *Character) bool {
	canBeSaved := !s.Duel && !c.Foe && !c.isSummoned()
	return s.Settings.Bleeding && canBeSaved && c.Bleeding == 0
}

func (s *State) kill(c, by *Character, env *engine.Env) {
	c.Kept = c.healthCounts()
	s.discardAll(c)
	c.Dead = true
	c.Bleeding = 0
	c.Debt = false
	c.Studied = false
	c.LostTo = card.None
	c.Held = false
	c.Bonuses = c.Bonuses[:0]
	s.logDeath(c, by, env)
}

// discardAll takes a character's cards, and any Poison or Shield on them.
func (s *State) discardAll(c *Character) {
	for _, pile := range c.piles() {
		s.Deck.Discard(pile)
	}
	s.endEffects(func(e *Effect) bool { return e.On == c.ID })
}

// bleed is the whole turn of a collapsed hero. Once the fight is won, their friends have time to tend them.
func (s *State) bleed(c *Character, env *engine.Env) {
	if s.opponentsAreBeaten() {
		return
	}
	c.Bleeding--
	if c.Bleeding == 0 {
		s.kill(c, nil, env)
		s.noteFall(c)
	} else {
		s.logBleeding(c, env)
	}
}

func (s *State) needsAid(fallen, from *Character) bool {
	return fallen.alive() && fallen.Bleeding > 0 && s.allies(from, fallen)
}

func (s *State) checkAid(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkMainAction(c, cmd); r != nil {
		return r
	}
	if !s.needsAid(s.character(cmd.Target()), c) {
		return engine.Refuse("W13", "Choose an ally who has collapsed.")
	}
	return nil
}

func (s *State) doAid(c *Character, cmd *engine.Command, env *engine.Env) {
	s.Action.start(actionTest, c.ID, true)
	s.Action.Target = aidTarget
	s.Action.Aiding = cmd.Target()
	s.logCall(env)
	s.callForCards()
}

func (s *State) getUp(c *Character, env *engine.Env) {
	c.Bleeding = 0
	s.logPlain(c, "stops bleeding and gets up", "W13", env)
}
