package engine

// A Verb is one kind of command of a game whose state is S and whose characters are C.
type Verb[S, C any] struct {
	By   Mover
	When Timing
	// Notation is the order of its arguments in a scenario: see ScenarioRules.
	Notation string
	// Check says why a command is illegal, or nil. Do carries out one that is legal.
	Check func(s S, actor C, cmd *Command) *Refusal
	Do    func(s S, actor C, cmd *Command, env *Env)
}

// Mover says who may use a verb.
type Mover uint8

const (
	ByGM Mover = iota
	// ByHost is the GM, or the table itself where there is no GM.
	ByHost
	ByCharacter
	// ByCardHolder is a character who has a hand of cards.
	ByCardHolder
	// ByAnyone is a character or the GM.
	ByAnyone
)

// Timing says when a verb may be used.
type Timing uint8

const (
	// WhenIdle waits until no action is in progress.
	WhenIdle Timing = iota
	// AnyTime leaves the moment to the verb's own check. Answers and reactions are such verbs.
	AnyTime
	// Overriding never waits. The action in progress is repaired afterwards.
	Overriding
)

// VerbHost is a state whose commands go through a table of Verbs.
type VerbHost[C any] interface {
	CommonVerbHost
	// Actor is what a verb's functions get for a character or the GM. It is false for someone who is not at the table.
	Actor(id ID) (C, bool)
	// CheckActor refuses an actor who cannot use a verb by the game's own rules, such as one who is down.
	CheckActor(actor C, by Mover, cmd *Command) *Refusal
	// CheckIdle refuses, as Busy, a command that must wait for the action in progress.
	CheckIdle(actor C) *Refusal
	// RepairAction makes the action in progress fit what an override has changed.
	RepairAction(env *Env)
}

// Verbs is a game's own verbs, by name. Any other name is handed on to the verbs that every game shares.
type Verbs[S VerbHost[C], C any] map[string]*Verb[S, C]

// Notation implements ScenarioRules.Notation.
func (verbs Verbs[S, C]) Notation(name string) (pattern string, known bool) {
	if verb := verbs[name]; verb != nil {
		return verb.Notation, true
	}
	return CommonNotation(name)
}

// Check implements Referee.Check.
func (verbs Verbs[S, C]) Check(s S, cmd *Command) *Refusal {
	verb := verbs[cmd.Verb]
	if verb == nil {
		return CheckCommon(s, cmd)
	}
	actor, present := s.Actor(cmd.Actor)
	if r := checkMover(verb.By, cmd.Actor, present); r != nil {
		return r
	}
	if r := s.CheckActor(actor, verb.By, cmd); r != nil {
		return r
	}
	if r := verb.Check(s, actor, cmd); r != nil {
		return r
	}
	if verb.When == WhenIdle {
		return s.CheckIdle(actor)
	}
	return nil
}

// Do carries out a command that Check accepts. The game then plays whatever follows by itself.
func (verbs Verbs[S, C]) Do(s S, cmd *Command, env *Env) {
	verb := verbs[cmd.Verb]
	if verb == nil {
		DoCommon(s, cmd, env)
		s.RepairAction(env)
		return
	}
	actor, _ := s.Actor(cmd.Actor)
	verb.Do(s, actor, cmd, env)
	if verb.When == Overriding {
		s.RepairAction(env)
	}
}

func checkMover(by Mover, actor ID, present bool) *Refusal {
	switch {
	case !present:
		return Refuse("", "That character is not at this table.")
	case actor != GM && (by == ByGM || by == ByHost):
		return Refuse("", "Only the GM can do that.")
	case actor == GM && (by == ByCharacter || by == ByCardHolder):
		return Refuse("", "That is a move for a character, not for the GM.")
	}
	return nil
}
