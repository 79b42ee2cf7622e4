package engine

import (
	"cmp"
	"slices"
	"strings"
)

// appearance keeps a name or portrait that the command leaves out. A description can be emptied.
func (call *commonCall) appearance() Appearance {
	return Appearance{
		Name: cmp.Or(strings.TrimSpace(call.cmd.Name), call.who.Name), Face: cmp.Or(call.cmd.Args["face"], call.who.Face),
		Text: strings.TrimSpace(call.cmd.Text),
	}
}

func (call *commonCall) checkEdit() *Refusal {
	// A character can always keep their name, even one that would be refused today.
	if call.appearance().Name == call.who.Name {
		return CheckFace(call.cmd.Args["face"])
	}
	others := slices.DeleteFunc(call.s.Roster(), func(m Member) bool { return m.ID == call.who.ID })
	return cmp.Or(CheckFreeName(others, call.appearance().Name), CheckFace(call.cmd.Args["face"]))
}

func (call *commonCall) doEdit() {
	edited := call.appearance()
	call.s.SetAppearance(call.who.ID, edited)
	var event Event
	switch {
	case edited.Name != call.who.Name:
		event = call.who.Event("%v is now called %v", Strong(edited.Name))
	case edited.Text != call.who.Text:
		event = call.who.Event("%v has a new description")
	case edited.Face != call.who.Face:
		event = call.who.Event("%v has a new portrait")
	default:
		return
	}
	event.Face = edited.Face
	call.logChange(event)
}
