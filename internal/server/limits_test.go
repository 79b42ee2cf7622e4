package server

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const forwarded = "X-Forwarded-For"

// behindProxy trusts loopback, and the peer that httptest makes up.
var behindProxy = Proxies{netip.MustParsePrefix("127.0.0.0/8"), netip.MustParsePrefix("192.0.2.1/32")}

// A clock moves when told to, and by tick whenever it is read.
type clock struct {
	elapsed atomic.Int64
	tick    time.Duration
}

func (c *clock) advance(d time.Duration) { c.elapsed.Add(int64(d)) }

func (c *clock) now() time.Time { return time.Unix(1e9, c.elapsed.Add(int64(c.tick))) }

func (f *fixture) wantTooManyRequests(w *httptest.ResponseRecorder, words, retryAfter string) {
	f.Helper()
	f.wantResponse(w, http.StatusTooManyRequests, words)
	if w.Header().Get("Retry-After") != retryAfter {
		f.Errorf("Retry-After is %q, want %s", w.Header().Get("Retry-After"), retryAfter)
	}
}

func (f *fixture) scrape() *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	f.server.cfg.Metrics.Handler().ServeHTTP(w, httptest.NewRequest("GET", "/metrics", nil))
	return w
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	proxies := Proxies{netip.MustParsePrefix("10.0.0.0/8")}
	for _, c := range []struct{ peer, header, want string }{
		{"203.0.113.9:1", "198.51.100.1", "203.0.113.9"},
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"10.0.0.1:1", "198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:1", "203.0.113.66, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1:1", "203.0.113.66\n198.51.100.1:5000", "198.51.100.1"},
		{"10.0.0.1:1", "203.0.113.66, unknown, 10.0.0.2", "10.0.0.2"},
		{"[::ffff:10.0.0.1]:1", "::ffff:198.51.100.1", "198.51.100.1"},
		{"10.0.0.1:1", "[2001:db8:1:2:3:4:5:6]:5000", "2001:db8:1:2::"},
		{"[fe80::1%eth0]:1", "", "fe80::"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{forwarded: strings.Split(c.header, "\n")}}
		if got := limitKey(proxies.clientIP(r)).String(); got != c.want {
			t.Errorf("%s forwarding %q counts as %s, want %s", c.peer, c.header, got, c.want)
		}
	}
}

func TestTheIPCacheEvictsAFloodAndKeepsARegular(t *testing.T) {
	const rounds = 2 * ipCacheSize
	visits := newIPCache[int]()
	zero := func() *int { return new(int) }
	regular := netip.MustParseAddr("192.0.2.1")
	stranger := netip.MustParseAddr("10.0.0.0")
	for range rounds {
		stranger = stranger.Next()
		visits.getOrCreate(stranger, zero)
		*visits.getOrCreate(regular, zero)++
	}
	remembered := *visits.getOrCreate(regular, zero)
	if visits.Len() > ipCacheSize || remembered != rounds {
		t.Errorf("%d addresses are held, and %d visits remembered", visits.Len(), remembered)
	}
}

func TestRequestsAreCountedByAddress(t *testing.T) {
	var wall clock
	f := start(t, Config{Limits: Limits{AddressRate: 0.5}, Proxies: behindProxy, Now: wall.now})
	get := func(path, from string) *httptest.ResponseRecorder {
		return f.request("GET", f.base+path, "", forwarded, from)
	}
	for range requestBurstSeconds / 2 {
		f.wantResponse(get("api/site", "2001:db8::1"), 200, "games")
	}
	f.wantTooManyRequests(get("api/site", "2001:db8::2"), "0.5 a second", "2")
	f.wantResponse(get("", "2001:db8::2"), 200, indexPage)
	f.wantResponse(get("readyz", "2001:db8::2"), 200, "ok")
	f.wantResponse(get("api/site", "2001:db8:0:1::1"), 200, "games")
	wall.advance(2 * time.Second)
	f.wantResponse(get("api/site", "2001:db8::2"), 200, "games")
	f.wantResponse(f.scrape(), 200, `deckhand_refusals_total{limit="address-rate"} 1`)
}

