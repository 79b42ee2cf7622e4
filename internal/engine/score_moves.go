package engine

import (
	"maps"
	"slices"
	"strconv"
)

// This file describes the moves that give an outcome.

// Outcomes is all that could come of one move or action, before it is spelled out as a Move for each outcome.
type Outcomes struct {
	// Base is what those moves share.
	Base Move
	// Checks is for anything but an attack.
	Checks []CheckOutcome
	// Victims is whom an attack could reach. If they are Chosen, Base has a choice of one of them.
	Victims []Victim
	Chosen  bool
}

// CheckOutcome is one way for a check to go. Flag is a toggle of the command that it sets, if any.
type CheckOutcome struct {
	Label   string
	Success bool
	Flag    string
}

// PassOrFail is the outcomes of most checks.
func PassOrFail() []CheckOutcome { return EitherOutcome("Passed", "Failed") }

func EitherOutcome(success, failure string) []CheckOutcome {
	return []CheckOutcome{{Label: success, Success: true}, {Label: failure}}
}

// Victim is someone whom an attack could do up to Most harm. That is counted in hits if TakesHits, or else in damage.
type Victim struct {
	Member
	Most      int
	TakesHits bool
}

// OutcomesOfAction begins the outcomes that an actor can give for the action in progress.
func OutcomesOfAction(s State, actor ID, rule string) Outcomes {
	cmd := Command{Actor: actor, Verb: VerbSettle, Decision: s.Shared().Question}
	const hint = "Settles this by its outcome, with no cards named."
	return Outcomes{Base: Move{Command: cmd, Group: GroupScore, Hint: hint, Rule: rule}}
}

// OutcomesOfMove begins the outcomes of a move that has yet to be made.
func OutcomesOfMove(move *Move, rule string) Outcomes {
	made := &move.Command
	cmd := Command{Actor: made.Actor, Verb: VerbSettle, Decision: made.Decision}
	cmd.Args = map[string]string{ArgMove: made.Verb}
	if made.Name != "" {
		cmd.Args[ArgPower] = made.Name
	}
	hint := "Settles it by its outcome, with no cards named: " + move.Label + "."
	return Outcomes{Base: Move{Command: cmd, Group: GroupScore, Hint: hint, Rule: rule, Targets: move.Targets}}
}

// AddToggle asks whether something was so. It starts off.
func (o *Outcomes) AddToggle(key, label string) {
	o.Base.Fields = append(o.Base.Fields, Field{Key: key, Kind: FieldToggle, Label: label})
}

// AppendTo adds a move for each outcome that is possible.
func (o *Outcomes) AppendTo(moves []Move, s State) []Move {
	for _, check := range o.Checks {
		move := o.move(check.Label, check.Success)
		if check.Flag != "" {
			_ = move.Command.Set(check.Flag, "true") // only a number can be wrong
		}
		moves = AppendOffer(moves, s, move)
	}
	for _, takesHits := range []bool{true, false} {
		for harm := range len(numberWords) {
			if move, possible := o.attackMove(harm, takesHits); possible {
				moves = AppendOffer(moves, s, move)
			}
		}
	}
	return moves
}

// move has its own copy of whatever is changed afterwards.
func (o *Outcomes) move(label string, success bool) Move {
	move := o.Base
	move.Label = label
	move.Command.Name = nameFailure
	if success {
		move.Command.Name = nameSuccess
	}
	move.Command.Args = maps.Clone(move.Command.Args)
	if move.Targets != nil {
		move.Targets = new(*move.Targets)
	}
	return move
}

// numberWords also sets how much harm is listed. A command can give more.
var numberWords = []string{"No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"}

// HarmWords is "No hits", "One hit" or "Two damage".
func HarmWords(harm int, inHits bool) string {
	number := strconv.Itoa(harm)
	if harm < len(numberWords) {
		number = numberWords[harm]
	}
	switch {
	case !inHits:
		return number + " damage"
	case harm == 1:
		return number + " hit"
	}
	return number + " hits"
}

