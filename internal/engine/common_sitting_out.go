package engine

import (
	"cmp"
	"slices"
	"strings"
)

func (call *commonCall) checkSitOutOrRetire() *Refusal {
	switch {
	case !call.who.Hero || !call.s.HasGM():
		return Refuse("", "Only a living hero at a GM’s table can sit out or retire.")
	case call.cmd.Verb == VerbRetire && call.who.Status.Away == SittingOut:
		return call.checkAllowed()
	}
	return cmp.Or(call.who.Status.CheckHere(call.who.Name), call.checkAllowed())
}

// checkAllowed leaves it to the GM when a hero could gain by leaving: in a fight, or in an action that involves them.
func (call *commonCall) checkAllowed() *Refusal {
	switch {
	case call.cmd.Actor == GM:
		return nil
	case call.who.Fighting:
		return Refuse("",
			"During a fight only the GM can let a hero leave or return. Ask the GM, or wait until the fight is over.")
	case isInAction(call.s, call.who.ID):
		return Refuse("", "Only the GM can let %s leave now. Ask the GM, or finish what is in progress.", call.who.Name)
	}
	return nil
}

// isInAction is whether the action in progress waits for a character, or they take part in it.
func isInAction(s State, id ID) bool {
	wait := s.Waiting()
	if !wait.Answer {
		return false
	}
	if slices.Contains(wait.Who, id) {
		return true
	}
	return slices.ContainsFunc(s.View(Viewer{}).Cast, func(c CharacterView) bool { return c.ID == id && c.Involved })
}

func (call *commonCall) doSitOutOrRetire() {
	call.s.PlayOut(call.who.ID, call.env)
	call.who, _ = call.s.Person(call.who.ID)
	if !call.who.Hero { // the attack killed them
		return
	}
	away := SittingOut
	event := call.who.Event("%v sits out")
	if call.cmd.Verb == VerbRetire {
		away = Retired
		event = call.who.Event("%v retires")
		event.Notable = true
	}
	if words := strings.TrimSpace(call.cmd.Text); words != "" {
		event.Lines = []Text{Say("%v", words)}
	}
	call.logChange(event)
	if !call.who.Status.Absent() {
		call.s.Withdraw(call.who.ID, call.env)
	}
	call.who.Status.Away = away
}

func (call *commonCall) checkReturn() *Refusal {
	switch {
	case !call.who.Status.Absent():
		return Refuse("", "%s is already in play.", call.who.Name)
	case call.who.Status.Away == Retired && call.cmd.Actor != GM:
		return Refuse("", "%s has retired. Only the GM can bring them back.", call.who.Name)
	}
	return cmp.Or(call.checkAllowed(), call.deck().CheckDeal(call.who.Owed))
}

func (call *commonCall) doReturn() {
	event := call.who.Event("%v returns")
	if call.who.Status.Away == Retired {
		event = call.who.Event("%v comes out of retirement")
		event.Notable = true
	}
	call.logChange(event)
	call.who.Status.Away = ""
	call.deck().MakeRoomFor(call.who.ID, call.who.Owed, call.env)
	call.s.Rejoin(call.who.ID, call.env)
	call.who.Status.LeftWith = nil
}
