package server

import (
	"encoding/json"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var newt = schema.Design{Kind: "monsters", Values: schema.Answers{"name": "Newt", "toughness": "3", "hits": "1"}}

func startWithEditor(t *testing.T, cfg Config) *fixture {
	rules, err := editor.Builtin(games.All[0])
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, cfg, rules)
}

func (f *fixture) postJSON(route string, body any) *httptest.ResponseRecorder {
	text, err := json.Marshal(body)
	f.check(err)
	return f.request("POST", f.base+"api/"+route, string(text))
}

func packFile(id string, permit wire.Permit, text string) wire.PackFile {
	return wire.PackFile{
		PackKey: wire.PackKey{Owner: owner, ID: id}, Permit: permit, Name: "mine.yaml", File: []byte(text),
	}
}

func TestKeepingAPackTakesTheHostKeyOrASeat(t *testing.T) {
	const hostKey = "the host's own long key"
	f := startWithEditor(t, Config{HostKey: hostKey})
	player := f.host("").guest("Ann", 0).pass
	stranger := wire.Permit{Seat: &wire.Pass{Table: player.Table, Secret: "a guess that is long enough"}}
	for _, permit := range []wire.Permit{{}, stranger} {
		file := packFile("a", permit, "system: suits")
		f.wantResponse(f.postJSON("packs/load", file), 403, "host link")
		f.wantResponse(f.postJSON("packs/suits/sheet", wire.SpreadsheetImport{PackFile: file}), 403, "host link")
		f.wantResponse(f.postJSON("packs/suits/change",
			wire.PackChange{PackKey: file.PackKey, Permit: permit, Put: &newt}), 403, "host link")
	}
	f.wantResponse(f.postJSON("packs/suits/proof", wire.PackDesign{Design: newt}), 200, "Toughness 3")
	f.wantResponse(f.postJSON("packs/load", packFile("a", wire.Permit{HostKey: hostKey}, "system: suits")), 200, "mine")
	f.wantResponse(f.postJSON("packs/load", packFile("b", wire.Permit{Seat: &player}, "system: suits")), 200, "mine")
}

func TestPacksHaveLimits(t *testing.T) {
	f := startWithEditor(t, Config{Limits: Limits{AddressTables: 1}})
	load := func(id, text string) *httptest.ResponseRecorder {
		return f.postJSON("packs/load", packFile(id, wire.Permit{}, text))
	}
	huge := packFile("a", wire.Permit{}, strings.Repeat("#", 9<<20))
	f.wantResponse(f.postJSON("packs/suits/sheet", wire.SpreadsheetImport{PackFile: huge}), 413, "8 MB")
	f.wantResponse(load("a", strings.Repeat("#", 3<<20)), 422, "2 MB")
	f.wantResponse(load("a", "system: suits\nmonsters: [{name: A, toughnes: 3, hits: 2.7}]"), 422, "did you mean")
	f.wantResponse(load("a", "system: suits"), 200, "stamp")
	f.wantResponse(load("b", "system: suits"), 429, "1 an hour")
	f.wantResponse(load("a", "system: suits\nname: Again"), 200, "Again")
}
