package server

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/picture"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/picture/picturetest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var smallPicture = string(picturetest.Small())

func (f *fixture) uploadPicture(route string, header ...string) string {
	f.Helper()
	response := f.request("POST", f.base+route, smallPicture, header...)
	f.wantResponse(response, http.StatusOK, `"picture"`)
	var uploaded wire.UploadedPicture
	f.check(json.Unmarshal(response.Body.Bytes(), &uploaded))
	return uploaded.Picture
}

func TestAPictureIsServedForEverUnderARandomID(t *testing.T) {
	f := start(t, Config{})
	gm := f.host(engine.ModeTable)
	route := "api/tables/" + gm.pass.Table + "/pictures"
	id := f.uploadPicture(route, wire.HeaderSecret, gm.pass.Secret)
	if id == f.uploadPicture(route, wire.HeaderSecret, gm.pass.Secret) {
		t.Error("the same file got the same id")
	}
	for _, query := range []string{"", "?size=small"} {
		header := f.request("GET", f.base+"api/pictures/"+id+query, "").Header()
		got := header.Get("Content-Type") + "; " + header.Get("Cache-Control") + "; " + header.Get("X-Content-Type-Options")
		if got != "image/jpeg; public, max-age=31536000, immutable; nosniff" {
			t.Errorf("it was served as %s", got)
		}
	}
	missing := f.request("GET", f.base+"api/pictures/"+pictureid.New(), "")
	f.wantResponse(missing, http.StatusNotFound, "no such picture")
	if caching := missing.Header().Get("Cache-Control"); caching != "no-store" {
		t.Errorf("a missing picture is cached as %s", caching)
	}

	send := func(body string, status int, words string) {
		t.Helper()
		f.wantResponse(f.request("POST", f.base+route, body, wire.HeaderSecret, gm.pass.Secret), status, words)
	}
	send("<svg/>", http.StatusUnprocessableEntity, "SVG")
	send(strings.Repeat("x", picture.MaxBytes+1), http.StatusRequestEntityTooLarge, "20 MB")
	for range maxPictureUploads {
		f.server.pictures.arriving.acquire(netip.Addr{}, 0, 0)
	}
	send(smallPicture, http.StatusServiceUnavailable, "busy with other pictures")
}

func TestWhoMayUploadAPicture(t *testing.T) {
	const hostKey = "the host's own long key"
	f := start(t, Config{HostKey: hostKey})
	gm := f.host(engine.ModeTable)
	route := "api/tables/" + gm.pass.Table + "/pictures"
	refused := func(route string, header ...string) {
		t.Helper()
		f.wantResponse(f.request("POST", f.base+route, smallPicture, header...), http.StatusForbidden, "error")
	}
	television := gm.do(wire.Ask{Type: wire.AskDisplay}).Link.URL
	refused(route, wire.HeaderSecret, television[strings.LastIndex(television, "/")+1:])
	refused(route, wire.HeaderSecret, gm.guest("", 0).pass.Secret)
	refused(route, wire.HeaderSecret, gm.invite())
	refused(route, wire.HeaderInvite, "a guess")
	refused(route)
	refused("api/pictures", wire.HeaderOwner, owner)

	f.uploadPicture(route, wire.HeaderInvite, gm.invite())
	f.uploadPicture("api/pictures", wire.HeaderOwner, owner, wire.HeaderHostKey, hostKey)
	player := gm.guest("Ann", 0)
	face := pictureid.FacePrefix + f.uploadPicture(route, wire.HeaderSecret, player.pass.Secret)
	edit := &engine.Command{Actor: 1, Verb: engine.VerbEdit, Args: map[string]string{"face": face}}
	player.do(wire.Ask{Type: wire.AskMove, Command: edit})
	if got := gm.sync().Game.Cast[0].Face; got != face {
		t.Errorf("the hero's portrait is %q, want %q", got, face)
	}
}
