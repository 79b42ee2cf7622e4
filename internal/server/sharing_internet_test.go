//go:build unix

package server

import (
	"errors"
	"fmt"
	"io"
	"net/http/httptest"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/tunnel/tunneltest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const throughTunnel = tunneltest.Address + "/"

var (
	openInternet  = wire.Share{Internet: new(true)}
	closeInternet = wire.Share{Internet: new(false)}
)

func startLaptopWith(t *testing.T, script string) (*laptop, tunneltest.StandIn) {
	standIn := tunneltest.Install(t, script)
	l := startLaptop(t)
	t.Cleanup(l.server.CloseInternet)
	return l, standIn
}

func (l *laptop) mustShare(request wire.Share) wire.Sharing {
	l.Helper()
	sharing, err := l.share(request)
	l.check(err)
	return sharing
}

func TestOpeningToTheInternet(t *testing.T) {
	l, standIn := startLaptopWith(t, tunneltest.Works)
	gm := l.host("")
	l.wantResponse(l.request("POST", l.base+"api/sharing", `{"internet":true}`), 403, "host link")
	l.wantResponse(l.request("GET", throughTunnel, ""), 403, "that name")

	var askers sync.WaitGroup
	for range 3 {
		askers.Go(func() {
			sharing, err := l.share(openInternet)
			if err != nil || sharing != (wire.Sharing{Local: l.base, Tunnel: throughTunnel, Internet: true}) {
				t.Errorf("got %+v, %v", sharing, err)
			}
		})
	}
	askers.Wait()
	if runs := standIn.Runs(); len(runs) != 1 || !strings.HasSuffix(runs[0]+"/", l.base) {
		t.Fatalf("it was run as %q", runs)
	}
	l.mustShare(wire.Share{WiFi: new(true)})
	wifi := strings.Replace(l.base, "127.0.0.1", "192.168.1.5", 1)
	l.wantResponse(l.request("GET", wifi, ""), 200, indexPage)
	gm.wantInviteTo(throughTunnel+"#/join/", false)
	keyless := fmt.Sprintf(`{"owner":%q,"game":%q}`, owner, l.rules.Info().ID)
	l.wantResponse(l.request("POST", throughTunnel+"api/tables", keyless), 403, "host link")
	friend, _ := l.dialWith("Origin", tunneltest.Address)

	l.mustShare(closeInternet)
	if _, err := friend.Next(); !errors.Is(err, io.EOF) || tunneltest.IsRunning(standIn.PID()) {
		t.Errorf("a socket through the tunnel got %v, or the program still runs", err)
	}
	l.wantResponse(l.request("GET", throughTunnel, ""), 403, "that name")
	l.wantResponse(l.request("GET", l.base, "", "Origin", tunneltest.Address), 403, "does not know")
	gm.wantInviteTo(wifi, false)
}

func TestVisitorsThroughTheTunnelAreCountedByTheirOwnAddress(t *testing.T) {
	l, _ := startLaptopWith(t, tunneltest.Works)
	wantCountedAs := func(peer, want string) {
		t.Helper()
		r := httptest.NewRequest("GET", throughTunnel, nil)
		r.RemoteAddr = peer
		r.Header.Set("Cf-Connecting-Ip", "203.0.113.7")
		if got := l.server.limitKeyOf(r).String(); got != want {
			t.Errorf("from %s: got %s, want %s", peer, got, want)
		}
	}
	wantCountedAs("127.0.0.1:5000", "127.0.0.1")
	l.mustShare(openInternet)
	wantCountedAs("127.0.0.1:5000", "203.0.113.7")
	wantCountedAs("192.168.1.9:5000", "192.168.1.9")
}

func TestATunnelThatEndsIsGivenUp(t *testing.T) {
	l, standIn := startLaptopWith(t, tunneltest.Works)
	gm := l.host("")
	l.mustShare(openInternet)
	l.check(syscall.Kill(standIn.PID(), syscall.SIGKILL))
	tunneltest.Eventually(t, "the server notices", func() bool { return !l.mustShare(wire.Share{}).Internet })
	if sharing := l.mustShare(wire.Share{}); sharing.Tunnel != "" || !strings.Contains(sharing.Failure, "has stopped") {
		t.Errorf("got %+v", sharing)
	}
	gm.wantInviteTo(l.base, true)
	if again := l.mustShare(openInternet); again.Failure != "" || again.Tunnel != throughTunnel {
		t.Errorf("opening again gave %+v", again)
	}

	pasted := l.mustShare(wire.Share{Tunnel: new("cards.example")})
	if pasted.Internet || pasted.Tunnel != "https://cards.example/" || tunneltest.IsRunning(standIn.PID()) {
		t.Errorf("pasting an address gave %+v, or left the program running", pasted)
	}
}

func TestATunnelThatNeverOpensChangesNothing(t *testing.T) {
	l, _ := startLaptopWith(t, `log "ERR no route"; exit 1`)
	_, err := l.share(openInternet)
	l.wantError(err, "422: cloudflared has stopped. Its last error was: no route")

	silent := tunneltest.Install(t, tunneltest.Stay)
	opening := make(chan error)
	go func() {
		_, err := l.share(openInternet)
		opening <- err
	}()
	pid := silent.PID()
	l.host("").wantInviteTo(l.base, true)
	sharing := l.mustShare(closeInternet)
	l.wantError(<-opening, "closed again")
	if sharing != (wire.Sharing{Local: l.base}) || l.server.needsHostKey.Load() || tunneltest.IsRunning(pid) {
		t.Errorf("got %+v, or the key is needed, or the program still runs", sharing)
	}
}
