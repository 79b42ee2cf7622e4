package server

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// sharing is what the host of a server on loopback has opened from the page. A restart closes it all.
type sharing struct {
	sync.Mutex
	wifi io.Closer
	// tunnel is the server's own, if it is running. failure says why the last one ended by itself.
	tunnel  *ownTunnel
	failure string
	// sockets holds every open socket, so that those that came by a route that is closed again can be dropped.
	sockets map[net.Conn]socketSource
}

// share opens or closes the ways in. It needs the host key even from this computer, since a proxy can make
// anyone look local.
func (s *Server) share(_ *http.Request, request *wire.Share) (wire.Sharing, error) {
	if s.cfg.ServeAlso == nil {
		return wire.Sharing{}, fault.New(fault.Denied, "This server was started with flags, and they say who can reach it.")
	}
	if !s.isHostKey(request.HostKey) {
		return wire.Sharing{}, fault.New(fault.Denied,
			"Choosing who can reach this server takes its host link, which it prints when it starts.")
	}
	opensInternet := request.Internet != nil && *request.Internet
	if opensInternet && request.Tunnel != nil {
		return wire.Sharing{}, fault.Refuse("Either give a tunnel’s address or have Deckhand open one, not both.")
	}
	if opensInternet {
		if err := s.openInternet(); err != nil {
			return wire.Sharing{}, err
		}
	}
	s.sharing.Lock()
	defer s.sharing.Unlock()
	if err := s.changeAddress(request); err != nil {
		return wire.Sharing{}, err
	}
	closesInternet := request.Internet != nil && !*request.Internet
	if closesInternet || request.Tunnel != nil {
		s.stopTunnel()
	}
	return s.describeSharing(), nil
}

// changeAddress does what a request asks of the Wi-Fi and of a tunnel that the host runs. The caller holds the lock.
func (s *Server) changeAddress(request *wire.Share) error {
	next := *s.address.Load()
	var err error
	if request.Tunnel != nil {
		next.Public, err = parseTunnel(*request.Tunnel)
		next.OwnTunnel = false
	}
	if request.WiFi != nil && err == nil {
		err = s.shareWiFi(&next, *request.WiFi)
	}
	if err == nil {
		s.moveTo(next)
	}
	return err
}

// moveTo gives the server a new address, and drops the sockets that came by a way that is now closed. The caller holds
// the lock.
func (s *Server) moveTo(next Address) {
	// A tunnel may go on running after its address is taken away, so the key is needed from now on.
	if next.Reachable() {
		s.needsHostKey.Store(true)
	}
	s.address.Store(&next)
	for conn, c := range s.sharing.sockets {
		c.closeUnlessAccepted(conn, &next)
	}
}

// describeSharing needs its caller to hold the lock.
func (s *Server) describeSharing() wire.Sharing {
	address := s.address.Load()
	answer := wire.Sharing{Local: address.Local(), WiFi: address.onWiFi(), Failure: s.sharing.failure}
	if address.Public != nil {
		answer.Tunnel = address.Public.String()
	}
	if own := s.sharing.tunnel; own != nil {
		answer.Internet = true
		answer.Connecting = !address.OwnTunnel || !own.Connected()
	}
	return answer
}

// shareWiFi listens on one network and no other, so a laptop that is carried elsewhere is closed again.
func (s *Server) shareWiFi(next *Address, open bool) error {
	var lan netip.Addr
	var listener io.Closer
	if open {
		var found bool
		lan, found = next.lan()
		if !found {
			return fault.New(fault.Refused, "This computer is on no network. Connect it to your friends’ Wi-Fi, and try again.")
		}
		if lan == next.WiFi {
			return nil
		}
		var err error
		listener, err = s.cfg.ServeAlso(netip.AddrPortFrom(lan, next.Listening.Port()))
		if err != nil {
			return fault.New(fault.Refused, "Deckhand cannot listen on this network: %v.", err)
		}
	}
	if s.sharing.wifi != nil {
		_ = s.sharing.wifi.Close() // its network may be gone
	}
	next.WiFi, s.sharing.wifi = lan, listener
	return nil
}

func parseTunnel(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil, nil
	}
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	u, err := ParsePublicURL(text)
	switch {
	case err == nil && isLocalName(u.Hostname()):
		return nil, fault.New(fault.Refused, "That is this computer’s own address. Paste the one that the tunnel gave you.")
	case err != nil || !strings.ContainsAny(u.Hostname(), ".:") || len(text) > maxTunnelLength:
		return nil, fault.New(fault.Refused, "That is not a tunnel’s address. One looks like https://name.example.org.")
	}
	return u, nil
}

// maxTunnelLength leaves room for an invite in a QR code that a phone can read.
const maxTunnelLength = 300

type connKey struct{}

// ConnContext is for http.Server. It gives handlers the network connection, to close when the host stops sharing.
func ConnContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// A socketSource is the Host and Origin headers with which a socket was opened.
type socketSource struct{ host, origin string }

func (c socketSource) closeUnlessAccepted(conn net.Conn, at *Address) {
	if !at.acceptsHost(c.host) || !at.acceptsOrigin(c.origin, c.host) {
		_ = conn.Close() // it may be closing already
	}
}

// trackSocket lists a socket in sharing.sockets, until untrack is called.
func (s *Server) trackSocket(r *http.Request) (untrack func()) {
	conn, known := r.Context().Value(connKey{}).(net.Conn)
	if !known || s.cfg.ServeAlso == nil {
		return func() {}
	}
	s.sharing.Lock()
	defer s.sharing.Unlock()
	s.sharing.sockets[conn] = socketSource{r.Host, r.Header.Get("Origin")}
	// Sharing may have stopped since the router let it in.
	s.sharing.sockets[conn].closeUnlessAccepted(conn, s.address.Load())
	return func() {
		s.sharing.Lock()
		defer s.sharing.Unlock()
		delete(s.sharing.sockets, conn)
	}
}

// hostAdvice tells a refused client how the server can be made to answer to another name.
func (s *Server) hostAdvice() string {
	if s.cfg.ServeAlso != nil {
		return "Its GM can open it to the Wi-Fi or to the internet under Invite a player."
	}
	return "To reach it through a proxy or a tunnel, start it with --public-url and that address."
}
