package table

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const kennel = `
system: suits
name: Kennel
classes: [{name: Handler, trump: spades, abilities: [ranged]}]
items: [{name: Whip, attack: 1}]
monsters: [{name: Hound, toughness: 6, hits: 3, notes: Fears salt., abilities: [{name: Howl}]}]
rivals: [{name: Keeper, class: Handler, items: [Whip]}]
`

// foeFromCatalog is the command that the page makes for an opponent, with some values changed by hand.
func (c *client) foeFromCatalog(name string, byHand ...string) engine.Command {
	foes := c.do(wire.Ask{Type: wire.AskCatalog}).Catalog.Foes
	cmd := engine.Command{Verb: "add"}
	for key, value := range foes[slices.IndexFunc(foes, func(foe engine.Foe) bool { return foe.Name == name })].Values {
		if value != "" {
			_ = cmd.Set(key, value) // the catalogue's numbers are numbers
		}
	}
	for pair := range slices.Chunk(byHand, 2) {
		_ = cmd.Set(pair[0], pair[1])
	}
	return cmd
}

// sceneOpponents puts a scene into play, describes its opponents by some of their values, and takes it back.
func (f *fixture) sceneOpponents(playScene wire.Ask, keys ...string) string {
	f.Helper()
	f.host.do(playScene)
	var all []string
	f.check(f.hub.withTable(f.Context(), f.id, func(t *table) error {
		for _, m := range t.game.Roster() {
			all = append(all, m.Name)
			for _, key := range keys {
				value, err := t.game.Observe(m.ID, key)
				f.check(err)
				all = append(all, fmt.Sprint(value))
			}
		}
		return nil
	}))
	f.host.do(f.host.undo())
	return strings.Join(all, " ")
}

// editOpponent is editInLibrary, after which the table takes the update.
func (f *fixture) editOpponent(game, name string, values ...string) {
	f.Helper()
	f.editInLibrary(game, name, values...)
	f.host.do(takePack(marshKey))
}

func kennelTable(t *testing.T) *fixture {
	f := gameTable(t, "suits")
	f.loadPack(marshKey, kennel)
	f.host.do(takePack(marshKey))
	return f
}

func TestASceneFollowsItsMonsterExceptWhereTheGMChose(t *testing.T) {
	f := kennelTable(t)
	gm := f.host
	rex := gm.foeFromCatalog("Hound", "name", "Rex", "hits", "8")
	playScene := gm.writeScene(wire.Page{Title: "Yard", Foes: []engine.Command{gm.foeFromCatalog("Hound"), rex}})
	plays := func(when, want string) {
		t.Helper()
		f.equal(when, f.sceneOpponents(playScene, "toughness", "hits"), want)
	}
	f.editOpponent("suits", "Hound", "toughness", "7", "hits", "8")
	plays("after an update", "Hound 7 8 Rex 7 8")
	f.editOpponent("suits", "Hound", "name", "Mastiff", "toughness", "9", "hits", "2")
	plays("after a rename", "Mastiff 9 2 Rex 9 8")
	f.equal("in the editor", gm.pages()[0].Foes[0].Name, "Mastiff")
	gm.do(gm.undo())
	plays("with the rename undone", "Hound 7 8 Rex 7 8")
	gm.do(takePack(marshKey))

	gm.do(wire.Ask{Type: wire.AskPack, Ref: marshKey.ID})
	plays("with the pack put away", "Mastiff 9 2 Rex 9 8")
	f.equal("the catalogue", gm.foe("Mastiff"), "")
	f.join(f.newcomer("Ann", 0))
	f.equal("an estimate", gm.do(wire.Ask{Type: wire.AskEstimate, Foes: gm.pages()[0].Foes}).Estimate != nil, true)
	moved := f.imported(compressed(f.decompressed(f.export())))
	f.equal("elsewhere", moved.sceneOpponents(playScene), "Ann Mastiff Rex")
}

func TestANumberSetBackByHandIsKept(t *testing.T) {
	f := kennelTable(t)
	f.editOpponent("suits", "Hound", "hits", "5")
	hound := f.host.foeFromCatalog("Hound", "hits", "3")
	playScene := f.host.writeScene(wire.Page{Title: "Yard", Foes: []engine.Command{hound}})
	f.equal("the hits", f.sceneOpponents(playScene, "hits"), "Hound 3")
}

func TestASceneOutlastsItsDeletedEntries(t *testing.T) {
	f := kennelTable(t)
	gm := f.host
	player := f.join(f.newcomer("Ann", 0))
	handler := engine.Command{Verb: "add", Name: "Boy", Args: map[string]string{"class": "handler"}}
	foes := []engine.Command{gm.foeFromCatalog("Hound"), gm.foeFromCatalog("Keeper"), handler}
	playScene := gm.writeScene(wire.Page{Title: "Yard", Foes: foes})
	f.loadPack(marshKey, "system: suits\nname: Kennel\nmonsters: [{name: Dragonet, toughness: 12, hits: 9}]")
	gm.do(takePack(marshKey))
	f.equal("the cast", f.sceneOpponents(playScene), "Ann Hound Keeper Boy")

	gm.do(playScene)
	sheetOf := func(c *client) string {
		text, err := json.Marshal(c.do(wire.Ask{Type: wire.AskSheet, Character: c.sees().Game.Cast[1].ID}).Sheet)
		f.check(err)
		return string(text)
	}
	f.equal("the GM reads the ability", strings.Contains(sheetOf(gm), "Howl"), true)
	f.equal("the GM reads the notes", strings.Contains(sheetOf(gm), "salt"), true)
	playerReads := sheetOf(player) + fmt.Sprint(player.pages()) + player.log()
	f.equal("whether a player reads the notes", strings.Contains(playerReads, "salt"), false)
	addHound := &engine.Command{Actor: engine.GM, Verb: "add", Args: map[string]string{"from": "Hound"}}
	gm.refused(wire.Ask{Type: wire.AskMove, Command: addHound}, "Hound")
}

