package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// backUp sends a request as a browser with these cookies would, from a page at base.
func (f *fixture) backUp(jar http.CookieJar, base string, keys *wire.Keys) (kept wire.Keys, setCookie string) {
	f.Helper()
	address, err := url.Parse(base + "api/keys/backup")
	f.check(err)
	body, err := json.Marshal(wire.KeysBackup{Keys: keys})
	f.check(err)
	var cookies []string
	for _, cookie := range jar.Cookies(address) {
		cookies = append(cookies, cookie.String())
	}
	origin := address.Scheme + "://" + address.Host
	w := f.request("POST", address.String(), string(body), "Origin", origin, "Cookie", strings.Join(cookies, "; "))
	f.wantResponse(w, 200, "")
	f.check(json.Unmarshal(w.Body.Bytes(), &kept))
	jar.SetCookies(address, (&http.Response{Header: w.Header()}).Cookies())
	return kept, w.Header().Get("Set-Cookie")
}

func newJar() http.CookieJar {
	jar, _ := cookiejar.New(nil) // it never fails
	return jar
}

func TestKeysComeBackFromACookieThatOnlyTheirRouteGets(t *testing.T) {
	f := start(t, Config{Address: public(t, "https://cards.example/play")})
	keys := wire.Keys{
		HostKey: "the key", Owners: []string{owner, `a:b&c;"é"`},
		Seats: []wire.KeptSeat{{Table: "one", Secret: "s1", Guests: []string{"g1", "g2"}}, {Table: "two", Secret: "s2"}},
	}
	for base, secure := range map[string]string{"https://cards.example/play/": "Secure; ", f.base: ""} {
		jar := newJar()
		_, cookie := f.backUp(jar, base, &keys)
		if !strings.HasSuffix(cookie, "; Max-Age=34560000; HttpOnly; "+secure+"SameSite=Strict") {
			t.Errorf("at %s the cookie is %s", base, cookie)
		}
		if kept, _ := f.backUp(jar, base, nil); !reflect.DeepEqual(kept, keys) {
			t.Errorf("at %s: got %+v", base, kept)
		}
		for _, route := range []string{"", "api/shelf", "api/tables/one/socket"} {
			if address, _ := url.Parse(base + route); len(jar.Cookies(address)) > 0 {
				t.Errorf("the cookie goes to %s", address)
			}
		}
		f.backUp(jar, base, &wire.Keys{Seats: keys.Seats[1:]})
		if kept, _ := f.backUp(jar, base, nil); len(kept.Seats) != 1 || kept.Owners != nil {
			t.Errorf("after forgetting: %+v", kept)
		}
	}
	foreign := f.request("POST", f.base+"api/keys/backup", `{"keys":{}}`, "Origin", "http://127.0.0.1:1")
	f.wantResponse(foreign, 403, "does not know")
}

func TestServersOnTwoPortsKeepTheirKeysApart(t *testing.T) {
	f := start(t, Config{})
	jar := newJar()
	f.backUp(jar, "http://localhost:8484/", &wire.Keys{HostKey: "first"})
	f.backUp(jar, "http://localhost:8485/", &wire.Keys{HostKey: "second"})
	if kept, _ := f.backUp(jar, "http://localhost:8484/", nil); kept.HostKey != "first" {
		t.Errorf("got %+v", kept)
	}
}

func TestTheCookieKeepsWhatMattersMostOfTooManyKeys(t *testing.T) {
	keys := wire.Keys{HostKey: strings.Repeat("h", 128), Owners: []string{strings.Repeat("o", 32), owner}}
	for i := range 500 {
		keys.Seats = append(keys.Seats, wire.KeptSeat{Table: fmt.Sprintf("%012d", i), Secret: strings.Repeat("s", 32)})
	}
	text := encodeKeys(keys)
	kept := decodeKeys(text)
	if len(text) > maxKeysLength || kept.HostKey != keys.HostKey || len(kept.Owners) != 2 || len(kept.Seats) < 50 {
		t.Errorf("%d bytes hold %d owners and %d seats", len(text), len(kept.Owners), len(kept.Seats))
	}
	if kept := decodeKeys("o:%zz&s:lone&x:y&&h:&o:whole"); !reflect.DeepEqual(kept, wire.Keys{Owners: []string{"whole"}}) {
		t.Errorf("a damaged cookie gave %+v", kept)
	}
}
