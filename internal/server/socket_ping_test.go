package server

import (
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	testPing = 400 * time.Millisecond
	bareAsk  = `{"type":"catalog","id":"all"}`
)

func TestALongReplyWaitsForASlowReader(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{Limits: Limits{Ping: testPing}})
	f.loadLargePack(200, 0, 0, strings.Repeat("Teeth. ", 280))
	gm := f.host("")
	f.check(gm.Send([]byte(bareAsk)))
	// The kernel takes the whole reply, and the pings wait behind it.
	time.Sleep(4 * testPing)
	reply, err := gm.Reply()
	f.check(err)
	if len(reply.Catalog.Foes) < 200 {
		t.Errorf("%d foes came", len(reply.Catalog.Foes))
	}
	gm.sync()
}

func TestAClientThatNeverReadsALongReplyIsStillDropped(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{Limits: Limits{Ping: testPing}})
	f.loadLargePack(8, 0, 0, strings.Repeat("Teeth. ", 280))
	gm := f.host("")
	player := gm.guest("Ann", 0)
	f.check(gm.Send([]byte(bareAsk)))
	for player.sync(); !player.seatOf(gm).Away; {
		_, err := player.Next()
		f.check(err)
	}
}

func TestALongMessageIsAnnouncedOnlyWhenAskedFor(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	gm.do(wire.Ask{Type: wire.AskCatalog})
	if strings.Contains(gm.Received.String(), `{"coming":`) {
		t.Error("a client that did not ask was told")
	}
	page := f.dial(gm.pass.Table)
	_, err := page.Do(wire.Ask{Type: wire.AskHello, Secret: gm.pass.Secret, Announce: true})
	f.check(err)
	f.check(page.Send([]byte(bareAsk)))
	notice, err := page.Next()
	f.check(err)
	page.Received.Reset()
	_, err = page.Reply()
	f.check(err)
	if notice.Coming != page.Received.Len() {
		t.Errorf("%d bytes were announced, and %d came", notice.Coming, page.Received.Len())
	}
}
