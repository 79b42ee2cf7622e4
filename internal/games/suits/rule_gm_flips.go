package suits

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// This file holds GM flips and the specials that turn on them: Scrying, Alter Probability, piety and Healing.

func (s *State) gmFlip(env *engine.Env) { s.gmFlips(1, env) }

// gmFlips turns up cards for the GM, and opens one window for altering them (S28).
func (s *State) gmFlips(n int, env *engine.Env) {
	a := &s.Action
	a.ClosedFlips = len(a.Flips)
	for range n {
		a.Flips = append(a.Flips, Flip{Card: s.flip(env)})
	}
	s.openWindow(askAlter, func(c *Character) bool { return c.canUse(Alter) })
}

// gmValue is the highest flip, which is the only one except in piety.
func (s *State) gmValue() int {
	best := 0
	for _, flip := range s.Action.Flips {
		best = max(best, s.value(flip.Card))
	}
	return best
}

// beatsFlip is whether the actor has the better of a GM flip. For a spell that means not being burned. Ties fail.
func (s *State) beatsFlip(k actionKind, t *Total, trumpFlip, gm int) bool {
	least, most := s.flipsBeaten(k, t, trumpFlip)
	return gm >= least && gm <= most
}

// flipsBeaten is the values of the GM's flip that a tally prevails over.
func (s *State) flipsBeaten(k actionKind, t *Total, trumpFlip int) (least, most int) {
	switch k {
	case kindCast:
		return 0, s.sum(t.Cards) // S33
	case kindHeal, kindPray:
		return s.sum(t.Cards) + 1, math.MaxInt // S29
	}
	return 0, s.totalWithFlip(t, trumpFlip) - 1
}

func (s *State) actorBeatsFlip(gm int) bool {
	return s.beatsFlip(s.Action.Kind, &s.Action.Offence, 0, gm)
}

func (s *State) resolveAgainstFlip(env *engine.Env) bool {
	success := s.actorBeatsFlip(s.gmValue())
	s.SetResult(success)
	if env.Logging() {
		s.logAgainstFlip(success, env)
	}
	return success
}

// scrySteps is S27.
var scrySteps = []step{{"trump-flip", (*State).trumpFlip}, {"gm-flip", (*State).gmFlip}, {"vision", (*State).winQuestion}}

func (s *State) checkScry(c *Character, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(c.checkSpecial(Scrying), s.checkAction(c), c.checkOneCard(cmd.Cards, "S27"))
}

func (s *State) doScry(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindScry, c, engine.Nobody, c.baseSpecial(Scrying), cmd.Cards)
	s.spendSpecial(c, Scrying, card.None)
}

func (s *State) winQuestion(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.actor().Visions++
	}
}

func (s *State) checkAsk(c *Character, cmd *engine.Command) *engine.Refusal {
	switch {
	case c.Visions == 0:
		return engine.Refuse("S27", "A question is won by Scrying.")
	case c.ScryingQuestion != "":
		return engine.Refuse("S27", "The GM has yet to answer the last question.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the question.")
	}
	return nil
}

func (s *State) doAsk(c *Character, cmd *engine.Command, env *engine.Env) {
	c.Visions--
	c.ScryingQuestion = strings.TrimSpace(cmd.Text)
	if env.Logging() {
		env.Log(whisper(c, c.event(engine.Say("%v asks the GM", c.strong()), nil, "S27"), c.ScryingQuestion))
	}
}

func (s *State) checkReply(_ *Character, cmd *engine.Command) *engine.Refusal {
	switch c := s.character(cmd.Target()); {
	case c == nil || c.ScryingQuestion == "":
		return engine.Refuse("S27", "There is no such question to answer.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the answer.")
	}
	return nil
}

func (s *State) doReply(_ *Character, cmd *engine.Command, env *engine.Env) {
	c := s.character(cmd.Target())
	c.ScryingQuestion = ""
	if env.Logging() {
		env.Log(whisper(c, gmEvent(engine.Say("%v answers %v truly", theGM, c.strong()), "S27"), strings.TrimSpace(cmd.Text)))
	}
}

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
		return cmp.Or(c.checkSpecial(Alter), engine.Refuse("S28", "There is no GM flip to alter just now."))
	case len(cmd.Cards) != 1:
		return engine.Refuse("S28", "Choose the one flip to replace.")
	case s.Action.alterable(cmd.Cards[0]) == nil:
		return engine.Refuse("S28", "%s is not a GM flip that can still be altered.", cmd.Cards[0].Pretty())
	}
	return nil
}

func (s *State) doAlter(c *Character, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	s.spendSpecial(c, Alter, card.None)
	flip := a.alterable(cmd.Cards[0])
	flip.Was, flip.Card = flip.Card, s.flip(env)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v alters probability", c.strong()), nil, "S28"))
		s.addLine("The GM’s %v becomes %v", flip.Was, flip.Card)
	}
	if a.alterable(card.None) == nil {
		a.Asked = a.Asked[:0]
	} else if !c.canUse(Alter) {
		s.markAnswered(c.ID)
	}
}

// pietyFlips is S29.
func (s *State) pietyFlips(env *engine.Env) {
	s.gmFlips(either(s.Action.Offence.awaitsTrump(), 2, 1), env)
}

// healSteps is S30.
var healSteps = []step{{"piety", (*State).pietyFlips}, {"healing", (*State).healPatient}}

func (c *Character) checkInjured(rule string) *engine.Refusal {
	if r := cmp.Or(c.checkCharacter(), c.checkHere()); r != nil || c.Damage > 0 {
		return r
	}
	return engine.Refuse(rule, "%s has no damage to heal.", c.name())
}

func (s *State) checkHeal(c *Character, cmd *engine.Command) *engine.Refusal {
	patient := s.character(cmd.Target())
	if r := cmp.Or(c.checkSpecial(Healing), s.checkAction(c), patient.checkInjured("S30")); r != nil {
		return r
	}
	if s.Settings.HealUntilFailure && slices.Contains(c.FailedPatients, patient.ID) {
		return engine.Refuse("S30", "%s has failed to heal %s, and cannot try again this encounter.", c.name(), patient.name())
	}
	return c.checkOneCard(cmd.Cards, "S29")
}

func (s *State) doHeal(c *Character, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindHeal, c, cmd.Target(), c.baseSpecial(Healing), cmd.Cards)
	s.spendSpecial(c, Healing, card.None)
}

func (s *State) healPatient(env *engine.Env) {
	if s.resolveAgainstFlip(env) {
		s.heal(s.target(), 1, env)
	} else if healer := s.actor(); s.Settings.HealUntilFailure {
		healer.FailedPatients = append(healer.FailedPatients, s.Action.Target)
	}
}
