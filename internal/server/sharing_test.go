package server

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A laptop is a shareable server on a made-up network. It listens on nothing but loopback.
type laptop struct {
	*fixture
	network   atomic.Pointer[netip.Addr]
	listening atomic.Int32
	blocked   atomic.Bool
}

func (l *laptop) Close() error {
	l.listening.Add(-1)
	return nil
}

func startLaptop(t *testing.T) *laptop {
	l := &laptop{}
	l.moveTo("192.168.1.5")
	l.fixture = start(t, Config{
		HostKey: "the key",
		Address: Address{FindLAN: func() (netip.Addr, bool) { return *l.network.Load(), l.network.Load().IsValid() }},
		ServeAlso: func(netip.AddrPort) (io.Closer, error) {
			if l.blocked.Load() {
				return nil, errors.New("permission denied")
			}
			l.listening.Add(1)
			return l, nil
		},
	})
	return l
}

func (l *laptop) moveTo(address string) {
	addr, _ := netip.ParseAddr(address) // none is no network
	l.network.Store(&addr)
}

func (f *fixture) share(request wire.Share) (wire.Sharing, error) {
	request.HostKey = f.server.cfg.HostKey
	return servertest.Post[wire.Sharing](f.base+"api/sharing", request)
}

func (c *client) wantInviteTo(start string, local bool) {
	c.f.Helper()
	if link := c.do(wire.Ask{Type: wire.AskInvite}).Link; !strings.HasPrefix(link.URL, start) || link.Local != local {
		c.f.Errorf("the invite is %s, local %v; want %s, %v", link.URL, link.Local, start, local)
	}
}

func TestOnlyTheHostKeySharesAndOnlyWithoutFlags(t *testing.T) {
	l := startLaptop(t)
	for _, body := range []string{`{}`, `{"wifi":true}`, `{"hostKey":"the ke","tunnel":"cards.example"}`} {
		l.wantResponse(l.request("POST", l.base+"api/sharing", body), 403, "host link")
	}
	l.host("").wantInviteTo(l.base, true)

	for _, key := range []string{"", "the key"} {
		f := start(t, Config{HostKey: key})
		_, err := f.share(wire.Share{WiFi: new(true)})
		f.wantError(err, "403: This server was started with flags")
		if site := f.request("GET", f.base+"api/site", "").Body.String(); strings.Contains(site, "shareable") {
			t.Error("a server with flags offers sharing")
		}
	}
}

func TestOpeningToTheWiFi(t *testing.T) {
	l := startLaptop(t)
	gm := l.host("")
	keyless := fmt.Sprintf(`{"owner":%q,"game":%q}`, owner, l.rules.Info().ID)
	wifi := strings.Replace(l.base, "127.0.0.1", "192.168.1.5", 1)
	l.wantResponse(l.request("POST", l.base+"api/tables", keyless), 200, "secret")
	l.wantResponse(l.request("GET", wifi, ""), 403, "Invite a player")

	for range 2 {
		if sharing, err := l.share(wire.Share{WiFi: new(true)}); err != nil || !sharing.WiFi || l.listening.Load() != 1 {
			t.Fatalf("got %+v, %v, with %d listeners", sharing, err, l.listening.Load())
		}
	}
	gm.wantInviteTo(wifi, false)
	l.wantResponse(l.request("GET", wifi+"api/site", ""), 200, `"needsHostKey":true`)
	l.wantResponse(l.request("GET", "http://rebound.example/", ""), 403, "that name")
	l.wantResponse(l.request("POST", l.base+"api/tables", keyless), 403, "host link")
	l.host("")

	l.moveTo("10.8.0.7")
	gm.wantInviteTo(l.base, true)
	if sharing, err := l.share(wire.Share{}); err != nil || sharing.WiFi {
		t.Errorf("on another network: %+v, %v", sharing, err)
	}
	_, err := l.share(wire.Share{WiFi: new(true)})
	l.check(err)
	gm.wantInviteTo("http://10.8.0.7:", false)

	_, err = l.share(wire.Share{WiFi: new(false)})
	gm.wantInviteTo(l.base, true)
	if err != nil || l.listening.Load() != 0 {
		t.Errorf("closing gave %v, and left %d listeners", err, l.listening.Load())
	}
	l.wantResponse(l.request("POST", l.base+"api/tables", keyless), 403, "host link")
}

func TestSharingThatFailsChangesNothing(t *testing.T) {
	l := startLaptop(t)
	for text, words := range map[string]string{
		"my table":                         "not a tunnel",
		"table":                            "not a tunnel",
		"ftp://cards.example":              "not a tunnel",
		"https://cards.example/#/join/a/b": "not a tunnel",
		"https://cards.example/" + strings.Repeat("x", maxTunnelLength): "not a tunnel",
		l.base: "own address",
	} {
		_, err := l.share(wire.Share{Tunnel: &text, WiFi: new(true)})
		l.wantError(err, words)
	}
	both := wire.Share{Tunnel: new("cards.example"), WiFi: new(true)}
	l.blocked.Store(true)
	_, err := l.share(both)
	l.wantError(err, "permission denied")
	l.moveTo("")
	_, err = l.share(both)
	l.wantError(err, "on no network")
	sharing, err := l.share(wire.Share{})
	if err != nil || sharing != (wire.Sharing{Local: l.base}) || l.server.needsHostKey.Load() {
		t.Errorf("got %+v, %v", sharing, err)
	}
}

func TestATunnelIsTakenAndGivenUp(t *testing.T) {
	l := startLaptop(t)
	gm := l.host("")
	_, err := l.share(wire.Share{Tunnel: new(" Cards.example/play ")})
	l.check(err)
	gm.wantInviteTo("https://cards.example/play/#/join/", false)
	l.wantResponse(l.request("GET", "http://cards.example/play/api/site", ""), 200, `"needsHostKey":true`)
	friend, _ := l.dialWith("Origin", "https://cards.example")
	l.wantRefusal(friend, `{"type":"ping"}`, "", "must be a hello")
	friend, _ = l.dialWith("Origin", "https://cards.example")

	_, err = l.share(wire.Share{Tunnel: new("")})
	l.check(err)
	if _, err := friend.Next(); !errors.Is(err, io.EOF) {
		t.Errorf("a socket through the tunnel got %v", err)
	}
	l.wantResponse(l.request("GET", "http://cards.example/play/", ""), 403, "that name")
	gm.wantInviteTo(l.base, true)
}
