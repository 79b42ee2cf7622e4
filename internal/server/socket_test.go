package server

import (
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func (f *fixture) wantRefusal(c *servertest.Client, message, id, words string) {
	f.Helper()
	f.check(c.Send([]byte(message)))
	reply, err := c.Reply()
	f.check(err)
	if reply.ID != id || reply.Refusal == nil || !strings.Contains(reply.Refusal.Reason, words) {
		f.Errorf("%.60s got %q, %v; want %q, %q", message, reply.ID, reply.Refusal, id, words)
	}
}

func (f *fixture) wantClose(c *servertest.Client, want websocket.StatusCode) {
	f.Helper()
	if _, err := c.Reply(); websocket.CloseStatus(err) != want {
		f.Errorf("got %v, want a close with %v", err, want)
	}
}

func (f *fixture) dial(table string) *servertest.Client {
	c, err := servertest.Dial(f.base, table)
	f.check(err)
	f.Cleanup(c.Close)
	return c
}

func TestBadMessagesAreRefusedAndTheConnectionLives(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	f.wantRefusal(gm.Client, `deal me in`, "", "malformed")
	f.wantRefusal(gm.Client, `{"id":"1","type":`, "1", "malformed")
	f.wantRefusal(gm.Client, `{"type":"move","command":{"cards":["1z"]},"id":"2"}`, "2", `"1z" is not a card`)
	f.wantRefusal(gm.Client, `{"type":"move","command":{"actor":"me"},"id":"3"}`, "3",
		"command.actor cannot be a JSON string")
	f.wantRefusal(gm.Client, `{"type":"move","command":{"actor":-1,"cards":[null]},"id":"4"}`, "4", "not a card")
	f.wantRefusal(gm.Client, `{"type":"chat","text":"`+strings.Repeat("x", MaxMessage)+`","id":"5"}`, "5", "64 KiB")
	f.wantRefusal(gm.Client, `null`, "", "no ask of the type")
	if gm.Updates != 1 {
		t.Errorf("refusals made %d updates", gm.Updates-1)
	}

	// The longest chat fits even with every character escaped.
	f.check(gm.Send([]byte(`{"type":"chat","text":"` + strings.Repeat(`\ud83c\udccf`, engine.MaxText) + `"}`)))
	if reply, err := gm.Reply(); err != nil || reply.Refusal != nil || gm.Updates != 2 {
		t.Errorf("the longest chat got %v, %v", reply.Refusal, err)
	}
	f.wantRefusal(gm.Client, `{"id":"6","text":"`+strings.Repeat("x", maxRead), "6", "64 KiB")
	f.wantClose(gm.Client, websocket.StatusMessageTooBig)
}

func TestTooManyAsksAreRefused(t *testing.T) {
	f := start(t, Config{Limits: Limits{Rate: 1e-6, Burst: 3}})
	gm := f.host("")
	for range 3 {
		gm.sync()
	}
	f.wantRefusal(gm.Client, `{"type":"chat","text":"Hello","id":"1"}`, "1", "too many messages")
	if other := f.sit(gm.pass); strings.Contains(other.Received.String(), "Hello") {
		t.Error("the refused chat was kept")
	}
}

func TestGettingIn(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	rude := f.dial(gm.pass.Table)
	f.wantRefusal(rude, `{"type":"ping","id":"1"}`, "1", "must be a hello")
	f.wantClose(rude, websocket.StatusPolicyViolation)

	_, err := servertest.Sit(f.base, wire.Pass{Table: gm.pass.Table})
	f.wantError(err, "bye: This link no longer opens a seat")
	_, err = servertest.Sit(f.base, wire.Pass{Table: "nonesuch", Secret: gm.pass.Secret})
	f.wantError(err, "bye: There is no such table")

	guest := gm.guest("", 0)
	for range table.MaxConnections - 1 {
		f.sit(guest.pass)
	}
	extra := f.dial(gm.pass.Table)
	f.wantRefusal(extra, `{"type":"hello","secret":"`+guest.pass.Secret+`"}`, "", "open in 8 places")
	f.wantClose(extra, websocket.StatusTryAgainLater)

	gm.do(wire.Ask{Type: wire.AskRemove, Seat: guest.Update.Room.You})
	_, err = guest.Reply()
	f.wantError(err, "bye: The GM has removed you")
	f.wantClose(guest.Client, websocket.StatusNormalClosure)
}

func TestASocketWithNoHelloIsClosed(t *testing.T) {
	f := start(t, Config{Limits: Limits{Hello: time.Millisecond}})
	f.wantClose(f.dial("any"), websocket.StatusPolicyViolation)
}

func TestAPhoneThatStopsAnsweringIsMarkedAway(t *testing.T) {
	t.Parallel()
	f := start(t, Config{Limits: Limits{Ping: 500 * time.Millisecond}})
	gm := f.host("")
	// A client answers pings only while it reads.
	asleep := gm.guest("Ann", 0)
	for gm.sync(); !gm.seatOf(asleep).Away; {
		_, err := gm.Next()
		f.check(err)
	}
}

func TestAClientThatDoesNotReadDelaysNobody(t *testing.T) {
	t.Parallel()
	f := start(t, Config{Limits: Limits{Ping: time.Hour}})
	gm := f.host("")
	stalled := gm.guest("Ann", 0)
	// Each of these is 12 KB once escaped, so the network's buffers fill soon.
	chat := wire.Ask{Type: wire.AskChat, Text: strings.Repeat("<", engine.MaxText)}
	for sent := 0; sent == 0 || !gm.seatOf(stalled).Away; sent++ {
		gm.do(chat)
		if sent > 10000 {
			t.Fatal("the stalled client was never dropped")
		}
		gm.Received.Reset()
	}
	if back := f.sit(stalled.pass); len(back.Entries) != table.PageSize || !back.Update.Gap {
		t.Errorf("came back to %d entries, gap %v", len(back.Entries), back.Update.Gap)
	}
}

func TestShutdownTellsTheSockets(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	go f.server.Shutdown(t.Context())
	f.wantClose(gm.Client, websocket.StatusGoingAway)
}
