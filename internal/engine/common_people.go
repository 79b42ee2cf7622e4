package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Event is an entry whose head starts with the member's name.
func (m Member) Event(format string, args ...any) Event {
	return Event{Actor: m.ID, Face: m.Face, Head: Say(format, append([]any{Strong(m.Name)}, args...)...)}
}

// Ended is the log's entry for conditions or effects that have run out.
func (m Member) Ended(effects ...string) Event {
	return m.Event("%v is no longer affected by %v", text.List(effects))
}

// How long a condition lasts.
const (
	lastsEncounter = "encounter"
	lastsOn        = "until-removed"
)

func (d *commonCall) condition() (Condition, *Refusal) {
	bonus, r := d.cmd.Int("bonus", -maxBonus, maxBonus, 0)
	to, badTo := d.cmd.Choice("to", ToEverything, ToAttacks, ToDefences, ToChecks)
	lasts, badLasts := d.cmd.Choice("lasts", lastsEncounter, lastsOn)
	c := Condition{Name: strings.TrimSpace(d.cmd.Name), Bonus: bonus, To: to, Brief: lasts == lastsEncounter}
	return c, cmp.Or(CheckVisibleName(d.cmd.Name), r, badTo, badLasts)
}

func (d *commonCall) checkCondition() *Refusal {
	c, r := d.condition()
	if r == nil && len(d.who.Status.without(c.Name)) >= maxConditions {
		return Refuse("", "%s already has %d conditions. Remove one first.", d.who.Name, maxConditions)
	}
	return r
}

// addCondition replaces one of the same name.
func (d *commonCall) addCondition() {
	c, _ := d.condition()
	d.who.Status.Conditions = append(d.who.Status.without(c.Name), c)
	event := Override("puts %v on %v", Strong(c.Name), Strong(d.who.Name))
	event.Lines = []Text{Say("%v", c.describe())}
	d.env.Log(event)
}

func (d *commonCall) checkEndCondition() *Refusal {
	if d.who.Status.condition(d.cmd.Name) < 0 {
		return Refuse("", "%s has no condition called %q.", d.who.Name, d.cmd.Name)
	}
	return nil
}

func (d *commonCall) endCondition() {
	marks := d.who.Status
	d.overrule("removes %v from %v", Strong(marks.Conditions[marks.condition(d.cmd.Name)].Name), Strong(d.who.Name))
	marks.Conditions = marks.without(d.cmd.Name)
}

// looks keeps a name or portrait that the command leaves out. A description can be emptied.
func (d *commonCall) looks() Appearance {
	return Appearance{
		Name: cmp.Or(strings.TrimSpace(d.cmd.Name), d.who.Name), Face: cmp.Or(d.cmd.Args["face"], d.who.Face),
		Text: strings.TrimSpace(d.cmd.Text),
	}
}

func (d *commonCall) checkEdit() *Refusal {
	if d.looks().Name == d.who.Name { // a name that is already borne is never refused
		return CheckFace(d.cmd.Args["face"])
	}
	others := slices.DeleteFunc(d.s.Roster(), func(m Member) bool { return m.ID == d.who.ID })
	return cmp.Or(CheckFreeName(others, d.looks().Name), CheckFace(d.cmd.Args["face"]))
}

func (d *commonCall) edit() {
	looks := d.looks()
	d.s.SetAppearance(d.who.ID, looks)
	var event Event
	switch {
	case looks.Name != d.who.Name:
		event = d.who.Event("%v is now called %v", Strong(looks.Name))
	case looks.Text != d.who.Text:
		event = d.who.Event("%v has a new description")
	case looks.Face != d.who.Face:
		event = d.who.Event("%v has a new portrait")
	default:
		return
	}
	event.Face = looks.Face
	d.tellWhoDecided(event)
}

func (d *commonCall) checkAway() *Refusal {
	switch {
	case !d.who.Hero || !d.s.HasGM():
		return Refuse("", "Only a living hero at a GM’s table can sit out or retire.")
	case d.cmd.Verb == VerbRetire && d.who.Status.Away == SittingOut:
		return d.checkAllowed()
	}
	return cmp.Or(d.who.Status.CheckHere(d.who.Name), d.checkAllowed())
}

// checkAllowed leaves coming and going in a fight to the GM.
func (d *commonCall) checkAllowed() *Refusal {
	if d.who.Fighting && d.cmd.Actor != GM {
		return Refuse("", "During a fight only the GM can let a hero leave or return. Ask the GM, or wait until the fight is over.")
	}
	return nil
}

func (d *commonCall) goAway() {
	d.s.PlayOut(d.who.ID, d.env)
	d.who, _ = d.s.Person(d.who.ID)
	if !d.who.Hero { // the attack killed them
		return
	}
	away, event := SittingOut, d.who.Event("%v sits out")
	if d.cmd.Verb == VerbRetire {
		away, event = Retired, d.who.Event("%v retires")
		event.Notable = true
	}
	if words := strings.TrimSpace(d.cmd.Text); words != "" {
		event.Lines = []Text{Say("%v", words)}
	}
	d.tellWhoDecided(event)
	if !d.who.Status.Absent() {
		d.s.Withdraw(d.who.ID, d.env)
	}
	d.who.Status.Away = away
}

func (d *commonCall) checkReturn() *Refusal {
	switch {
	case !d.who.Status.Absent():
		return Refuse("", "%s is already in play.", d.who.Name)
	case d.who.Status.Away == Retired && d.cmd.Actor != GM:
		return Refuse("", "%s has retired. Only the GM can bring them back.", d.who.Name)
	}
	return cmp.Or(d.checkAllowed(), d.deck().CheckDeal(d.who.Owed))
}

func (d *commonCall) comeBack() {
	event := d.who.Event("%v returns")
	if d.who.Status.Away == Retired {
		event = d.who.Event("%v comes out of retirement")
		event.Notable = true
	}
	d.tellWhoDecided(event)
	d.who.Status.Away = ""
	d.deck().MakeRoom(d.who.Owed, d.env)
	d.s.Rejoin(d.who.ID, d.env)
	d.who.Status.LeftWith = nil
}

func (d *commonCall) tellWhoDecided(event Event) {
	if d.cmd.Actor == GM {
		event.Lines = append(event.Lines, Say("On the GM’s word."))
	}
	d.env.Log(event)
}
