package engine

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// At a table with real cards, every card that people hold face down is card.Unnamed, and so is the whole deck.
// This file has what such a table stores. Package realdeck keeps it up to date.

// RealCards is what a state knows of the cards that people hold. Its lists are replaced and never changed in place.
type RealCards struct {
	// Dealt lists those whom Deckhand deals to from a pack of its own, and DealsFoes is whether new opponents join them.
	Dealt     []ID `json:"dealt,omitempty"`
	DealsFoes bool `json:"dealsFoes,omitempty"`
	// Own is the cards that are out of Deckhand's pack, wherever they lie. OwnHidden counts those that are face down.
	Own       card.Pile `json:"own,omitempty"`
	OwnHidden int       `json:"ownHidden,omitempty"`
	// Seen is the real cards that lie face up, the named discards included.
	Seen card.Pile `json:"seen,omitempty"`
	// Surplus is how many more cards the GM has counted than the packs should hold.
	Surplus int `json:"surplus,omitempty"`

	// Pending is the commands that have yet to be carried out. The first waits for the answer to Question.
	Pending  []PendingCommand `json:"pending,omitempty"`
	Question *CardQuestion    `json:"question,omitempty"`
	// TakenBack is set when a pending command has just been taken back, so that nothing gives it again by itself.
	TakenBack bool `json:"takenBack,omitempty"`

	Instructions Instructions `json:"instructions,omitzero"`
}

// PendingCommand is a command that has come to a card which nobody has named. It is run afresh with each answer.
type PendingCommand struct {
	Command Command      `json:"command"`
	Answers []CardAnswer `json:"answers,omitempty"`
	// Picks is what chance has decided so far, which must come out the same in each run.
	Picks []uint `json:"picks,omitempty"`
}

// Kinds of CardQuestion.
const (
	// AskFlip is for the top card of the deck, and AskCards for any other cards that turn face up.
	AskFlip  = "flip"
	AskCards = "cards"
	// AskCut is for a card that is looked at and put back.
	AskCut = "cut"
	// AskNumber is for a count that depends on a hidden hand.
	AskNumber = "number"
	// AskMisplaced is about a card that was named although Deckhand has seen it elsewhere.
	AskMisplaced = "misplaced"
)

// CardQuestion is what a table with real cards is waiting to be told.
type CardQuestion struct {
	Decision int    `json:"decision"`
	Kind     string `json:"kind"`
	Who      ID     `json:"who"`
	// Task follows a name in the prompt's title, as in "Bran: flip the top card". Why is a sentence for under it.
	Task string `json:"task"`
	Why  string `json:"why,omitempty"`
	// Count is how many cards are to be named, or the highest number that can be given.
	Count int `json:"count,omitempty"`
	// Packs and Seen are as they were when the command stopped. Barred is the cards that a rule forbids.
	Packs  int          `json:"packs"`
	Seen   card.Pile    `json:"seen,omitempty"`
	Barred []CardOption `json:"barred,omitempty"`
	// Discarded is set if a misplaced card was thought to be among the discards.
	Discarded bool `json:"discarded,omitempty"`
	// Instructions are to be followed before the question is answered.
	Instructions Instructions `json:"instructions,omitzero"`
}

// CardAnswer is the answer to a CardQuestion, whose kind and character it repeats.
type CardAnswer struct {
	Kind   string    `json:"kind"`
	Who    ID        `json:"who"`
	Cards  card.Pile `json:"cards,omitempty"`
	Number int       `json:"number,omitempty"`
	// Shuffled says of a misplaced card that the discards had been shuffled into the deck.
	Shuffled bool `json:"shuffled,omitempty"`
}

// Instructions is what people have yet to do with their cards.
type Instructions struct {
	Discard card.Pile `json:"discard,omitempty"`
	Lines   []Text    `json:"lines,omitempty"`
	Draws   []Draw    `json:"draws,omitempty"`
	// AfterDraws is the lines that concern cards which have yet to be drawn.
	AfterDraws []Text `json:"afterDraws,omitempty"`
	// Shuffles is set once a line says to shuffle the discards. Any later ones must stay out of that shuffle, so they are
	// in DiscardLast.
	Shuffles    bool      `json:"shuffles,omitempty"`
	DiscardLast card.Pile `json:"discardLast,omitempty"`
}

// Draw is some cards that someone is to take from the deck.
type Draw struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Purpose is that of the Holding which gets them. First is set for a newcomer's cards.
	Purpose string `json:"purpose,omitempty"`
	First   bool   `json:"first,omitempty"`
}

// IsDealt is whether Deckhand deals to a character, or to the GM.
func (r *RealCards) IsDealt(id ID) bool { return slices.Contains(r.Dealt, id) }

// RealUnseen counts the real cards that could be in the deck, in a hand or among the unnamed discards. Odds take
// Deckhand's own hidden cards to be like them, so a pack is added if they are too few to stand for those too.
func (c *Core) RealUnseen() card.Counts {
	const flipsAhead = 3
	unseen := unseenAmong(c.Deck.Packs, c.Real.Seen)
	if unseen.Total() < c.Real.OwnHidden+flipsAhead {
		unseen.Add(wholePack[:], 1)
	}
	return unseen
}

// unseenAmong counts what is left of some packs. A card that has been named too often counts as none.
func unseenAmong(packs int, seen card.Pile) card.Counts {
	unseen := card.Packs(packs)
	for _, c := range seen {
		unseen[c] = max(unseen[c]-1, 0)
	}
	return unseen
}

// Possible lists, once each, the faces of some packs that have not all been seen.
func Possible(packs int, seen card.Pile) card.Pile {
	unseen := unseenAmong(packs, seen)
	return slices.DeleteFunc(slices.Clone(wholePack[:]), func(c card.Card) bool { return unseen[c] == 0 })
}

// AskForCard gives the open question about real cards a new number, so that late answers to the last are refused.
func (c *Core) AskForCard(question CardQuestion) {
	c.Serial++
	question.Decision = c.Serial
	c.EditReal().Question = &question
}

// EditReal gives the state its own copy of Real to change.
func (c *Core) EditReal() *RealCards {
	edited := *c.Real
	c.Real = &edited
	return c.Real
}
