package server

import (
	"context"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestAnEstimateDelaysNothingAndGivesWayToTheNext(t *testing.T) {
	// With the queue's only slot taken, an estimate waits for as long as the test likes.
	shared := queue.Shared
	queue.Shared = queue.New(queue.Limits{Running: 1})
	t.Cleanup(func() { queue.Shared = shared })
	taken := make(chan struct{})
	release := make(chan struct{})
	go func() {
		_, _ = queue.Run(t.Context(), queue.Shared, 1, func(context.Context, *queue.Job) (bool, error) {
			close(taken)
			<-release
			return true, nil
		})
	}()
	<-taken

	f := start(t, Config{})
	gm := f.host(engine.ModeSample)
	after := func(ask, id string) wire.Reply {
		t.Helper()
		if ask != "" {
			f.check(gm.Send([]byte(ask)))
		}
		reply, err := gm.Reply()
		f.check(err)
		if reply.ID != id {
			t.Fatalf("got the reply to %q, want that to %q", reply.ID, id)
		}
		return reply
	}
	f.check(gm.Send([]byte(`{"type":"estimate","id":"first"}`)))
	after(`{"type":"ping","id":"ping"}`, "ping")
	r := after(`{"type":"estimate","id":"second"}`, "first").Refusal
	if r == nil || !strings.Contains(r.Reason, "cancelled") {
		t.Fatalf("the first estimate got the refusal %v", r)
	}
	close(release)
	if reply := after("", "second"); reply.Estimate == nil || reply.Estimate.Fights == 0 {
		t.Fatalf("the second estimate got %+v", reply)
	}
}
