package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const marsh = `
system: suits
name: Marsh
author: Zoë
licence: CC0
classes: [{name: Ranger, trump: spades, abilities: [ranged, tracking]}]
monsters: [{name: Mire Hound, toughness: 6, hits: 3, notes: Fears salt.}]
`

var marshKey = wire.PackKey{Owner: owner, ID: "marsh"}

func gameTable(t *testing.T, id string) *fixture {
	t.Parallel()
	game, _ := games.Find(id)
	rules, err := editor.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
	return tableOf(t, rules, engine.ModeTable, engine.NewSeeded(1))
}

func (f *fixture) loadPack(key wire.PackKey, text string) wire.LibraryPack {
	f.Helper()
	listed, err := f.hub.Library().Load(f.Context(), &wire.PackFile{PackKey: key, Name: "pack.yaml", File: []byte(text)})
	f.check(err)
	return listed
}

func (f *fixture) library(owner string) []wire.LibraryPack {
	library, err := f.hub.Library().List(f.Context(), owner)
	f.check(err)
	return library.Packs
}

func takePack(key wire.PackKey) wire.Ask { return wire.Ask{Type: wire.AskPack, Pack: &key} }

// foe is the summary of one in the table's catalog, or else empty.
func (c *client) foe(name string) string {
	for _, foe := range c.do(wire.Ask{Type: wire.AskCatalog}).Catalog.Foes {
		if foe.Name == name {
			return foe.Summary
		}
	}
	return ""
}

func (c *client) classOf(id engine.ID) string {
	cast := c.sees().Game.Cast
	return cast[slices.IndexFunc(cast, func(character engine.CharacterView) bool { return character.ID == id })].Class
}

func TestATableKeepsItsOwnCopyOfAPack(t *testing.T) {
	f := gameTable(t, "suits")
	gm := f.host
	first := f.loadPack(marshKey, marsh)
	f.equal("before it is taken", gm.foe("Mire Hound"), "")
	gm.do(takePack(marshKey))
	hound := gm.foe("Mire Hound")
	player := f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: "ranger"}})
	f.equal("her class", player.classOf(ann), "Ranger")
	f.equal("what she learns of the foes", player.foe("Mire Hound"), "")
	player.refused(wire.Ask{Type: wire.AskPack, Ref: marshKey.ID}, "Only the")

	second := f.loadPack(marshKey, strings.Replace(marsh, "toughness: 6", "toughness: 9", 1))
	f.equal("after an edit", []string{gm.foe("Mire Hound"), gm.sees().Room.Packs[0].Stamp}, []string{hound, first.Stamp})
	gm.do(takePack(marshKey))
	f.equal("has the new toughness", strings.Contains(gm.foe("Mire Hound"), "9"), true)
	f.equal("the stamp after the update", gm.sees().Room.Packs[0].Stamp, second.Stamp)
	gm.do(wire.Ask{Type: wire.AskUndo, Version: gm.sees().Room.Undo.Version})
	f.equal("after an undo", gm.foe("Mire Hound"), hound)

	f.check(f.hub.Library().Delete(f.Context(), marshKey))
	f.restart(0)
	f.equal("after deleting it", gm.foe("Mire Hound"), hound)
	gm.refused(takePack(marshKey), "not in your library")
	gm.do(wire.Ask{Type: wire.AskKeepPack, Pack: &marshKey})
	f.equal("the copy that is kept", f.library(owner)[0].Stamp, first.Stamp)

	gm.do(wire.Ask{Type: wire.AskPack, Ref: marshKey.ID})
	f.equal("once it is put away", []string{gm.foe("Mire Hound"), player.classOf(ann)}, []string{"", "Ranger"})
}

