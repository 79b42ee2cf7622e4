package suits

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The GM's last word: cancelling the action in progress, and repairing it when an override or an absence has changed
// the table under it.

func (s *State) checkCancel(*Character, *engine.Command) *engine.Refusal {
	if s.isIdle() {
		return engine.Refuse("", "There is no action in progress.")
	}
	return nil
}

func (s *State) doCancel(_ *Character, _ *engine.Command, env *engine.Env) {
	if s.Action.Blow > 0 {
		logOverride(env, "cancels the blow to %v", s.target().strong())
		s.dropBlow()
		return
	}
	logOverride(env, "cancels the action in progress")
	s.cancelAction(env)
	// Even the powers that a fall has set off are dropped, so that nothing is left to wait for.
	s.powers(env).CancelReactions()
}

// dropBlow lets an attack go on as if it had done no damage to this defender.
func (s *State) dropBlow() {
	s.Action.Blow = 0
	s.markAnswered(s.Action.Target)
}

// callOff cancels an action that cannot go on.
func (s *State) callOff(env *engine.Env) {
	s.addLine("The action in progress is called off.")
	s.cancelAction(env)
}

// cancelAction ends the action unresolved, and returns all that anyone put into it. What was flipped is discarded.
// An action that has had an effect already is only ended.
func (s *State) cancelAction(env *engine.Env) {
	a := &s.Action
	s.abandonTest()
	s.returnChosenCards()
	used := s.powers(env).MainPower()
	refunded, paid := s.powers(env).Cancel()
	if a.Landed || a.TotalIsFixed || used != nil && refunded == engine.Nobody {
		s.finish(env)
		return
	}
	for _, use := range a.Uses {
		if c := s.character(use.Who); c != nil {
			c.regain(use)
		}
	}
	if c := s.actor(); c != nil && a.Kind != kindContest && a.Kind != kindAdvance {
		c.Spent.Move(&c.Hand, paid...)
		s.refundActor(c, a.isAttack() || used != nil && used.IsAttack())
	}
	s.finish(env)
}

func (s *State) returnChosenCards() {
	for c := range s.everyone {
		c.FaceDown.MoveAll(&c.Hand)
	}
	if defender := s.target(); defender != nil {
		s.Action.DefenceCard.MoveAll(&defender.Hand)
	}
}

func (c *Character) restoreSpecial(sp content.Special) {
	c.Used = lists.Remove(c.Used, sp)
	if sp == content.Scrying {
		c.Scried = false
	}
}

// regain gives back a use of a special, with its card if it was Protection.
func (c *Character) regain(use SpecialUse) {
	if use.Granted {
		c.GrantedSpecials = lists.AppendNew(c.GrantedSpecials, use.Special)
	} else {
		c.restoreSpecial(use.Special)
	}
	if last := len(c.Protection) - 1; last >= 0 && c.Protection[last] == use.Card {
		c.Hand.Add(c.Protection.Take(last))
		c.ExpiredProtection = min(c.ExpiredProtection, last)
	}
}

// refundActor gives back the action, the attack, hiding, the prayer and the cards.
func (s *State) refundActor(c *Character, wasAttack bool) {
	a := &s.Action
	c.Actions = max(c.Actions-1, 0)
	a.EndsTurn = false
	if wasAttack {
		c.Attacked = false
	}
	c.Hidden = c.Hidden || a.FromHiding
	if a.Kind == kindPray {
		c.Prayed = lists.Remove(c.Prayed, a.Power)
	}
	if a.Redraw {
		a.InPlay.Move(&c.Hand, a.Offence.Cards...)
		a.Redraw = false
	} else {
		c.Spent.Move(&c.Hand, a.Offence.Cards...)
	}
	switch {
	case a.Spell == card.None:
	case !a.SpellBurned:
		c.Spent.Move(&c.Hand, a.Spell)
	case c.Burned > 0 && a.InPlay.Has(a.Spell): // unless the GM has since filled the slot, or taken it
		c.Burned--
		a.InPlay.Move(&c.Hand, a.Spell)
	}
}

// releaseFromAction frees the action of someone who is about to fall or leave.
// A blow that they have landed stands, and healing goes on.
func (s *State) releaseFromAction(c *Character, env *engine.Env) {
	a := &s.Action
	s.abandonTestOf(c.ID, env)
	switch {
	case c.ID == a.Target && a.Blow > 0:
		s.dropBlow()
	case a.Landed:
		s.markAnswered(c.ID)
	case c.ID == a.Actor, c.ID == a.Target && !s.actionReachesTheDown():
		s.callOff(env)
	default:
		s.markAnswered(c.ID)
	}
}

func (s *State) actionReachesTheDown() bool {
	if s.Action.Kind == kindCast {
		return s.actor().spell(s.Action.Power).Has(power.KindHeal)
	}
	return s.Action.Kind == kindHeal
}

// RepairAction closes the questions that have lost their point, and recounts the totals that are still open.
func (s *State) RepairAction(env *engine.Env) {
	a := &s.Action
	if len(a.Asked) > 0 {
		s.closePointlessQuestion(env)
	}
	if a.Kind == kindCast || a.Kind == kindBeatTest {
		a.Offence.countConditions(s.actor(), toChecks)
	}
	if a.isAttack() && !a.Landed {
		a.Offence.countConditions(s.actor(), toAttacks)
		a.Defence.countConditions(s.target(), toDefences)
		s.recountProtection()
	}
}

func (s *State) closePointlessQuestion(env *engine.Env) {
	a := &s.Action
	emptyHanded := func(id engine.ID) bool { return len(s.character(id).Hand) == 0 }
	triesForLevel := a.Kind == kindAdvance && !a.Learning
	switch {
	case a.Asking == askAttack && emptyHanded(a.Actor), triesForLevel && s.actor().Level >= content.MaxLevel:
		s.callOff(env)
	case a.Asking == askTest && emptyHanded(a.Actor):
		s.markAnswered(a.Actor)
	case a.Asking == askPayment && emptyHanded(a.Target):
		s.markAnswered(a.Target)
		s.pay(s.target(), nil, env)
	case a.Asking == askDefence || a.Asking == askProtect:
		a.Asked = slices.DeleteFunc(a.Asked, emptyHanded)
	}
}

// recountProtection takes out of a defence a Protection card that has gone, unless the blow has already landed.
func (s *State) recountProtection() {
	if a := &s.Action; !a.Landed {
		a.Defence.Protection = min(a.Defence.Protection, s.protection(s.target().Foe))
	}
}
