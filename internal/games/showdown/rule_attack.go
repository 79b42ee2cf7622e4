// This file starts an attack (W6). The defence is put down in action.go, and the cards are compared in
// rule_conflict.go.

package showdown

import "github.com/deckhand-rpg/deckhand/internal/engine"

func (s *State) checkAttack(c *Character, cmd *engine.Command) *engine.Refusal {
	if r := s.checkMayAttack(c, cmd); r != nil {
		return r
	}
	if r := s.checkLiving(cmd.Target()); r != nil {
		return r
	}
	switch {
	case cmd.Target() == c.ID:
		return engine.Refuse("W6", "You cannot attack yourself.")
	case s.unleashing(c):
		return checkOneCard(c.Unleashed, cmd.Cards, "one of the cards that you unleashed")
	}
	return checkChosenCard(c, cmd)
}

// checkMayAttack allows an attack as the main action, or as one of those of a Study (W26).
func (s *State) checkMayAttack(c *Character, cmd *engine.Command) *engine.Refusal {
	if s.unleashing(c) {
		return s.checkTurn(c)
	}
	return s.checkMainAction(c, cmd)
}

func (s *State) doAttack(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	a.start(actionAttack, c.ID, true)
	a.addParticipant(cmd.Target())
	s.pileToPlayFrom(c).Move(&a.actor().Played, s.chosenCard(c, cmd, env))
	s.usePlan(c)
	s.callForCards()
	s.noteAttack(c, s.character(cmd.Target()))
	if !a.defender().NoCard {
		s.logAttack(env)
	}
}
