package server

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A slowAsk is an ask that runs bots or simulations. It is answered in the background, so later asks need not wait.
type slowAsk struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// slowAsks holds a connection's latest slow ask of each type. At most one of each type runs at a time.
type slowAsks map[string]slowAsk

// start cancels the previous ask of the same type, and runs this one when that has ended. Both get a reply.
func (asks slowAsks) start(ctx context.Context, conn *table.Conn, ask *wire.Ask, send func(*wire.Reply)) {
	previous, hasPrevious := asks[ask.Type]
	if hasPrevious {
		previous.cancel()
	}
	askCtx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	asks[ask.Type] = slowAsk{cancel, done}
	go func() {
		defer close(done)
		defer cancel()
		if hasPrevious {
			<-previous.done
		}
		reply := wire.Reply{ID: ask.ID, Refusal: engine.Refuse("", "That was cancelled, for a newer one.")}
		if askCtx.Err() == nil {
			reply = conn.Ask(askCtx, ask)
		}
		send(&reply)
	}()
}
