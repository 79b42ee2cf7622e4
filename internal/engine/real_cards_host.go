package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// This file is where a game's rules meet real cards: what they tell the dealer, and the types of RealCardsHost.

// RealDealer stands between the rules and the deck at a table with real cards. A method that needs something which
// nobody has named yet does not return: the command is dropped, and run again once there is an answer.
type RealDealer interface {
	// Deal adds one card, face down, to one of the game's Holdings.
	Deal(into *card.Pile, env *Env)
	Flip(flip FlipCall, env *Env) card.Card
	// Cut is a card that is looked at and put back.
	Cut(who ID, why string, env *Env) card.Card
	// TurnUp puts names on the unnamed cards of a pile.
	TurnUp(turned TurnUpCall, env *Env)
	// Count asks someone for a number from zero to most.
	Count(who ID, most int, task, why string) int
	// MakeRoom is Deck.MakeRoom for one character's cards.
	MakeRoom(who ID, n int, env *Env)
	// BeforeShuffle is told that the discards are about to join the deck, and AfterGather that all cards just have.
	BeforeShuffle()
	AfterGather()
	// Instruct tells the table to do something that the dealer cannot work out from the piles.
	Instruct(line Text)
}

// FlipCall says whose a flip is, and why it is made.
type FlipCall struct {
	By ID
	// For lists those whom a flip of the GM's concerns.
	For [2]ID
	// Why is a sentence.
	Why string
}

// TurnUpCall is some cards that their holder turns face up.
type TurnUpCall struct {
	Who ID
	// Cards is a slice of a pile, which is changed in place.
	Cards card.Pile
	// Task and Why are those of the CardQuestion.
	Task, Why string
	// Barred, if set, says why a card cannot be among them.
	Barred func(card.Card) string
}

// Holding is a pile with its owner.
type Holding struct {
	Pile  *card.Pile
	Owner ID
	// Hidden is set if the cards lie face down, and Chosen if they have been put down to be turned up in this action.
	Hidden, Chosen bool
	// Zone and Label name a hidden pile whose count the GM can correct.
	Zone, Label string
	// Purpose completes "draw 2 …" for any pile but the hand.
	Purpose string
	// Leftover completes "discard …" for a hidden pile that is emptied when it has served its purpose.
	Leftover string
}

// CardSource says where the cards of a command come from.
type CardSource struct {
	// From is nil if the command moves no card of its own choosing.
	From *card.Pile
	// Unnamed is how many of them need no name, since they stay face down or only their number matters.
	Unnamed int
	// AnyNumber is set if the command's Number says how many instead.
	AnyNumber bool
}

// Overrides is whether a verb is one that never waits for an action in progress.
func (verbs Verbs[S, C]) Overrides(name string) bool {
	if verb := verbs[name]; verb != nil {
		return verb.When == Overriding || name == VerbJoin || name == VerbLeave
	}
	_, isCommon := commonVerbs[name]
	return isCommon
}

// CommonSource is RealCardsHost.SourceOf for the verbs that every game shares.
func CommonSource(s CommonVerbHost, cmd *Command) CardSource {
	call, _ := newCommonCall(s, cmd, nil)
	switch cmd.Verb {
	case VerbGiveCard:
		return CardSource{From: &call.deck().Discards}
	case VerbTakeCard, VerbDiscardCard, VerbMoveCard:
		return CardSource{From: call.who.Hand}
	case VerbShow:
		return CardSource{From: call.who.Hand, Unnamed: 1}
	}
	return CardSource{}
}
