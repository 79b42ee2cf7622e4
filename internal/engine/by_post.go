package engine

import "github.com/deckhand-rpg/deckhand/internal/card"

// This file is what a game may provide for people who are not there when their move comes.

// A table gives Referee.Standing the order OrderTurn, with the value OrderSuggested, for a character whose turn is to
// be taken as suggested. That covers the questions that their own actions put to them.
const (
	OrderTurn      = "turn"
	OrderSuggested = "suggested"
)

// VerbDefend answers an attack with one card, in a game that is a HandHolder.
const VerbDefend = "defend"

// HandHolder is a state in which a player can keep a card for defence.
type HandHolder interface {
	// HandOf is the cards that count as a character's hand, even if some are not in it at this moment.
	HandOf(id ID) card.Pile
}

// TurnPart is a part of a turn that takes one command.
type TurnPart string

const (
	DrawPart TurnPart = "draw"
	MainPart TurnPart = "main"
)

// TurnPlanner is a state in which enough is known of a coming turn to choose its commands ahead of time.
// Such a game also has its own moves, in GroupPlan, for aiming the opponents.
type TurnPlanner interface {
	// TurnPart is the part of the turn in progress that is to be played now. It is empty at any other moment.
	TurnPart() TurnPart
	// ImagineTurn is a copy of the state in which a character's next turn has come to a part, with nothing drawn
	// on the way. It is false if they will have no such part.
	ImagineTurn(actor ID, part TurnPart) (State, bool)
}
