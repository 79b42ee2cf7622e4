package formats

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// The Mire Hound's prose, and a piece of every built-in pack's advice.
const (
	houndText  = "Wet to the shoulder."
	houndNotes = "It is the miller under a curse."
	advice     = "fair fight"
)

// prose gives what players and the GM should read of the Mire Hound. Format 1 stored its text and notes as one.
func (f fixture) prose() (text, notes string) {
	if f.format == "1" {
		return "", houndText + "\n" + houndNotes
	}
	return houndText, houndNotes
}

// readEverything asks for all that a seat can, and gives every byte that it was sent.
func (s *seat) readEverything() string {
	s.t.Helper()
	s.observe()
	s.do(wire.Ask{Type: wire.AskCatalog})
	for _, character := range s.view().Cast {
		s.sheet(character.ID)
	}
	return s.Received.String()
}

func TestOnlyTheGMReadsStoredNotes(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, f.restore(t))
		text, _ := f.prose()
		seats := sitAll(t, base, f.Tables[0])
		gm := seats[0]
		link := gm.do(wire.Ask{Type: wire.AskDisplay}).Link.URL
		display := sit(t, base, wire.Pass{Table: gm.pass.Table, Secret: link[strings.LastIndex(link, "/")+1:]})
		imported := importTable(t, base, f.read(t, f.Tables[0].Name+".deckhand"))
		others := append(slices.Clone(seats[1:]), claim(t, base, imported, f.Tables[0].Seats[1]))

		// The hounds come from the stored state, then from an older one, and then from the table's copy of the pack.
		changes := []func(){
			func() {},
			func() { undoToFightStart(t, gm) },
			func() { gm.move(f.addFoe("Mire Hound")) },
		}
		for _, change := range changes {
			change()
			for _, character := range gm.view().Cast {
				if strings.HasPrefix(character.Name, "Mire Hound") && !strings.Contains(gm.sheet(character.ID), houndNotes) {
					t.Errorf("the GM cannot read the notes of %s", character.Name)
				}
			}
			for _, s := range others {
				read := s.readEverything()
				if strings.Contains(read, houndNotes) || strings.Contains(read, houndText) != (text != "") {
					t.Errorf("seat %s reads the notes, or the wrong text", s.Update.Room.You)
				}
			}
		}
		for _, character := range display.view().Cast {
			must(display.Ask(wire.Ask{Type: wire.AskSheet, Character: character.ID}))(t)
		}
		if strings.Contains(display.Received.String(), houndNotes) {
			t.Error("the display reads the notes")
		}
		if read := gm.readEverything(); !strings.Contains(read, advice) {
			t.Error("the GM's catalogue has no advice")
		}
		for _, table := range f.Tables {
			if table.Mode == engine.ModeTable {
				continue
			}
			read := sitAll(t, base, table)[0].readEverything()
			if strings.Contains(read, houndNotes) || strings.Contains(read, advice) {
				t.Errorf("the host of %s, who is a player, reads notes", table.Name)
			}
		}
	})
}

func TestALibrarysMonsterKeepsItsProse(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		base, _ := serve(t, f.restore(t))
		key := wire.PackKey{Owner: owner, ID: "fen"}
		entry := wire.PackEntry{PackKey: key, EntryRef: editor.EntryRef{Kind: "monsters", Name: "Mire Hound"}}
		text, notes := f.prose()
		// The second time round, it has been saved in today's format.
		for range 2 {
			design := must(servertest.Post[schema.Design](base+"api/packs/"+f.game+"/design", entry))(t)
			if design.Values["text"] != text || design.Values["notes"] != notes {
				t.Errorf("got %q", design.Values)
			}
			change := wire.PackChange{PackKey: key, Put: &design}
			must(servertest.Post[wire.LibraryPack](base+"api/packs/"+f.game+"/change", change))(t)
		}
	})
}

func TestTheServersOwnNotesNeedTheHostKey(t *testing.T) {
	const hostKey = "the-host-key-of-this-test"
	t.Setenv("DECKHAND_HOST_KEY", hostKey)
	base, _ := serve(t, t.TempDir())
	read := func(response *http.Response, err error) string {
		defer must(response, err)(t).Body.Close()
		return string(must(io.ReadAll(response.Body))(t))
	}
	for _, sc := range scripts {
		public := read(http.Get(base + "api/games/" + sc.game))
		if !strings.Contains(public, "Bandit") || strings.Contains(public, advice) {
			t.Errorf("the public catalogue of %s has advice, or no foes", sc.game)
		}
		table := wire.NewTable{Owner: owner, HostKey: hostKey, Game: sc.game, Mode: engine.ModeTable}
		pass := must(servertest.Post[wire.Pass](base+"api/tables", table))(t)
		for _, key := range []string{"", hostKey} {
			body := must(json.Marshal(map[string]any{
				"owner": owner, "id": "new", "hostKey": key, "seat": pass, "kind": "monsters", "name": "Bandit", "builtIn": true,
				"file": []byte("name,toughness,hits,hand,health\nBandit,6,4,2,1\n"),
			}))(t)
			for _, route := range []string{"design", "export", "sheet"} {
				answer := read(http.Post(base+"api/packs/"+sc.game+"/"+route, "application/json", bytes.NewReader(body)))
				if !strings.Contains(answer, "Bandit") || strings.Contains(answer, advice) != (key != "") {
					t.Errorf("%s %s with the key %q: %.300s", sc.game, route, key, answer)
				}
			}
		}
	}
}