func TestAShowdownSceneFollowsAndOutlastsItsOpponent(t *testing.T) {
	f := gameTable(t, "showdown")
	f.loadPack(marshKey, `
system: showdown
classes: [{name: Drover, hand: 3, health: 2}]
opponents: [{name: Hank, class: drover, hand: 2, health: 1}]`)
	f.host.do(takePack(marshKey))
	playScene := f.host.writeScene(wire.Page{Title: "Corral", Foes: []engine.Command{f.host.foeFromCatalog("Hank")}})
	f.editOpponent("showdown", "Hank", "name", "Henry", "health", "4")
	f.host.do(wire.Ask{Type: wire.AskPack, Ref: marshKey.ID})
	f.equal("the opponent", f.sceneOpponents(playScene, "face-down"), "Henry 4")
}

// storeFormat1Scene writes a scene as format 1 did: with no record of what its opponents were made from.
func (f *fixture) storeFormat1Scene(foes ...engine.Command) wire.Ask {
	f.check(f.hub.withTable(f.Context(), f.id, func(t *table) error {
		return t.apply(f.Context(), "", func(s *step) error {
			s.room.LastPage++
			scene := page{Page: wire.Page{Kind: wire.PageScene, Title: "Old", Foes: foes}, number: s.room.LastPage}
			return s.savePage(&scene, nil)
		})
	}))
	pages := f.host.pages()
	return wire.Ask{Type: wire.AskStage, Ref: pages[len(pages)-1].ID}
}

func TestASceneWithNoRecordOfItsSourceIsTracedToIt(t *testing.T) {
	f := kennelTable(t)
	gm := f.host
	old := gm.foeFromCatalog("Hound", "hits", "8")
	f.editOpponent("suits", "Hound", "toughness", "9")
	f.equal("after an update", f.sceneOpponents(f.storeFormat1Scene(old), "toughness", "hits"), "Hound 9 8")

	old = gm.foeFromCatalog("Hound")
	f.editOpponent("suits", "Hound", "name", "Mastiff")
	f.equal("after a rename", f.sceneOpponents(f.storeFormat1Scene(old), "toughness"), "Mastiff 9")

	old = gm.foeFromCatalog("Keeper")
	gm.do(wire.Ask{Type: wire.AskPack, Ref: marshKey.ID})
	f.equal("with the pack put away", f.sceneOpponents(f.storeFormat1Scene(old)), "Keeper")

	numbers := map[string]string{"from": "Wisp", "toughness": "5", "hits": "2"}
	lost := engine.Command{Verb: "add", Name: "Wisp", Args: numbers}
	f.equal("from a file that is gone", f.sceneOpponents(f.storeFormat1Scene(lost), "hits"), "Wisp 2")
	gm.reads(1, "only the numbers that the scene gives")
}

func TestASceneFollowsARenameThatIsUndoneInTheLibrary(t *testing.T) {
	f := kennelTable(t)
	playScene := f.host.writeScene(wire.Page{Title: "Yard", Foes: []engine.Command{f.host.foeFromCatalog("Hound")}})
	f.editOpponent("suits", "Hound", "name", "Mastiff", "toughness", "7")
	list, err := f.hub.Library().List(f.Context(), owner)
	f.check(err)
	f.check(f.hub.Library().Undo(f.Context(), &wire.PackUndo{PackKey: marshKey, Change: list.Changes[0].ID}))
	f.host.do(takePack(marshKey))
	f.equal("after the undo", f.sceneOpponents(playScene, "toughness"), "Hound 6")
	f.editOpponent("suits", "Hound", "toughness", "9")
	f.equal("after a later edit", f.sceneOpponents(playScene, "toughness"), "Hound 9")
}

func TestASceneFollowsARenameAfterItsPackIsReplacedFromAFile(t *testing.T) {
	for _, nameInFile := range []string{"Mastiff", "Hound"} {
		t.Run(nameInFile, func(t *testing.T) {
			f := kennelTable(t)
			playScene := f.host.writeScene(wire.Page{Title: "Yard", Foes: []engine.Command{f.host.foeFromCatalog("Hound")}})
			f.editInLibrary("suits", "Hound", "name", "Mastiff")
			f.loadPack(marshKey, strings.Replace(kennel, "Hound, toughness: 6", nameInFile+", toughness: 11", 1))
			f.host.do(takePack(marshKey))
			f.equal("the opponent", f.sceneOpponents(playScene, "toughness"), nameInFile+" 11")
		})
	}
}

// editInLibrary changes an opponent as its form does. The values are pairs of a key and its new value.
func (f *fixture) editInLibrary(game, name string, values ...string) {
	f.Helper()
	pack, err := f.hub.Library().Open(f.Context(), game, marshKey)
	f.check(err)
	design, err := pack.Design(editor.EntryRef{Kind: "monsters", Name: name})
	f.check(err)
	for pair := range slices.Chunk(values, 2) {
		design.Values[pair[0]] = pair[1]
	}
	_, err = f.hub.Library().Change(f.Context(), game, &wire.PackChange{PackKey: marshKey, Put: &design})
	f.check(err)
}
