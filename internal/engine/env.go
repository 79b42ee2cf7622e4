package engine

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Env is what a command needs from outside the state: a source of chance, and somewhere to log.
type Env struct {
	Chance Chance
	// OnEvent is nil when nobody listens. Ask Logging before building an event, so that simulations pay nothing.
	OnEvent func(Event)
	// Real is nil unless the cards are real ones.
	Real RealDealer
}

func (e *Env) Logging() bool { return e.OnEvent != nil }

func (e *Env) Log(event Event) {
	if e.OnEvent != nil {
		e.OnEvent(event)
	}
}

// TakeAny removes the card that chance picks from a pile, keeping the order of the rest.
func (e *Env) TakeAny(from *card.Pile) card.Card { return from.Take(e.Chance.Pick(*from)) }
