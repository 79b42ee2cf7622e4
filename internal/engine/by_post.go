package engine

// This file has the words that a table and a game share for people who are not there when their move comes.

// A table gives Referee.Standing the order OrderTurn, with the value OrderSuggested, for a character whose turn is to
// be taken as suggested. That covers the questions that their own actions put to them.
const (
	OrderTurn      = "turn"
	OrderSuggested = "suggested"
)

// VerbDefend answers an attack with one card.
const VerbDefend = "defend"

// TurnPart is a part of a turn that takes one command.
type TurnPart string

const (
	DrawPart TurnPart = "draw"
	MainPart TurnPart = "main"
)