// attackMove is an outcome for the victims who could take that much. An attack on several is worded for the first.
func (o *Outcomes) attackMove(harm int, inHits bool) (move Move, possible bool) {
	var reached []ID
	for _, victim := range o.Victims {
		takesHits := o.Victims[0].TakesHits
		if o.Chosen {
			takesHits = victim.TakesHits
		}
		if takesHits == inHits && victim.Most >= harm {
			reached = append(reached, victim.ID)
		}
	}
	if len(reached) == 0 {
		return Move{}, false
	}
	move = o.move(HarmWords(harm, inHits), harm > 0)
	move.Command.Number = harm
	if o.Chosen {
		isOutOfReach := func(id ID) bool { return !slices.Contains(reached, id) }
		move.Targets.Options = reached
		move.Targets.Suggested = slices.DeleteFunc(slices.Clone(move.Targets.Suggested), isOutOfReach)
	} else if len(o.Victims) > 1 {
		move.Hint += " It counts against each target for whom you give no other number."
		move.Fields = slices.Concat(move.Fields, o.victimFields())
	}
	return move, true
}

func (o *Outcomes) victimFields() []Field {
	var fields []Field
	for _, victim := range o.Victims {
		choices := []Choice{{Label: "The same"}}
		for harm := range min(victim.Most+1, len(numberWords)) {
			choices = append(choices, Choice{Value: strconv.Itoa(harm), Label: HarmWords(harm, victim.TakesHits)})
		}
		fields = append(fields, ChoiceField(ArgAbout(argOn, victim.ID), victim.Name, choices))
	}
	return fields
}

// Form is all the outcomes as one move for a sheet, where the GM gives one for a character.
func (o *Outcomes) Form(label string) Move {
	move := o.move(label, true)
	move.Hint = "You say how it turns out. The action is used, and so are cards picked by chance."
	move.Command.Decision = 0
	_ = move.Command.Set(ArgFor, strconv.Itoa(int(move.Command.Actor))) // only a number can be wrong
	var choices []Choice
	for _, check := range o.Checks {
		choice := Choice{Value: nameFailure, Label: check.Label}
		if check.Success {
			choice.Value = nameSuccess
		}
		if check.Flag == "" {
			choices = append(choices, choice)
		}
	}
	fields := []Field{ChoiceField("name", "Outcome", choices)}
	if len(o.Victims) > 0 {
		fields = o.attackFields()
	}
	move.Fields = slices.Concat(fields, move.Fields)
	return move
}

func (o *Outcomes) attackFields() []Field {
	most := 1
	for _, victim := range o.Victims {
		most = max(most, victim.Most)
	}
	harm := NumberField("number", "Hits or damage", 1, most, 1)
	harm.When = "name"
	harm.Is = []string{nameSuccess}
	choices := []Choice{{Value: nameSuccess, Label: "It hurts"}, {Value: nameFailure, Label: "It does no harm"}}
	return []Field{ChoiceField("name", "Outcome", choices), harm}
}

// OutcomesFor lists an actor's outcomes for a command that is waiting for real cards to be named. The roles are those
// of the state before that command. An outcome that has led to a flip, for a power's second attack, gets no other.
func OutcomesFor(pending *Command, roles []Role, actor ID) []Move {
	if pending.Verb == VerbSettle {
		return nil
	}
	var moves []Move
	for _, role := range roles {
		for _, move := range role.Moves {
			if role.Actor == actor && move.Group == GroupScore && move.settles(pending) {
				moves = append(moves, move.fittedTo(pending))
			}
		}
	}
	return moves
}

// settles is whether an outcome is that of a command, or of the action in progress that the command is a part of.
func (m *Move) settles(cmd *Command) bool {
	args := m.Command.Args
	if args[ArgMove] == "" {
		return true
	}
	isSameMove := args[ArgMove] == cmd.Verb && args[ArgPower] == cmd.Name
	return isSameMove && m.Command.Actor == cmd.Actor && m.TargetsFit(cmd.Targets)
}

// fittedTo is an outcome with the targets of a command, and its number of cards.
func (m Move) fittedTo(cmd *Command) Move {
	if m.Targets != nil {
		m.Command.Targets = cmd.Targets
		m.Targets = nil
	}
	m.Fields = slices.Clone(m.Fields)
	for i, field := range m.Fields {
		isAttackCards := field.Key == ArgCards && cmd.Name == ""
		if isAttackCards && len(cmd.Cards) > 0 {
			m.Fields[i].Default = strconv.Itoa(min(len(cmd.Cards), field.Max))
		}
	}
	return m
}