func TestALongBestiaryTravelsWithItsTableAndSwellsNoUpdate(t *testing.T) {
	f := gameTable(t, "suits")
	var text strings.Builder
	text.WriteString("system: suits\nmonsters:\n")
	for i := range 5000 {
		fmt.Fprintf(&text, "  - {name: Beast %d, toughness: 6, hits: 3, notes: %s}\n", i, strings.Repeat("Grr. ", 40))
	}
	f.loadPack(marshKey, text.String())
	before := len(f.host.received)
	f.host.do(takePack(marshKey))
	if sent := len(f.host.received) - before; sent > 64<<10 {
		t.Errorf("taking it sent %d bytes", sent)
	}
	moved := f.imported(compressed(f.decompressed(f.export())))
	f.equal("elsewhere", moved.host.foe("Beast 4999") != "", true)
}

func TestNewTablesBringTheOwnersPacks(t *testing.T) {
	f := gameTable(t, "suits")
	f.loadPack(marshKey, marsh)
	_, err := f.hub.Library().Change(f.Context(), "suits", &wire.PackChange{
		PackKey: wire.PackKey{Owner: owner, ID: "resting"}, Disabled: true,
		Put: &schema.Design{Kind: "monsters", Values: schema.Answers{"name": "Sleeper", "toughness": "5", "hits": "1"}},
	})
	f.check(err)
	for _, mode := range f.rules.Info().Modes {
		pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "suits", Mode: mode.ID})
		f.check(err)
		f.clients = nil
		f.sit(pass)
		f.equal(mode.ID+" has the pack", f.host.foe("Mire Hound") != "", mode.Solo != "tutorial")
		f.equal(mode.ID+" has the disabled pack", f.host.foe("Sleeper") != "", false)
		if mode.Solo == "adventure" {
			f.host.do(newHero("Ann", "ranger"))
			f.restart(0)
			f.equal("a homebrew hero in an adventure", f.seatedInGame(), []engine.ID{ann})
		}
	}
}

func TestLibrariesAreLimitedByTheTableAndTheServer(t *testing.T) {
	f := gameTable(t, "suits")
	first := wire.PackKey{Owner: owner, ID: "0"}
	f.loadPack(first, marsh)

	f.host.do(takePack(first))
	for i := range maxPackCopies + 1 {
		request := wire.Ask{Type: wire.AskKeepPack, Pack: &wire.PackKey{Owner: fmt.Sprint(owner, i), ID: first.ID}}
		f.equal("a copy is refused", f.host.ask(request).Refusal != nil, i == maxPackCopies)
	}

	f.hub.cfg.Quota.Bytes = 1
	_, err := f.hub.Library().Load(f.Context(), &wire.PackFile{PackKey: first, File: []byte(marsh + "about: Longer.")})
	f.fails(err, fault.Refused, "may store")
	f.loadPack(first, "system: suits")
}

func TestAPlayerProposesAndTheGMApproves(t *testing.T) {
	for game, values := range map[string]schema.Answers{
		"suits":    {"name": "Bard", "trump": "h", "abilities": "persuasion,song"},
		"showdown": {"name": "Bard", "hand": "4", "health": "3", "draw-action": "pray"},
	} {
		t.Run(game, func(t *testing.T) {
			f := gameTable(t, game)
			gm := f.host
			player := f.join(wire.Join{Hero: &wire.NewHero{Name: "Ann", Class: "priest"}})
			propose := func(kind string, values schema.Answers) wire.Ask {
				return wire.Ask{Type: wire.AskProposeDesign, Character: ann, Design: &schema.Design{Kind: kind, Values: values}}
			}
			pet := schema.Answers{"name": "Pet", "toughness": "5", "hits": "1", "hand": "1", "health": "1"}
			player.refused(propose("monsters", pet), "Only the GM makes")
			player.do(propose("classes", values))
			request := gm.sees().Room.Requests[0]
			approve := wire.Ask{Type: wire.AskResolve, Ref: request.Ref, Approve: true, Pack: &marshKey}
			player.refused(approve, "Only the")
			gm.refused(approve, "not in your library")

			_, err := f.hub.Library().Change(f.Context(), game, &wire.PackChange{PackKey: marshKey, Put: request.Design})
			f.check(err)
			gm.do(approve)
			f.equal("her class", player.classOf(ann), "Bard")
			player.reads(1, "The GM approves the class “Bard”")
		})
	}
}
