package server

import (
	"compress/gzip"
	"io"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// request goes straight to the handler, so that it can name any host without reaching one.
func (f *fixture) request(method, url, body string, header ...string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(method, url, strings.NewReader(body))
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	w := httptest.NewRecorder()
	f.server.ServeHTTP(w, r)
	return w
}

func (f *fixture) wantResponse(w *httptest.ResponseRecorder, status int, words string) {
	f.Helper()
	if w.Code != status || !strings.Contains(w.Body.String(), words) {
		f.Errorf("got %d %.200s, want %d with %q", w.Code, w.Body, status, words)
	}
}

func public(t *testing.T, url string) Address {
	parsed, err := ParsePublicURL(url)
	if err != nil {
		t.Fatal(err)
	}
	return Address{Public: parsed}
}

func TestThePageIsCachedByItsNames(t *testing.T) {
	f := start(t, Config{})
	index := f.request("GET", f.base, "")
	f.wantResponse(index, 200, indexPage)
	h := index.Header()
	if h.Get("Cache-Control") != "no-cache" || !strings.Contains(h.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("the page has %v", h)
	}
	f.wantResponse(f.request("GET", f.base, "", "If-None-Match", index.Header().Get("ETag")), 304, "")
	f.wantResponse(f.request("GET", f.base+"assets/main-1A.js", "", "Accept-Encoding", "gzip;q=0"), 200, script)

	asset := f.request("GET", f.base+"assets/main-1A.js", "", "Accept-Encoding", "br, gzip")
	unzipped, err := gzip.NewReader(asset.Body)
	f.check(err)
	body, err := io.ReadAll(unzipped)
	f.check(err)
	h = asset.Header()
	cachedForever := strings.Contains(h.Get("Cache-Control"), "immutable")
	if string(body) != script || !cachedForever || h.Get("Content-Encoding") != "gzip" {
		t.Errorf("the script has %v", h)
	}
	f.wantResponse(f.request("GET", f.base+"assets/gone.js", ""), 404, `"error"`)
}

func TestEachGameIsDescribed(t *testing.T) {
	eachGame(t, func(f *fixture) {
		game := "api/games/" + f.rules.Info().ID
		for path, words := range map[string]string{
			"api/site": f.rules.Info().Title, game: `"classes":[{`, game + "/book": `"html":"`,
		} {
			w := f.request("GET", f.base+path, "")
			f.wantResponse(w, 200, words)
			if strings.Contains(w.Body.String(), `":null`) {
				f.Errorf("%s holds a null", path)
			}
		}
	})
}

func TestHostAndOrigin(t *testing.T) {
	local := start(t, Config{})
	proxied := start(t, Config{Address: public(t, "https://Cards.example:443/play")})
	lan := start(t, Config{Address: Address{Listening: netip.MustParseAddrPort("0.0.0.0:8484")}})
	for _, c := range []struct {
		server       *fixture
		host, origin string
		ok           bool
	}{
		{local, "localhost:8484", "http://localhost:8484", true},
		{local, "[::1]:8484", "", true},
		{local, "rebound.example:8484", "", false},
		{local, "localhost.example", "", false},
		{local, "localhost:8484", "http://localhost:3000", false},
		{local, "localhost:8484", "https://tunnel.example", false},
		{local, "localhost:8484", "null", false},
		{proxied, "cards.example", "https://cards.example", true},
		{proxied, "127.0.0.1:8484", "https://cards.example", true},
		{proxied, "127.0.0.1:8484", "http://127.0.0.1:8484", true},
		{proxied, "cards.example", "https://other.example", false},
		{proxied, "other.example", "", false},
		{lan, "laptop.example:8484", "http://laptop.example:8484", true},
		{lan, "laptop.example:8484", "http://other.example", false},
	} {
		list := c.server.request("POST", "http://"+c.host+"/api/shelf", "{}", "Origin", c.origin)
		socket := c.server.request("GET", "http://"+c.host+"/api/tables/t/socket", "", "Origin", c.origin)
		if c.ok {
			c.server.wantResponse(list, 200, "{}")
			c.server.wantResponse(socket, 426, "WebSocket")
		} else {
			c.server.wantResponse(list, 403, "--public-url")
			c.server.wantResponse(socket, 403, "--public-url")
		}
	}
	local.wantResponse(local.request("GET", "http://balancer.example/healthz", ""), 200, "ok")
}

func TestASubPathWorksWhetherOrNotTheProxyStripsIt(t *testing.T) {
	f := start(t, Config{Address: public(t, "https://cards.example/games/night/")})
	root := f.base
	if w := f.request("GET", root+"games/night", ""); w.Header().Get("Location") != "/games/night/" {
		t.Errorf("without its slash the path gave %d %v", w.Code, w.Header())
	}
	for _, f.base = range []string{root, root + "games/night/"} {
		f.wantResponse(f.request("GET", f.base, ""), 200, indexPage)
		f.wantResponse(f.request("GET", f.base+"healthz", ""), 200, "ok")
		f.wantResponse(f.request("GET", f.base+"nothing", ""), 404, "nothing at this address")
		gm := f.host("")
		link := gm.do(wire.Ask{Type: wire.AskInvite}).Link
		want := "https://cards.example/games/night/#/join/" + gm.pass.Table + "/" + gm.invite()
		if link.URL != want || link.Local {
			t.Errorf("the invite is %+v, want %s", link, want)
		}
	}
}

func TestMakingATableTakesTheHostKey(t *testing.T) {
	f := start(t, Config{HostKey: "the key"})
	f.wantResponse(f.request("GET", f.base+"api/site", ""), 200, `"needsHostKey":true`)
	for _, key := range []string{"", "the ke"} {
		_, err := servertest.Post[wire.Pass](f.base+"api/tables", wire.NewTable{
			Owner: owner, HostKey: key, Game: f.rules.Info().ID,
		})
		f.wantError(err, "403: Making a table on this server takes its host link")
	}
	gm := f.host("")
	gm.guest(awkwardName, 0)

	list, err := servertest.Post[wire.TableList](f.base+"api/shelf", wire.TableListQuery{Owner: owner})
	f.check(err)
	if len(list.Tables) != 1 || list.Tables[0].Name != awkwardName || list.Tables[0].Heroes[0].Name != awkwardName {
		t.Errorf("the list is %+v", list)
	}
	pass, err := servertest.Post[wire.Pass](f.base+"api/tables/"+gm.pass.Table+"/host", wire.OwnerKey{Owner: owner})
	f.check(err)
	if laptop := f.sit(pass); !laptop.seatOf(laptop).GM {
		t.Errorf("the owner got %+v", laptop.seatOf(laptop))
	}
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	f := start(t, Config{})
	table := "api/tables/" + f.host("").pass.Table
	for _, c := range []struct {
		path, body string
		status     int
		words      string
	}{
		{"api/tables", `{"game":`, 400, "malformed"},
		{"api/tables", `[]`, 400, "must be a JSON object"},
		{"api/tables", `{"game":7}`, 400, "game cannot be a JSON number"},
		{"api/tables", strings.Repeat(" ", MaxMessage+1), 413, "64 KiB"},
		{"api/tables", `null`, 422, "owner key"},
		{"api/shelf", `{"passes":[{}` + strings.Repeat(",{}", 500) + `]}`, 422, "At most 500"},
		{"api/tables/nonesuch/lobby", `{}`, 404, "no such table"},
		{table + "/lobby", `{}`, 403, "invite"},
		{table + "/host", `{}`, 403, "does not own"},
		{table + "/seats", `{"secret":"short"}`, 422, "22 to 128"},
	} {
		f.wantResponse(f.request("POST", f.base+c.path, c.body), c.status, c.words)
	}
}
