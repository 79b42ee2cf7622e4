package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Proxies lists the networks of the trusted proxies, whose X-Forwarded-For header is believed.
type Proxies []netip.Prefix

func (p Proxies) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(addr) })
}

// clientIP returns the address that a request came from. Visitors through the server's own tunnel all arrive from this
// computer, with their address in a header that Cloudflare sets itself.
func (s *Server) clientIP(r *http.Request) netip.Addr {
	addr := s.cfg.Proxies.clientIP(r)
	if !s.address.Load().OwnTunnel || !addr.IsLoopback() {
		return addr
	}
	return cmp.Or(parseHop(r.Header.Get("Cf-Connecting-Ip")), addr)
}

// clientIP returns the last hop that is not a trusted proxy. The client could have forged any hop before that one.
func (p Proxies) clientIP(r *http.Request) netip.Addr {
	addr := parseHop(r.RemoteAddr)
	if !p.trusts(addr) {
		return addr
	}
	forwardedFor := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	for _, text := range slices.Backward(strings.Split(forwardedFor, ",")) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() {
			break
		}
		addr = hop
		if !p.trusts(addr) {
			break
		}
	}
	return addr
}

// parseHop reads an address with or without a port.
func parseHop(text string) netip.Addr {
	addr, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text) // or else it is invalid
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// limitKey returns the address that limits are counted by. For IPv6 that is the /64, since one customer has all of it.
func limitKey(addr netip.Addr) netip.Addr {
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// ipCacheSize is how many addresses an ipCache remembers.
const ipCacheSize = 1 << 16

// An ipCache holds a value for each address, and evicts the least recently used.
type ipCache[T any] struct{ *lru.Cache[netip.Addr, *T] }

func newIPCache[T any]() ipCache[T] {
	cache, _ := lru.New[netip.Addr, *T](ipCacheSize) // only a size below 1 is an error
	return ipCache[T]{cache}
}

func (c ipCache[T]) getOrCreate(addr netip.Addr, create func() *T) *T {
	if value, found := c.Get(addr); found {
		return value
	}
	value := create()
	// Another request from the same address may have added one meanwhile.
	existing, found, _ := c.PeekOrAdd(addr, value)
	if found {
		return existing
	}
	return value
}

// A connCounter counts open connections or requests, in total and for each address.
type connCounter struct {
	mu        sync.Mutex
	total     int
	byAddress map[netip.Addr]int
}

// acquire counts one more, unless the address or the server is at its limit. A limit of zero is no limit.
func (c *connCounter) acquire(addr netip.Addr, maxPerAddress, maxTotal int) (addressFull, serverFull bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	addressFull = maxPerAddress > 0 && c.byAddress[addr] >= maxPerAddress
	serverFull = maxTotal > 0 && c.total >= maxTotal
	if addressFull || serverFull {
		return addressFull, serverFull
	}
	if c.byAddress == nil {
		c.byAddress = map[netip.Addr]int{}
	}
	c.byAddress[addr]++
	c.total++
	return false, false
}

func (c *connCounter) release(addr netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.total--
	c.byAddress[addr]--
	if c.byAddress[addr] == 0 {
		delete(c.byAddress, addr)
	}
}

func (c *connCounter) count() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.total
}
