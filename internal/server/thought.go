package server

import (
	"context"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A thought is an ask that is being answered out of order.
type thought struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// thoughts holds a connection's latest of each type, so that it has one of each running at most.
type thoughts map[string]thought

// start cancels the last ask of the same type. Each is still replied to.
func (t thoughts) start(ctx context.Context, conn *table.Conn, ask *wire.Ask, answer func(*wire.Reply)) {
	last, follows := t[ask.Type]
	if follows {
		last.cancel()
	}
	own, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	t[ask.Type] = thought{cancel, done}
	go func() {
		defer close(done)
		defer cancel()
		if follows {
			<-last.done
		}
		reply := wire.Reply{ID: ask.ID, Refusal: engine.Refuse("", "That was cancelled, for a newer one.")}
		if own.Err() == nil {
			reply = conn.Ask(own, ask)
		}
		answer(&reply)
	}()
}
