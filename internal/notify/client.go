package notify

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"
)

const (
	// dialTimeout is for one address, and leaves time to try another.
	dialTimeout = 3 * time.Second
	// maxAnswer is the most bytes that are read of an answer's header, and of its body.
	maxAnswer = 16 << 10
)

// Network is how a Sender reaches other computers.
type Network struct {
	Resolve func(ctx context.Context, network, host string) ([]netip.Addr, error)
	// Dial is given an IP address and a port, never a name.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// SystemNetwork is the real one.
func SystemNetwork() Network {
	dialer := &net.Dialer{Timeout: dialTimeout}
	return Network{Resolve: net.DefaultResolver.LookupNetIP, Dial: dialer.DialContext}
}

var errPrivateAddress = errors.New("its name leads to a private address")

var (
	// globalIPv6 leaves out NAT64, and the other forms that carry an IPv4 address at their end.
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// reserved has the ranges that netip counts as global, but that are not on the internet or can lead off it.
	reserved = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),     // this network
		netip.MustParsePrefix("100.64.0.0/10"), // carrier-grade NAT
		netip.MustParsePrefix("192.0.0.0/24"),  // protocol assignments
		netip.MustParsePrefix("198.18.0.0/15"), // benchmarks
		netip.MustParsePrefix("240.0.0.0/4"),   // unassigned
		netip.MustParsePrefix("2001::/23"),     // protocol assignments, with Teredo
		netip.MustParsePrefix("2002::/16"),     // 6to4
	}
)

func isPublic(addr netip.Addr) bool {
	if addr.Is6() && !globalIPv6.Contains(addr) {
		return false
	}
	isReserved := slices.ContainsFunc(reserved, func(prefix netip.Prefix) bool { return prefix.Contains(addr) })
	return addr.IsGlobalUnicast() && !addr.IsPrivate() && !isReserved
}

func anyAddress(netip.Addr) bool { return true }

// client makes a client that dials only the addresses that pass a test. It uses no proxy, and follows no redirect.
func (n Network) client(mayDial func(netip.Addr) bool) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
				return n.dialChecked(ctx, network, address, mayDial)
			},
			ForceAttemptHTTP2:      true,
			TLSHandshakeTimeout:    sendTimeout,
			IdleConnTimeout:        30 * time.Second,
			MaxResponseHeaderBytes: maxAnswer,
		},
	}
}

// dialChecked dials the very address that it has checked, so that a name cannot change its answer in between.
func (n Network) dialChecked(
	ctx context.Context, network, address string, mayDial func(netip.Addr) bool,
) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	found, err := n.Resolve(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	err = errPrivateAddress
	for _, addr := range found {
		addr = addr.Unmap()
		if !mayDial(addr) {
			continue
		}
		var conn net.Conn
		conn, err = n.Dial(ctx, network, net.JoinHostPort(addr.String(), port))
		if err == nil {
			return conn, nil
		}
	}
	return nil, err
}