func TestNewAndImportedTablesAreCountedByAddress(t *testing.T) {
	var wall clock
	f := start(t, Config{Limits: Limits{AddressTables: 2}, Proxies: behindProxy, Now: wall.now})
	exportURL := f.base + "api/tables/" + f.host("").pass.Table + "/export"
	file := f.request("POST", exportURL, fmt.Sprintf(`{"owner":%q}`, owner)).Body.String()
	create := func(game, from string) *httptest.ResponseRecorder {
		return f.request("POST", f.base+"api/tables", fmt.Sprintf(`{"owner":%q,"game":%q}`, owner, game), forwarded, from)
	}
	upload := func(body string) *httptest.ResponseRecorder {
		return f.request("POST", f.base+"api/import", body, wire.HeaderOwner, owner, forwarded, "198.51.100.1")
	}
	game := f.rules.Info().ID
	for range 3 {
		f.wantResponse(create("chess", "198.51.100.1"), 422, "chess")
		f.wantResponse(upload("a shopping list"), 422, "")
	}
	f.wantResponse(create(game, "198.51.100.1"), 200, "secret")
	f.wantResponse(upload(file), 200, "secret")
	f.wantTooManyRequests(create(game, "198.51.100.1"), "2 an hour. Try again in 30 minutes", "1800")
	f.wantTooManyRequests(upload(file), "2 an hour", "1800")
	f.wantResponse(create(game, "198.51.100.2"), 200, "secret")
	wall.advance(30 * time.Minute)
	f.wantResponse(create(game, "198.51.100.1"), 200, "secret")
}

func TestLabTimeIsCountedByAddress(t *testing.T) {
	// So each run takes a minute.
	wall := clock{tick: time.Minute}
	f := start(t, Config{Limits: Limits{AddressLab: 90 * time.Second}, Proxies: behindProxy, Now: wall.now})
	run := func(from string) *httptest.ResponseRecorder {
		return f.request("POST", f.base+"api/lab/"+f.rules.Info().ID+"/duels", `{"fights":1}`, forwarded, from)
	}
	f.wantResponse(run("198.51.100.1"), 200, "fights")
	f.wantResponse(run("198.51.100.1"), 200, "fights")
	refused := run("198.51.100.1")
	f.wantResponse(refused, 429, "90 seconds an hour")
	if refused.Header().Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	f.wantResponse(run("198.51.100.2"), 200, "fights")
	wall.advance(time.Hour)
	f.wantResponse(run("198.51.100.1"), 200, "fights")
	f.wantResponse(f.request("POST", f.base+"api/lab/nothing", ""), 404, `"error"`)
}

func (f *fixture) dialWith(header ...string) (*servertest.Client, *http.Response) {
	options := &websocket.DialOptions{HTTPHeader: http.Header{}}
	for i := 0; i < len(header); i += 2 {
		options.HTTPHeader.Set(header[i], header[i+1])
	}
	ws, response, err := websocket.Dial(context.Background(), f.base+"api/tables/any/socket", options)
	if err != nil {
		return nil, response
	}
	c := &servertest.Client{Socket: ws}
	f.Cleanup(c.Close)
	return c, response
}

func TestASocketPastALimitIsToldWhy(t *testing.T) {
	f := start(t, Config{Limits: Limits{Connections: 2, AddressConnections: 1}, Proxies: behindProxy})
	refused := func(from string, status int, words string) {
		t.Helper()
		_, response := f.dialWith(forwarded, from)
		if response.StatusCode != status || response.Header.Get("Retry-After") == "" {
			t.Errorf("a program got %d %v, want %d", response.StatusCode, response.Header, status)
		}
		browser, _ := f.dialWith(forwarded, from, "Origin", strings.TrimSuffix(f.base, "/"))
		f.wantRefusal(browser, `{"type":"hello","id":"hello"}`, "hello", words)
		f.wantClose(browser, websocket.StatusTryAgainLater)
	}
	first, _ := f.dialWith(forwarded, "198.51.100.1")
	refused("198.51.100.1", 429, "as this server allows: 1")
	f.dialWith(forwarded, "198.51.100.2")
	refused("198.51.100.3", 503, "its limit on connections is 2")
	f.wantResponse(f.scrape(), 200, "deckhand_connections 2\n")

	first.Close()
	for f.server.connections.count() > 1 {
		f.request("GET", f.base+"healthz", "")
	}
	if again, response := f.dialWith(forwarded, "198.51.100.1"); again == nil {
		t.Errorf("a freed place gave %d", response.StatusCode)
	}
}

func TestMetricsCountPlayAndNameNoTable(t *testing.T) {
	f := start(t, Config{})
	gm := f.host("")
	gm.do(wire.Ask{Type: wire.AskChat, Text: "Hello"})
	f.request("BREW", f.base+gm.pass.Secret, "")
	metrics := f.scrape()
	for _, line := range []string{
		"deckhand_connections 1\n", "deckhand_live_tables 1\n", "deckhand_step_failures_total 0\n", "go_goroutines",
		`deckhand_http_requests_total{code="200",method="post"} 1`,
		`deckhand_http_requests_total{code="404",method="unknown"} 1`,
	} {
		f.wantResponse(metrics, 200, line)
	}
	if text := metrics.Body.String(); strings.Contains(text, gm.pass.Table) || strings.Contains(text, gm.pass.Secret) {
		t.Error("the metrics name the table")
	}
	f.wantResponse(f.request("GET", f.base+"metrics", ""), 404, "nothing")
}
