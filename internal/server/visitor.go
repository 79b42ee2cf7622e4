package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
)

// Proxies are those whose X-Forwarded-For is believed.
type Proxies []netip.Prefix

func (p Proxies) include(addr netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(addr) })
}

// client is the last hop that is not a trusted proxy. Whatever stands to the left of that, the client could have written.
func (p Proxies) client(r *http.Request) netip.Addr {
	addr := parseHop(r.RemoteAddr)
	if !p.include(addr) {
		return addr
	}
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop := parseHop(strings.TrimSpace(text))
		if !hop.IsValid() {
			break
		}
		if addr = hop; !p.include(addr) {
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

// network is what limits are counted by. One IPv6 customer has a whole /64.
func network(addr netip.Addr) netip.Addr {
	if addr.Is6() {
		return netip.PrefixFrom(addr, 64).Masked().Addr()
	}
	return addr
}

// generation is how many addresses are remembered at least. Twice as many is the most.
const generation = 1 << 15

// recent holds a value for each address, and forgets those that have been away longest.
type recent[T any] struct {
	mu         sync.Mutex
	young, old map[netip.Addr]*T
}

func (r *recent[T]) get(addr netip.Addr, fresh func() *T) *T {
	r.mu.Lock()
	defer r.mu.Unlock()
	value := r.young[addr]
	if value != nil {
		return value
	}
	if value = r.old[addr]; value == nil {
		value = fresh()
	}
	if r.young == nil || len(r.young) == generation {
		r.young, r.old = map[netip.Addr]*T{}, r.young
	}
	r.young[addr] = value
	return value
}

// tally counts what is open, in all and for each address.
type tally struct {
	mu    sync.Mutex
	total int
	each  map[netip.Addr]int
}

// enter counts one in, unless that would pass a limit. Zero is no limit.
func (t *tally) enter(addr netip.Addr, mostEach, mostInAll int) (tooMany, full bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tooMany, full = mostEach > 0 && t.each[addr] >= mostEach, mostInAll > 0 && t.total >= mostInAll
	if !tooMany && !full {
		if t.each == nil {
			t.each = map[netip.Addr]int{}
		}
		t.each[addr]++
		t.total++
	}
	return tooMany, full
}

func (t *tally) leave(addr netip.Addr) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.total--
	if t.each[addr]--; t.each[addr] == 0 {
		delete(t.each, addr)
	}
}

func (t *tally) count() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.total
}
