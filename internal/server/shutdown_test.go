package server

import (
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A faultyStore can be slow to commit, and closed early.
type faultyStore struct {
	store.Store
	beforeCommit atomic.Pointer[func()]
	closed       atomic.Bool
}

func (s *faultyStore) Close() error {
	if s.closed.Swap(true) {
		return nil
	}
	return s.Store.Close()
}

func (s *faultyStore) Commit(step *store.Step) error {
	if wait := s.beforeCommit.Swap(nil); wait != nil {
		(*wait)()
	}
	return s.Store.Commit(step)
}

func TestReadinessFailsWithoutTheDatabaseOrWhileDraining(t *testing.T) {
	f := start(t, Config{})
	const balancer = "http://balancer.example/"
	f.wantResponse(f.request("GET", balancer+"readyz", ""), 200, "ok")
	f.check(f.store.Close())
	f.wantResponse(f.request("GET", balancer+"readyz", ""), 503, "database")
	f.wantResponse(f.request("GET", balancer+"healthz", ""), 200, "ok")

	f = start(t, Config{})
	f.server.Drain()
	f.wantResponse(f.request("GET", balancer+"readyz", ""), 503, "stopping")
	f.host("").do(wire.Ask{Type: wire.AskChat, Text: "Play goes on"})
}

func TestStoppingAnswersTheAskThatIsUnderWay(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	bystander := f.host("")
	committing := make(chan struct{})
	release := make(chan struct{})
	f.store.beforeCommit.Store(new(func() {
		close(committing)
		<-release
	}))
	f.check(gm.Send([]byte(`{"type":"chat","id":"under way","text":"One"}`)))
	f.check(gm.Send([]byte(`{"type":"chat","id":"not begun","text":"Two"}`)))
	<-committing
	go f.server.Shutdown(t.Context())
	f.wantClose(bystander.Client, websocket.StatusGoingAway)
	_, err := servertest.Dial(f.base, gm.pass.Table)
	f.wantError(err, "503")

	close(release)
	if reply, err := gm.Reply(); err != nil || reply.ID != "under way" || reply.Refusal != nil {
		t.Errorf("got %+v, %v", reply, err)
	}
	f.wantClose(gm.Client, websocket.StatusGoingAway)
}
