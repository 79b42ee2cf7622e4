// This file starts an attack (W6), and takes it through the moments at which powers are set off (W30). The defence is
// put down in action.go, and the cards are compared in rule_conflict.go.

package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// AttackStep is a point at which an attack waits for powers. At a table with none, an attack has no such steps.
type AttackStep string

const (
	// attackDeclared is a power's attack, until its card is down.
	attackDeclared AttackStep = "declared"
	// attackAnnounced comes before the defence is asked for.
	attackAnnounced AttackStep = "announced"
	// attackRevealed comes between the window for prayers and the comparison.
	attackRevealed AttackStep = "revealed"
	// attackOver follows the damage, or the attack's failure against this defender.
	attackOver AttackStep = "over"
)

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
	return cmp.Or(s.checkNotHeld(c), s.checkReach(c, cmd.Target()), checkChosenCard(c, cmd))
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
	a.actor().putDown(c, s.pileToPlayFrom(c), s.chosenCard(c, cmd, env))
	s.usePlan(c)
	s.announceAttack(env)
	s.noteAttack(c, s.character(cmd.Target()))
}

func (h *powerHost) CheckAttackCards(id engine.ID, cards card.Pile) *engine.Refusal {
	return checkPlayable(h.state().character(id), cards)
}

func (h *powerHost) BeginAttack(
	attacker, defender engine.ID, p *power.Power, bonus int, cards card.Pile, _ *engine.Env,
) {
	s := h.state()
	a := &s.Action
	a.start(actionAttack, attacker, false)
	a.addParticipant(defender)
	a.Power = p.Name
	a.PowerBonus = bonus
	a.Step = attackDeclared
	s.countBonuses()
	s.noteAttack(s.actor(), s.character(defender))
	s.actor().Hand.Move(&a.actor().Played, cards...)
	if len(cards) == 0 {
		s.ask(questionCard)
	}
}

func (h *powerHost) SetDefender(id engine.ID) {
	h.Action.defender().Who = id
	h.state().countBonuses()
}

// isDefending is whether a card that is asked for now is a defence.
func (a *Action) isDefending() bool { return a.Kind == actionAttack && a.Step != attackDeclared }

// announceAttack gives the defender's side its chance to use powers. If there are none it asks for the defence.
func (s *State) announceAttack(env *engine.Env) {
	a := &s.Action
	if s.Powers.IsDormant() {
		s.callForCards()
		if !a.defender().NoCard {
			s.logAttack(env)
		}
		return
	}
	a.Step = attackAnnounced
	s.countBonuses()
	s.logAttack(env)
	s.runner(env).Announce(a.actor().Who, a.defender().Who)
}

// advanceAttack goes on from a step, once the powers that it set off are done.
func (s *State) advanceAttack(env *engine.Env) {
	a := &s.Action
	step := a.Step
	a.Step = ""
	switch {
	case step == attackOver:
		s.attackNextDefender(env)
	case a.actor().NoCard:
		s.logPlain(s.actor(), "has no card to attack with", "W30", env)
		s.finishAttack(env)
	case step == attackDeclared:
		s.announceAttack(env)
	case !s.powers().AttackGoesOn():
		s.failAttack(env)
	case step == attackAnnounced:
		s.callForCards()
	default:
		s.recountCards(env)
		s.resolveConflict(env)
	}
}

// resolveAttack follows the window for prayers. The attacker's powers come before the comparison.
func (s *State) resolveAttack(env *engine.Env) {
	a := &s.Action
	if s.Powers.IsDormant() {
		s.resolveConflict(env)
		return
	}
	s.closeQuestion()
	a.Step = attackRevealed
	s.runner(env).Reveal(a.actor().Who, a.defender().Who, a.actor().shown())
}

// failAttack ends an attack that a power has stopped. Its card is turned up and spent all the same.
func (s *State) failAttack(env *engine.Env) {
	attacker := s.Action.actor()
	if s.Action.Score == nil {
		s.nameFaceDown(attacker, env)
	}
	attacker.Effective = cmp.Or(attacker.Effective, attacker.Played[0])
	s.SetResult(false)
	s.logStopped(env)
	s.recordPlays()
	s.endAttack(env)
}

// landAttack follows an attack's damage.
func (s *State) landAttack(env *engine.Env) {
	if !s.Powers.IsDormant() {
		attacker := s.Action.actor()
		defender := s.Action.defender()
		s.runner(env).Land(attacker.Who, defender.Who, attacker.shown(), defender.shown())
	}
	s.endAttack(env)
}

// endAttack ends the attack on this defender, once any powers that it has set off are done.
func (s *State) endAttack(env *engine.Env) {
	if s.Powers.IsDormant() {
		s.finishAction(env)
		return
	}
	s.closeQuestion()
	s.Action.Step = attackOver
}

// attackNextDefender turns an attack on several to the next of them, with the same card, or else finishes it.
func (s *State) attackNextDefender(env *engine.Env) {
	a := &s.Action
	next := s.runner(env).NextDefender()
	if next == engine.Nobody {
		s.finishAttack(env)
		return
	}
	s.Deck.Discard(&a.actor().Drawn)
	s.discardPlays(a.defender())
	a.defender().copyFrom(&Participant{Who: next})
	a.Heavy = false
	a.Declined = a.Declined[:0]
	s.announceAttack(env)
}

func (s *State) finishAttack(env *engine.Env) {
	s.runner(env).EndAttack()
	s.finishAction(env)
}
