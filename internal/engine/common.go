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

// Override is the log's entry for the GM overruling the rules. The format completes "The GM …".
func Override(format string, args ...any) Event {
	return Event{Actor: GM, Face: "gm", Head: Say("%v %v", Strong("The GM"), Say(format, args...)), Tag: &Tag{Text: TagOverride, Tone: Gold}}
}

const TagOverride = "Override"

// A commonCall is a common verb about to be checked or carried out.
type commonCall struct {
	s   CommonVerbHost
	cmd *Command
	// who is the actor, or else the GM's first target.
	who Person
	env *Env
}

type commonVerb struct {
	scope    scope
	notation string
	check    func(*commonCall) *Refusal
	do       func(*commonCall)
}

type scope int

const (
	gmOnTable scope = iota + 1
	gmOnCharacter
	characterOnly
	characterOrGM
)

var commonVerbs = map[string]commonVerb{
	VerbDealCard:     {gmOnCharacter, "target number", (*commonCall).checkDeal, (*commonCall).deal},
	VerbTakeCard:     {gmOnCharacter, "target cards", (*commonCall).checkTake, (*commonCall).take},
	VerbDiscardCard:  {gmOnCharacter, "target cards", (*commonCall).checkTake, (*commonCall).discard},
	VerbGiveCard:     {gmOnCharacter, "target cards", (*commonCall).checkGive, (*commonCall).give},
	VerbMoveCard:     {gmOnCharacter, "targets cards", (*commonCall).checkMove, (*commonCall).move},
	VerbFlipCard:     {gmOnTable, "", func(*commonCall) *Refusal { return nil }, (*commonCall).flip},
	VerbReshuffle:    {gmOnTable, "", (*commonCall).checkReshuffle, (*commonCall).reshuffle},
	VerbCondition:    {gmOnCharacter, "target name", (*commonCall).checkCondition, (*commonCall).addCondition},
	VerbEndCondition: {gmOnCharacter, "target name", (*commonCall).checkEndCondition, (*commonCall).endCondition},
	VerbShow:         {characterOnly, "cards target", (*commonCall).checkShow, (*commonCall).show},
	VerbEdit:         {characterOrGM, "target", (*commonCall).checkEdit, (*commonCall).edit},
	VerbSitOut:       {characterOrGM, "target", (*commonCall).checkAway, (*commonCall).goAway},
	VerbRetire:       {characterOrGM, "target", (*commonCall).checkAway, (*commonCall).goAway},
	VerbReturn:       {characterOrGM, "target", (*commonCall).checkReturn, (*commonCall).comeBack},
}

// CommonNotation is Rules.Notation for the common verbs.
func CommonNotation(verb string) (string, bool) {
	v, known := commonVerbs[verb]
	return v.notation, known
}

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
	v, known := commonVerbs[cmd.Verb]
	d, found := newCommonCall(s, cmd, nil)
	switch gm := cmd.Actor == GM; {
	case !known:
		return Refuse("", "This game has no move called %q.", cmd.Verb)
	case !gm && !found:
		return Refuse("", "That character is not at this table.")
	case !gm && (v.scope == gmOnTable || v.scope == gmOnCharacter):
		return Refuse("", "Only the GM can do that.")
	case !gm && v.scope == characterOrGM && len(cmd.Targets) > 0 && cmd.Target() != cmd.Actor:
		return Refuse("", "Only the GM can do that for someone else.")
	case gm && !s.HasGM():
		return Refuse("", "This table has no GM.")
	case gm && v.scope == characterOnly:
		return Refuse("", "That is a move for a character, not for the GM.")
	case gm && v.scope != gmOnTable && (!found || len(cmd.Targets) > 1 && cmd.Verb != VerbMoveCard):
		return Refuse("", "Choose one of the characters at the table.")
	}
	return v.check(d)
}

// DoCommon carries out a command that CheckCommon accepts.
func DoCommon(s CommonVerbHost, cmd *Command, env *Env) {
	d, _ := newCommonCall(s, cmd, env)
	commonVerbs[cmd.Verb].do(d)
}

func (d *commonCall) deck() *Deck { return &d.s.Shared().Deck }

func (d *commonCall) overrule(format string, args ...any) { d.env.Log(Override(format, args...)) }
