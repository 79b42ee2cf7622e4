package table

import "github.com/deckhand-rpg/deckhand/internal/engine"

// A stoppedBatch is a move with more commands, of which one was refused. It is stored so that a resend gets the same reply.
type stoppedBatch struct {
	Seat    string         `json:"seat"`
	Ask     string         `json:"ask"`
	Stood   int            `json:"stood"`
	Refusal engine.Refusal `json:"refusal"`
}
