// This file lets the GM overrule the result of a test or a contest ("The GM's last word").

package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// The values of Core.Result, which are also the names that an overrule takes.
const (
	resultSuccess = "success"
	resultFailure = "failure"
)

// FinishedCheck is the latest test or contest. It is kept until another action starts or time moves on.
type FinishedCheck struct {
	Actor engine.ID `json:"actor"`
	// Aiding is the hero whom the test was to save, and Bleeding the turns that they had left.
	Aiding   engine.ID `json:"aiding,omitempty"`
	Bleeding int       `json:"bleeding,omitempty"`
}

// settleCheck sets the result of the test or contest in progress.
func (s *State) settleCheck(passed bool) {
	s.SetResult(passed)
	s.LastCheck = FinishedCheck{Actor: s.Action.actor().Who, Aiding: s.Action.Aiding}
	if fallen := s.character(s.Action.Aiding); fallen != nil {
		s.LastCheck.Bleeding = fallen.Bleeding
	}
}

func (s *State) checkIsOpen() bool { return s.Action.Kind != "" && s.Action.Kind != actionAttack }

func (s *State) checkOverrule(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case cmd.Name != resultSuccess && cmd.Name != resultFailure:
		return engine.Refuse("", "Rule it a %q or a %q.", resultSuccess, resultFailure)
	case s.checkIsOpen():
		return nil
	case s.characterOrGM(s.LastCheck.Actor) == nil:
		return engine.Refuse("", "There is no test or contest to overrule.")
	case cmd.Name == s.Result:
		return engine.Refuse("", "It is a %s already.", s.Result)
	}
	if fallen := s.character(s.LastCheck.Aiding); fallen != nil && fallen.Dead {
		return s.Deck.CheckDeal(fallen.cardsOnReturn())
	}
	return nil
}

// doOverrule settles an open check at once, or changes the result of the last one. Cards that were spent stay spent.
func (s *State) doOverrule(_ *Character, cmd *engine.Command, env *engine.Env) {
	passed := cmd.Name == resultSuccess
	open := s.checkIsOpen()
	if open {
		s.settleCheck(passed)
	}
	s.SetResult(passed)
	s.logOverrule(passed, env)
	s.overruleAid(passed, env)
	if !open {
		return
	}
	if s.Asking == questionPray {
		s.recordPlays()
	} else {
		s.takeCardsBack() // they were never turned up
	}
	s.finishAction(env)
}

// overruleAid saves the hero whom a test was for, even one who has bled to death since, or has them collapse again.
func (s *State) overruleAid(passed bool, env *engine.Env) {
	switch fallen := s.character(s.LastCheck.Aiding); {
	case fallen == nil:
	case passed && fallen.Dead:
		fallen.Dead = false
		s.logNotable(fallen, "is alive again", env)
		s.Rejoin(fallen.ID, env)
	case passed && fallen.Bleeding > 0:
		s.getUp(fallen, env)
	case !passed && fallen.standing():
		s.removeFromAction(fallen, env)
		s.Deck.Discard(&fallen.Unleashed)
		fallen.Bleeding = s.LastCheck.Bleeding
		s.logBleeding(fallen, env)
	}
}

func (s *State) logOverrule(passed bool, env *engine.Env) {
	c := s.characterOrGM(s.LastCheck.Actor)
	event := engine.Override("rules that %v fails", s.strongName(c.ID))
	result := tag("Failure", toneFor(c, passed))
	if passed {
		event = engine.Override("rules that %v succeeds", s.strongName(c.ID))
		result.Text = "Success"
	}
	event.Comparison = &engine.Comparison{Note: "The GM has the last word", Tag: result, Sides: []engine.Side{{
		Who: c.ID, Label: capitalizeGM(c.name()), Face: c.face(), Terms: []engine.Term{{Value: result.Text}},
		Won: passed,
	}}}
	env.Log(event)
}

// offerOverrule offers both results while cards are being played for a check, and the other result after it.
func (m *menu) offerOverrule() {
	actor := m.LastCheck.Actor
	if m.checkIsOpen() {
		actor = m.Action.actor().Who
	}
	if actor == engine.Nobody || m.Asking == questionRuling {
		return
	}
	m.group = engine.GroupAside
	for _, result := range []string{resultSuccess, resultFailure} {
		m.offer(verbOverrule, engine.Move{
			Command: engine.Command{Name: result},
			Label:   "Make it a " + result,
			Hint:    "You can overrule the cards for " + m.name(actor) + ".",
		})
	}
}
