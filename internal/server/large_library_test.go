package server

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/paging"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const largePackID = "large"

// loadLargePack puts a Four Suits pack in the owner's library, and gives its key.
func (f *fixture) loadLargePack(monsters, classes, others int, text string) wire.PackKey {
	pack := "system: suits\nname: Large\n"
	list := func(key string, count int, entry string) {
		lines := make([]string, count)
		for i := range lines {
			lines[i] = fmt.Sprintf("  - {"+entry+", text: %q}\n", i+1, text)
		}
		if count > 0 {
			pack += key + ":\n" + strings.Join(lines, "")
		}
	}
	list("monsters", monsters, "name: Beast %d, toughness: 5, hits: 3")
	list("items", others, "name: Relic %d")
	list("spells", others, "name: Charm %d, difficulty: 8")
	list("miracles", others, "name: Wonder %d")
	if classes > 0 {
		pack += "classes:\n"
	}
	for i := range classes {
		pack += fmt.Sprintf("  - {name: Guild %d, trump: clubs, abilities: [melee], specials: [tactics]}\n", i+1)
	}
	file := packFile(largePackID, wire.Permit{}, pack)
	_, err := servertest.Post[wire.LibraryPack](f.base+"api/packs/load", file)
	f.check(err)
	return file.PackKey
}

// wantSmall fails if a message is longer than some kilobytes. At 400 kbit/s, 50 take a second.
func (f *fixture) wantSmall(what string, kilobytes int, message any) {
	f.Helper()
	body, err := json.Marshal(message)
	f.check(err)
	f.Logf("%s: %d bytes", what, len(body))
	if len(body) > kilobytes*1000 {
		f.Errorf("%s takes %d bytes, and may take %d kB", what, len(body), kilobytes)
	}
}

func postSmall[Out any](f *fixture, route string, kilobytes int, body any) Out {
	f.Helper()
	out, err := servertest.Post[Out](f.base+"api/"+route, body)
	f.check(err)
	f.wantSmall(route, kilobytes, out)
	return out
}

func (c *client) askSmall(kilobytes int, ask wire.Ask) wire.Reply {
	c.f.Helper()
	reply := c.do(ask)
	c.f.wantSmall(ask.Type+" "+ask.Kind, kilobytes, reply)
	return reply
}

func TestWhatThePageWaitsForIsSmallWithALargeLibrary(t *testing.T) {
	t.Parallel()
	f := startWithEditor(t, Config{})
	key := f.loadLargePack(2000, 100, 500, "It has been seen in the hills, and nobody cares to see it again.")
	gm := f.host("")
	mage := gm.guest("Mira", 2)
	f.wantSmall("the GM's update", 40, gm.sync())
	f.wantSmall("a player's update", 10, mage.sync())
	checkCatalogPages(gm, mage)
	checkSheetChoices(gm, mage)
	checkEditorPages(f, key)
}

func checkCatalogPages(gm, player *client) {
	f := gm.f
	whole := gm.do(wire.Ask{Type: wire.AskCatalog}).Catalog
	first := gm.askSmall(26, wire.Ask{Type: wire.AskCatalog, Brief: true})
	if len(whole.Foes) < 2000 || first.Total != len(whole.Foes) || !first.More {
		f.Errorf("the catalogue has %d foes, and its first page says %d", len(whole.Foes), first.Total)
	}
	last := gm.do(wire.Ask{Type: wire.AskCatalog, Skip: first.Total - 2})
	f.wantSameJSON("the last page", last.Catalog.Foes, whole.Foes[first.Total-2:])
	found := gm.askSmall(26, wire.Ask{Type: wire.AskCatalog, Kind: wire.ListFoes, Text: "BÉAST-199"})
	if name := found.Catalog.Foes[0].Name; name != "Beast 199" {
		f.Errorf("the search found %s first", name)
	}
	if seen := player.do(wire.Ask{Type: wire.AskCatalog, Text: "beast"}); seen.Total+len(seen.Catalog.Foes) > 0 {
		f.Errorf("a player found %d foes", seen.Total)
	}
	_, err := gm.Do(wire.Ask{Type: wire.AskCatalog, Kind: "dragons"})
	f.wantError(err, "the kinds are foe and class")

	classes := player.askSmall(26, wire.Ask{Type: wire.AskCatalog, Kind: wire.ListClasses})
	query := wire.LobbyQuery{InviteKey: wire.InviteKey{Invite: gm.invite()}, Search: paging.Search{Brief: true}}
	lobby := postSmall[wire.LobbyPage](f, "tables/"+gm.pass.Table+"/lobby", 26, query)
	f.wantSameJSON("the lobby's classes", lobby.Classes, classes.Catalog.Classes)
	if lobby.Total < 100 || !lobby.More {
		f.Errorf("the lobby has %+v", lobby.Extent)
	}
}

