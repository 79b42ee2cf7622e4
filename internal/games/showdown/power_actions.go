// This file fits powers into turns and actions: their verbs, their tests, and calling them off (W30). Their attacks
// are in rule_attack.go.

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

func (s *State) checkUse(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.powers().CheckUse(cmd)
}

func (s *State) doUse(_ *Character, cmd *engine.Command, env *engine.Env) { s.runner(env).DoUse(cmd) }

func (s *State) checkNoPower(c *Character, _ *engine.Command) *engine.Refusal {
	return s.powers().CheckPass(c.ID)
}

func (s *State) doNoPower(c *Character, _ *engine.Command, env *engine.Env) {
	s.runner(env).DoPass(c.ID)
}

func (s *State) checkSwap(_ *Character, cmd *engine.Command) *engine.Refusal {
	return s.powers().CheckSwap(cmd)
}

func (s *State) doSwap(_ *Character, cmd *engine.Command, env *engine.Env) { s.runner(env).DoSwap(cmd) }

// runPowers carries out all that powers can do now.
func (s *State) runPowers(env *engine.Env) {
	s.runner(env).Run()
	if s.Powers.Asking != "" {
		s.Asking = questionPower
	}
	if !s.fighting() && !s.Powers.IsBusy() {
		s.dismiss(func(c *Character) bool { return c.Fled })
	}
}

func (h *powerHost) CheckAction(id engine.ID, p *power.Power) *engine.Refusal {
	s := h.state()
	c := s.character(id)
	if r := s.checkMomentFor(c, p); r != nil {
		return r
	}
	switch {
	case s.Duel && p.IsOnlyText():
		return engine.Refuse("W30", "A duel has no GM to say what %s does.", p.Name)
	case p.Has(power.KindAttack) && s.playable(c, c.Hand).count <= p.Cost.Cards:
		return engine.Refuse("W30", "%s needs a playable card to attack with, besides any that you pay.", p.Name)
	case p.When == power.AsAction && p.IsAttack():
		return s.checkNotHeld(c)
	}
	return nil
}

// checkMomentFor refuses an action or a draw action at the wrong moment. Outside a fight, an action that hurts nobody
// needs no turn.
func (s *State) checkMomentFor(c *Character, p *power.Power) *engine.Refusal {
	switch {
	case !c.standing():
		return s.checkStanding(c.ID)
	case p.When == power.AsDraw:
		return s.checkDrawStep(c, nil)
	case s.fighting() || s.Duel || p.IsAttack():
		return s.checkMainAction(c, nil)
	}
	return nil
}

func (h *powerHost) CheckIdle(id engine.ID) *engine.Refusal {
	return h.state().CheckIdle(h.state().character(id))
}

func (h *powerHost) SpendAction(id engine.ID, p *power.Power) {
	s := h.state()
	c := s.character(id)
	switch {
	case p.When == power.AsDraw:
		c.Studied = false
		s.Fight.Step = stepDrawPower
	case s.fighting():
		s.usePlan(c)
		s.Fight.Step = stepMainPower
	}
}

// EndAction has nothing to do, since advanceFight moves the turn on once no power is in use.
func (*powerHost) EndAction(engine.ID, *power.Power, *engine.Env) {}

func (h *powerHost) BeginTest(id engine.ID, p *power.Power, played card.Card, env *engine.Env) {
	s := h.state()
	if s.Action.Kind != "" {
		s.Action, s.Suspended = s.Suspended, s.Action
	}
	a := &s.Action
	a.start(actionTest, id, false)
	a.Power = p.Name
	a.Target = p.Test.Beat
	if played != card.None {
		s.character(id).Hand.Move(&a.actor().Played, played)
	}
	s.logCall(env)
	s.callForCards()
}

func (a *Action) isPowerTest() bool { return a.Power != "" && a.Kind == actionTest }

// endPowerTest hands a test's result to its power, and takes up any attack that the test interrupted. Once the power
// has gone on, it is too late to overrule the test.
func (s *State) endPowerTest(passed bool, env *engine.Env) {
	s.Action.clear()
	if s.Suspended.Kind != "" {
		s.Action, s.Suspended = s.Suspended, s.Action
	}
	s.LastCheck = FinishedCheck{}
	s.runner(env).EndTest(passed)
}

// cancelPowers drops all that powers have yet to do. One that has done nothing yet gives back its cards and its turn.
func (s *State) cancelPowers(env *engine.Env) {
	bearer, paid := s.runner(env).Cancel()
	s.closeQuestion()
	c := s.character(bearer)
	if !c.alive() {
		return
	}
	for _, returned := range paid {
		if s.Deck.Discards.Has(returned) {
			s.Deck.Discards.Move(&c.Hand, returned)
		}
	}
	switch s.Fight.Step {
	case stepDrawPower:
		s.Fight.Step = stepDraw
	case stepMainPower:
		s.Fight.Step = stepMain
	}
}

// noteFall sets off the powers that wait for a fall, when neither an attack nor a power caused it.
func (s *State) noteFall(c *Character) { s.powers().Fall(c.ID, engine.Nobody) }
