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
	a.Settled = len(a.Flips)
	for range n {
		a.Flips = append(a.Flips, Flip{Card: s.flip(env)})
	}
	s.openWindow(askAlter, func(c *Creature) bool { return c.canUse(Alter) })
}

// gmValue is the highest flip, which is the only one except in piety.
func (s *State) gmValue() int {
	best := 0
	for _, flip := range s.Action.Flips {
		best = max(best, s.value(flip.Card))
	}
	return best
}

// prevails is whether the actor has the better of a GM flip. For a spell that means not being burned. Ties fail.
func (s *State) prevails(k kind, t *Tally, trumpFlip, gm int) bool {
	least, most := s.winsAgainst(k, t, trumpFlip)
	return gm >= least && gm <= most
}

// winsAgainst is the values of the GM's flip that a tally prevails over.
func (s *State) winsAgainst(k kind, t *Tally, trumpFlip int) (least, most int) {
	switch k {
	case kindCast:
		return 0, s.sum(t.Cards) // S33
	case kindHeal, kindPray:
		return s.sum(t.Cards) + 1, math.MaxInt // S29
	}
	return 0, s.totalWith(t, trumpFlip) - 1
}

func (s *State) actorPrevails(gm int) bool {
	return s.prevails(s.Action.Kind, &s.Action.Offence, 0, gm)
}

func (s *State) settleAgainstFlip(env *engine.Env) bool {
	success := s.actorPrevails(s.gmValue())
	s.SetResult(success)
	if env.Logging() {
		s.tellAgainstFlip(success, env)
	}
	return success
}

// scrySteps is S27.
var scrySteps = []step{{"trump-flip", (*State).trumpFlip}, {"gm-flip", (*State).gmFlip}, {"vision", (*State).winVision}}

func (s *State) checkScry(c *Creature, cmd *engine.Command) *engine.Refusal {
	return cmp.Or(c.checkSpecial(Scrying), s.checkAction(c), c.checkOneCard(cmd.Cards, "S27"))
}

func (s *State) doScry(c *Creature, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindScry, c, engine.Nobody, c.specialTally(Scrying), cmd.Cards)
	s.use(c, Scrying, card.None)
}

func (s *State) winVision(env *engine.Env) {
	if s.settleAgainstFlip(env) {
		s.actor().Visions++
	}
}

func (s *State) checkAsk(c *Creature, cmd *engine.Command) *engine.Refusal {
	switch {
	case c.Visions == 0:
		return engine.Refuse("S27", "A question is won by Scrying.")
	case c.Question != "":
		return engine.Refuse("S27", "The GM has yet to answer the last question.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the question.")
	}
	return nil
}

func (s *State) doAsk(c *Creature, cmd *engine.Command, env *engine.Env) {
	c.Visions--
	c.Question = strings.TrimSpace(cmd.Text)
	if env.Logging() {
		env.Log(whisper(c, c.event(engine.Say("%v asks the GM", c.strong()), nil, "S27"), c.Question))
	}
}

func (s *State) checkReply(_ *Creature, cmd *engine.Command) *engine.Refusal {
	switch c := s.find(cmd.Target()); {
	case c == nil || c.Question == "":
		return engine.Refuse("S27", "There is no such question to answer.")
	case strings.TrimSpace(cmd.Text) == "":
		return engine.Refuse("S27", "Write the answer.")
	}
	return nil
}

func (s *State) doReply(_ *Creature, cmd *engine.Command, env *engine.Env) {
	c := s.find(cmd.Target())
	c.Question = ""
	if env.Logging() {
		env.Log(whisper(c, gmEvent(engine.Say("%v answers %v truly", theGM, c.strong()), "S27"), strings.TrimSpace(cmd.Text)))
	}
}

// alterable finds a card among the flips that may still be altered, or with None any such flip (S28).
func (a *Action) alterable(c card.Card) *Flip {
	for i := a.Settled; i < len(a.Flips); i++ {
		if flip := &a.Flips[i]; flip.Was == card.None && (c == card.None || flip.Card == c) {
			return flip
		}
	}
	return nil
}

func (s *State) checkAlter(c *Creature, cmd *engine.Command) *engine.Refusal {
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

func (s *State) doAlter(c *Creature, cmd *engine.Command, env *engine.Env) {
	a := &s.Action
	s.use(c, Alter, card.None)
	flip := a.alterable(cmd.Cards[0])
	flip.Was, flip.Card = flip.Card, s.flip(env)
	if env.Logging() {
		env.Log(c.event(engine.Say("%v alters probability", c.strong()), nil, "S28"))
		s.addLine("The GM’s %v becomes %v", flip.Was, flip.Card)
	}
	if a.alterable(card.None) == nil {
		a.Asked = a.Asked[:0]
	} else if !c.canUse(Alter) {
		s.heardFrom(c.ID)
	}
}

// pietyFlips is S29.
func (s *State) pietyFlips(env *engine.Env) {
	s.gmFlips(either(s.Action.Offence.awaitsTrump(), 2, 1), env)
}

// healSteps is S30.
var healSteps = []step{{"piety", (*State).pietyFlips}, {"healing", (*State).healPatient}}

func (c *Creature) checkInjured(rule string) *engine.Refusal {
	if r := cmp.Or(c.checkCharacter(), c.checkHere()); r != nil || c.Damage > 0 {
		return r
	}
	return engine.Refuse(rule, "%s has no damage to heal.", c.name())
}

func (s *State) checkHeal(c *Creature, cmd *engine.Command) *engine.Refusal {
	patient := s.find(cmd.Target())
	if r := cmp.Or(c.checkSpecial(Healing), s.checkAction(c), patient.checkInjured("S30")); r != nil {
		return r
	}
	if s.Settings.HealUntilFailure && slices.Contains(c.Barred, patient.ID) {
		return engine.Refuse("S30", "%s has failed to heal %s, and cannot try again this encounter.", c.name(), patient.name())
	}
	return c.checkOneCard(cmd.Cards, "S29")
}

func (s *State) doHeal(c *Creature, cmd *engine.Command, _ *engine.Env) {
	s.beginAgainstFlip(kindHeal, c, cmd.Target(), c.specialTally(Healing), cmd.Cards)
	s.use(c, Healing, card.None)
}

func (s *State) healPatient(env *engine.Env) {
	if s.settleAgainstFlip(env) {
		s.mend(s.target(), 1, env)
	} else if healer := s.actor(); s.Settings.HealUntilFailure {
		healer.Barred = append(healer.Barred, s.Action.Target)
	}
}
