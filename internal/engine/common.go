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

// Troupe is a game that takes the common verbs. Its Check, Do and Notation hand on any verb that is not its own,
// and after DoCommon it mends the action in progress.
type Troupe interface {
	State
	Person(id ID) (Person, bool)
	// HasGM is false where the players are on their own.
	HasGM() bool
	// HandChanged is told of n cards that have just entered a hand, or left it if n is negative.
	HandChanged(id ID, n int, env *Env)
	Redescribe(id ID, looks Looks)
	// PlayOut finishes an attack on a hero who is about to leave, giving each answer that is still awaited.
	PlayOut(id ID, env *Env)
	// Withdraw takes a hero's cards and their part in the action in progress. Rejoin deals them in again.
	Withdraw(id ID, env *Env)
	Rejoin(id ID, env *Env)
}

// Person is a character as the common verbs see them.
type Person struct {
	Member
	Text  string
	Marks *Marks
	// Hand is the hand in use, or nil for someone who can hold no cards. Room is how many more it may be given.
	Hand *card.Pile
	Room int
	// Hero is set for those who can sit out and retire. Owed is how many cards Rejoin would deal.
	Hero bool
	Owed int
	// Fighting is set during a fight, when it takes the GM to leave or return.
	Fighting bool
}

// Looks is the part of a character that no rule reads.
type Looks struct{ Name, Face, Text string }

// Override is the log's entry for the GM overruling the rules. The format completes "The GM …".
func Override(format string, args ...any) Event {
	return Event{Actor: GM, Face: "gm", Head: Say("%v %v", Strong("The GM"), Say(format, args...)), Tag: &Tag{Text: TagOverride, Tone: Gold}}
}

const TagOverride = "Override"

// A deed is a common verb about to be checked or carried out.
type deed struct {
	s   Troupe
	cmd *Command
	// who is the actor, or else the GM's first target.
	who Person
	env *Env
}

type commonVerb struct {
	scope    scope
	notation string
	check    func(*deed) *Refusal
	do       func(*deed)
}

type scope int

const (
	gmOnTable scope = iota + 1
	gmOnCharacter
	characterOnly
	characterOrGM
)

var commonVerbs = map[string]commonVerb{
	VerbDealCard:     {gmOnCharacter, "target number", (*deed).checkDeal, (*deed).deal},
	VerbTakeCard:     {gmOnCharacter, "target cards", (*deed).checkTake, (*deed).take},
	VerbDiscardCard:  {gmOnCharacter, "target cards", (*deed).checkTake, (*deed).discard},
	VerbGiveCard:     {gmOnCharacter, "target cards", (*deed).checkGive, (*deed).give},
	VerbMoveCard:     {gmOnCharacter, "targets cards", (*deed).checkMove, (*deed).move},
	VerbFlipCard:     {gmOnTable, "", func(*deed) *Refusal { return nil }, (*deed).flip},
	VerbReshuffle:    {gmOnTable, "", (*deed).checkReshuffle, (*deed).reshuffle},
	VerbCondition:    {gmOnCharacter, "target name", (*deed).checkCondition, (*deed).addCondition},
	VerbEndCondition: {gmOnCharacter, "target name", (*deed).checkEndCondition, (*deed).endCondition},
	VerbShow:         {characterOnly, "cards target", (*deed).checkShow, (*deed).show},
	VerbEdit:         {characterOrGM, "target", (*deed).checkEdit, (*deed).edit},
	VerbSitOut:       {characterOrGM, "target", (*deed).checkAway, (*deed).goAway},
	VerbRetire:       {characterOrGM, "target", (*deed).checkAway, (*deed).goAway},
	VerbReturn:       {characterOrGM, "target", (*deed).checkReturn, (*deed).comeBack},
}

// CommonNotation is Rules.Notation for the common verbs.
func CommonNotation(verb string) (string, bool) {
	v, known := commonVerbs[verb]
	return v.notation, known
}

func newDeed(s Troupe, cmd *Command, env *Env) (*deed, bool) {
	id := cmd.Actor
	if id == GM && len(cmd.Targets) > 0 {
		id = cmd.Targets[0]
	}
	who, found := s.Person(id)
	return &deed{s: s, cmd: cmd, who: who, env: env}, found
}

// CheckCommon says why a common verb is illegal, or that there is no such verb.
func CheckCommon(s Troupe, cmd *Command) *Refusal {
	v, known := commonVerbs[cmd.Verb]
	d, found := newDeed(s, cmd, nil)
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
func DoCommon(s Troupe, cmd *Command, env *Env) {
	d, _ := newDeed(s, cmd, env)
	commonVerbs[cmd.Verb].do(d)
}

func (d *deed) deck() *Deck { return &d.s.Shared().Deck }

func (d *deed) overrule(format string, args ...any) { d.env.Tell(Override(format, args...)) }
