package engine

import (
	"cmp"
	"strings"
)

// How long a condition lasts.
const (
	lastsEncounter    = "encounter"
	lastsUntilRemoved = "until-removed"
)

// condition reads the one that the command describes.
func (call *commonCall) condition() (Condition, *Refusal) {
	bonus, badBonus := call.cmd.Int("bonus", -maxBonus, maxBonus, 0)
	to, badTo := call.cmd.Choice("to", ToEverything, ToAttacks, ToDefences, ToChecks)
	lasts, badLasts := call.cmd.Choice("lasts", lastsEncounter, lastsUntilRemoved)
	condition := Condition{Name: strings.TrimSpace(call.cmd.Name), Bonus: bonus, To: to, Brief: lasts == lastsEncounter}
	return condition, cmp.Or(CheckVisibleName(call.cmd.Name), badBonus, badTo, badLasts)
}

func (call *commonCall) checkCondition() *Refusal {
	condition, r := call.condition()
	if r == nil && len(call.who.Status.conditionsWithout(condition.Name)) >= maxConditions {
		return Refuse("", "%s already has %d conditions. Remove one first.", call.who.Name, maxConditions)
	}
	return r
}

// doCondition replaces one of the same name.
func (call *commonCall) doCondition() {
	condition, _ := call.condition()
	call.who.Status.Conditions = append(call.who.Status.conditionsWithout(condition.Name), condition)
	event := Override("puts %v on %v", Strong(condition.Name), Strong(call.who.Name))
	event.Lines = []Text{Say("%v", condition.describe())}
	call.env.Log(event)
}

func (call *commonCall) checkEndCondition() *Refusal {
	if call.who.Status.conditionIndex(call.cmd.Name) < 0 {
		return Refuse("", "%s has no condition called %q.", call.who.Name, call.cmd.Name)
	}
	return nil
}

func (call *commonCall) doEndCondition() {
	status := call.who.Status
	ended := status.Conditions[status.conditionIndex(call.cmd.Name)]
	call.logOverride("removes %v from %v", Strong(ended.Name), Strong(call.who.Name))
	status.Conditions = status.conditionsWithout(call.cmd.Name)
}