func checkSheetChoices(gm, mage *client) {
	f := gm.f
	id := gm.seatOf(mage).Runs[0]
	mage.askSmall(30, wire.Ask{Type: wire.AskSheet, Character: id, Brief: true})
	moves := gm.askSmall(40, wire.Ask{Type: wire.AskSheet, Character: id, Brief: true}).Sheet.Moves
	give := slices.IndexFunc(moves, func(move engine.Move) bool { return move.Label == "Give an item" })
	search := wire.Ask{Type: wire.AskChoices, Ref: moves[give].Fields[0].Rest, Text: "relic 499"}
	if found := gm.askSmall(26, search).Choices; len(found) != 1 || found[0].Label != "Relic 499" {
		f.Errorf("the search of items found %v", found)
	}
	_, err := mage.Do(search)
	f.wantError(err, "not on offer")
	if whole := gm.do(wire.Ask{Type: wire.AskSheet, Character: id}).Sheet.Moves[give]; len(whole.Fields[0].Choices) < 500 {
		f.Errorf("the bare sheet offers %d items", len(whole.Fields[0].Choices))
	}
}

func checkEditorPages(f *fixture, key wire.PackKey) {
	brief := paging.Search{Brief: true}
	lists := postSmall[wire.EntryLists](f, "packs/suits/racks", 110, wire.EntryListsQuery{PackKey: key, Brief: true})
	for _, list := range lists.Racks {
		if len(list.Own) > paging.MaxEntries {
			f.Errorf("%s lists %d of %d", list.Form.Kind, len(list.Own), list.OwnTotal)
		}
	}
	entry := wire.EntryQuery{PackKey: key, Kind: "monsters", Search: paging.Search{Text: "1999"}}
	if found := postSmall[wire.EntryPage](f, "packs/suits/entries", 26, entry); found.Total != 1 {
		f.Errorf("the search of monsters found %v", found)
	}
	choice := wire.ChoiceQuery{PackKey: key, Ref: "classes/spells", Search: paging.Search{Text: "charm 499"}}
	if found := postSmall[wire.ChoicePage](f, "packs/suits/choices", 26, choice); found.Total != 1 {
		f.Errorf("the search of spells found %v", found)
	}
	lab := wire.LabCatalogQuery{LabHomebrew: wire.LabHomebrew{Packs: []wire.PackKey{key}}, Search: brief}
	postSmall[wire.LabCatalog](f, "lab/suits/catalog", 30, lab)
	words := wire.AdventureWordsQuery{PackKey: wire.PackKey{Owner: owner}, Game: "suits", Search: brief}
	if got := postSmall[wire.AdventureWords](f, "adventures/words", 36, words).Partial; len(got) != 3 {
		f.Errorf("the partial lists are %v", got)
	}
}

func TestABinderIsListedInASmallMessage(t *testing.T) {
	t.Parallel()
	f := start(t, Config{})
	gm := f.host("")
	for i := range 3 * table.MaxListed {
		page := wire.Page{Kind: wire.PageHandout, Title: fmt.Sprint("Letter ", i), Text: strings.Repeat("word ", 1000)}
		gm.do(wire.Ask{Type: wire.AskWrite, Page: &page})
	}
	gm.askSmall(3, wire.Ask{Type: wire.AskPages, Brief: true})
}

func TestABriefLibraryKeepsEachPacksLatestAndNextChange(t *testing.T) {
	changes := []wire.LibraryChange{
		{ID: "5", Pack: "a"}, {ID: "4", Pack: "b", Next: true}, {ID: "3", Pack: "a"}, {ID: "2", Pack: "a", Next: true},
		{ID: "1", Pack: "b"},
	}
	if got := latestAndNext(changes); !slices.Equal(got, []wire.LibraryChange{changes[0], changes[1], changes[3]}) {
		t.Errorf("kept %v", got)
	}
}
