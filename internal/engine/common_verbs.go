package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// Verbs that mean the same in every game. None of them waits for an action in progress.
const (
	// The GM's overrides.
	VerbDealCard     = "deal-card"
	VerbTakeCard     = "take-card"
	VerbDiscardCard  = "discard-card"
	VerbGiveCard     = "give-card"
	VerbMoveCard     = "move-card"
	VerbFlipCard     = "flip-card"
	VerbReshuffle    = "reshuffle"
	VerbCondition    = "condition"
	VerbEndCondition = "end-condition"

	// A character's own moves. The GM makes all but VerbShow by naming a target.
	VerbShow   = "show"
	VerbEdit   = "edit"
	VerbSitOut = "sit-out"
	VerbReturn = "return"
	VerbRetire = "retire"
)

// Person is a character as the common verbs see them.
type Person struct {
	Member
	Text   string
	Status *Status
	// Hand is the hand in use, or nil for someone who can hold no cards. Room is how many more it may be given.
	Hand *card.Pile
	Room int
	// Hero is set for those who can sit out and retire. Owed is how many cards Rejoin would deal.
	Hero bool
	Owed int
	// Fighting is set during a fight, when it takes the GM to leave or return.
	Fighting bool
}

// Appearance is the part of a character that no rule reads.
type Appearance struct{ Name, Face, Text string }

// A commonCall is a common verb about to be checked or carried out.
type commonCall struct {
	s   CommonVerbHost
	cmd *Command
	// who is the actor, or else the GM's first target.
	who Person
	env *Env
}

type commonVerb struct {
	by       Mover
	notation string
	check    func(*commonCall) *Refusal
	do       func(*commonCall)
}

var commonVerbs = map[string]commonVerb{
	VerbDealCard:     {ByGM, "target number", (*commonCall).checkDealCard, (*commonCall).doDealCard},
	VerbTakeCard:     {ByGM, "target cards", (*commonCall).checkTakeCard, (*commonCall).doTakeCard},
	VerbDiscardCard:  {ByGM, "target cards", (*commonCall).checkTakeCard, (*commonCall).doDiscardCard},
	VerbGiveCard:     {ByGM, "target cards", (*commonCall).checkGiveCard, (*commonCall).doGiveCard},
	VerbMoveCard:     {ByGM, "targets cards", (*commonCall).checkMoveCard, (*commonCall).doMoveCard},
	VerbFlipCard:     {ByGM, "", (*commonCall).checkFlipCard, (*commonCall).doFlipCard},
	VerbReshuffle:    {ByGM, "", (*commonCall).checkReshuffle, (*commonCall).doReshuffle},
	VerbCondition:    {ByGM, "target name", (*commonCall).checkCondition, (*commonCall).doCondition},
	VerbEndCondition: {ByGM, "target name", (*commonCall).checkEndCondition, (*commonCall).doEndCondition},
	VerbShow:         {ByCharacter, "cards target", (*commonCall).checkShow, (*commonCall).doShow},
	VerbEdit:         {ByAnyone, "target", (*commonCall).checkEdit, (*commonCall).doEdit},
	VerbSitOut:       {ByAnyone, "target", (*commonCall).checkSitOutOrRetire, (*commonCall).doSitOutOrRetire},
	VerbRetire:       {ByAnyone, "target", (*commonCall).checkSitOutOrRetire, (*commonCall).doSitOutOrRetire},
	VerbReturn:       {ByAnyone, "target", (*commonCall).checkReturn, (*commonCall).doReturn},
}

// CommonNotation is Rules.Notation for the common verbs.
func CommonNotation(verb string) (string, bool) {
	v, known := commonVerbs[verb]
	return v.notation, known
}

// newCommonCall also says whether the character whom the command is about was found.
func newCommonCall(s CommonVerbHost, cmd *Command, env *Env) (*commonCall, bool) {
	id := cmd.Actor
	if id == GM && len(cmd.Targets) > 0 {
		id = cmd.Targets[0]
	}
	who, found := s.Person(id)
	return &commonCall{s: s, cmd: cmd, who: who, env: env}, found
}

// CheckCommon says why a common verb is illegal, or that there is no such verb.
func CheckCommon(s CommonVerbHost, cmd *Command) *Refusal {
	verb, known := commonVerbs[cmd.Verb]
	if !known {
		return Refuse("", "This game has no move called %q.", cmd.Verb)
	}
	if cmd.Actor == GM && !s.HasGM() {
		return Refuse("", "This table has no GM.")
	}
	call, found := newCommonCall(s, cmd, nil)
	if r := checkMover(verb.by, cmd.Actor, found || cmd.Actor == GM); r != nil {
		return r
	}
	if r := checkSubject(verb.by, cmd, found); r != nil {
		return r
	}
	return verb.check(call)
}

// checkSubject makes sure that the GM names one character to act on, and that a character acts only on themself.
func checkSubject(by Mover, cmd *Command, found bool) *Refusal {
	if cmd.Actor != GM {
		namesAnother := len(cmd.Targets) > 0 && cmd.Target() != cmd.Actor
		if by == ByAnyone && namesAnother {
			return Refuse("", "Only the GM can do that for someone else.")
		}
		return nil
	}
	if cmd.Verb == VerbFlipCard || cmd.Verb == VerbReshuffle {
		return nil
	}
	namesTooMany := len(cmd.Targets) > 1 && cmd.Verb != VerbMoveCard
	if !found || namesTooMany {
		return Refuse("", "Choose one of the characters at the table.")
	}
	return nil
}

// DoCommon carries out a command that CheckCommon accepts.
func DoCommon(s CommonVerbHost, cmd *Command, env *Env) {
	call, _ := newCommonCall(s, cmd, env)
	commonVerbs[cmd.Verb].do(call)
}

func (call *commonCall) deck() *Deck { return &call.s.Shared().Deck }

func (call *commonCall) logOverride(format string, args ...any) {
	call.env.Log(Override(format, args...))
}

// logChange logs a change that a character or the GM can make, and says so if it was the GM.
func (call *commonCall) logChange(event Event) {
	if call.cmd.Actor == GM {
		event.Lines = append(event.Lines, Say("On the GM’s word."))
	}
	call.env.Log(event)
}
