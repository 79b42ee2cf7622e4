package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/picture/picturetest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const hunt = `
system: suits
name: The Hunt
scenes:
  - {id: fen, title: The fen, fight: {foes: [{foe: mire hound}], win: home, lose: home}}
  - {id: home, title: Home, ending: won}
`

var huntKey = wire.PackKey{Owner: owner, ID: "hunt"}

func (f *fixture) draft(key wire.PackKey) wire.AdventureDraft {
	f.Helper()
	draft, err := f.lib.Adventure(f.Context(), &wire.AdventureRef{PackKey: key})
	f.check(err)
	return draft
}

func (f *fixture) exportAdventure(key wire.PackKey) download.File {
	f.Helper()
	file, err := f.lib.ExportAdventure(f.Context(), key, wire.Permit{})
	f.check(err)
	return file
}

func (f *fixture) changes() []wire.LibraryChange {
	library, err := f.lib.List(f.Context(), owner)
	f.check(err)
	return library.Changes
}

func (f *fixture) addShowdown() {
	game, err := editor.Builtin(games.Showdown)
	f.check(err)
	f.lib.cfg.Games = append(f.lib.cfg.Games, game)
}

func jsonOf(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func TestEveryBuiltInAdventureIsCopiedSavedAndExportedWithoutLoss(t *testing.T) {
	f := newFixture(t)
	f.addShowdown()
	for _, game := range f.lib.cfg.Games {
		for _, original := range game.BuiltInAdventures() {
			copied, err := f.lib.Adventure(f.Context(), &wire.AdventureRef{Game: game.Info().ID, BuiltIn: original.ID})
			f.check(err)
			save := wire.AdventureSave{PackKey: wire.PackKey{Owner: owner, ID: game.Info().ID + "-" + original.ID}}
			f.check(json.Unmarshal([]byte(jsonOf(copied.Adventure)), &save.Adventure))
			saved, err := f.lib.SaveAdventure(f.Context(), &save)
			f.check(err)
			f.equal("faults", saved.Faults, []adventure.Fault(nil))
			elsewhere := wire.PackKey{Owner: "another owner's long key", ID: save.ID}
			f.equal("the notice", f.loadPack(elsewhere, string(f.exportAdventure(save.PackKey).Body)).Notice, "")
			f.equal(original.Name, jsonOf(f.draft(elsewhere).Adventure), jsonOf(original))
		}
	}
}

func TestAnAdventureCarriesTheHomebrewAndPicturesThatItUses(t *testing.T) {
	f := newFixture(t)
	notice := f.loadPack(huntKey, hunt).Notice
	f.equal(notice, strings.Contains(notice, `pack.yaml:5: unknown foe "mire hound"`), true)
	f.loadPack(marshKey, marsh)
	f.loadPack(marshKey, strings.Replace(marsh, "hits: 3", "hits: 7", 1))
	uploader, err := f.lib.Uploader(f.Context(), owner)
	f.check(err)
	picture, err := f.lib.Pictures().Add(f.Context(), uploader, picturetest.Small())
	f.check(err)
	draft := f.draft(huntKey)
	draft.Adventure.Scenes[0].Picture = picture
	save := wire.AdventureSave{PackKey: huntKey, Adventure: draft.Adventure, Stamp: draft.Stamp}
	_, err = f.lib.SaveAdventure(f.Context(), &save)
	f.check(err)
	f.check(f.lib.Delete(f.Context(), marshKey))

	file := f.exportAdventure(huntKey)
	f.equal("the file's name", strings.HasSuffix(file.Name, ".zip"), true)
	t.Run("another server", func(t *testing.T) {
		other := newFixture(t)
		other.loadPack(marshKey, strings.Replace(marsh, "hits: 3", "hits: 1", 1))
		other.equal("the notice", other.loadPack(huntKey, string(file.Body)).Notice, "")
		loaded, err := other.lib.AdventureToPlay(other.Context(), huntKey, false)
		other.check(err)
		carried, _ := loaded.Homebrew()
		body := string(carried.Body.Bytes())
		other.equal(body, strings.Contains(body, `"hits":7`) && !strings.Contains(body, "Ranger"), true)
		_, err = other.lib.Pictures().File(other.Context(), picture, store.SmallPicture)
		other.check(err)
	})
}

func TestWhatBorrowedHomebrewNeedsComesWithIt(t *testing.T) {
	f := newFixture(t)
	f.addShowdown()
	for i, test := range []struct{ pack, scene, carried string }{
		{
			"system: suits\nspells: [{name: Fog, text: It hides you., difficulty: 5}, {name: Unused, text: No., difficulty: 5}]\n" +
				"classes: [{name: Sea Witch, trump: spades, abilities: [wizardry], spells: [Fog]}]",
			"also: [{class: sea-witch, text: Mist.}], ending: won", "Fog",
		},
		{
			"system: showdown\nclasses: [{name: Marshal, hand: 5, health: 5}, {name: Unused, hand: 5, health: 5}]\n" +
				"opponents: [{name: Old Tom, class: Marshal, hand: 3, health: 3}]",
			"fight: {foes: [{foe: Old Tom}], win: end, lose: end}}, {id: end, title: End, ending: won", "Marshal",
		},
	} {
		f.loadPack(wire.PackKey{Owner: owner, ID: fmt.Sprint("pack", i)}, test.pack)
		system, _, _ := strings.Cut(test.pack, "\n")
		key := wire.PackKey{Owner: owner, ID: fmt.Sprint("story", i)}
		f.equal("the notice", f.loadPack(key, system+"\nname: A\nscenes: [{id: a, title: A, "+test.scene+"}]").Notice, "")
		text := string(f.exportAdventure(key).Body)
		f.equal(text, strings.Contains(text, test.carried) && !strings.Contains(text, "Unused"), true)
		key.Owner = "another owner's long key"
		f.equal("the notice elsewhere", f.loadPack(key, text).Notice, "")
	}
}

func TestTypingIsOneChangeAndNeverOverwritesAnotherDevice(t *testing.T) {
	f := newFixture(t)
	now := time.Unix(1e9, 0)
	f.lib.cfg.Now = func() time.Time { return now }
	first := f.loadPack(huntKey, hunt)
	a := f.draft(huntKey).Adventure
	write := func(session, stamp, text string) (string, error) {
		a.Scenes[0].Text = text
		save := wire.AdventureSave{PackKey: huntKey, Adventure: a, Stamp: stamp, Session: session}
		saved, err := f.lib.SaveAdventure(f.Context(), &save)
		return saved.Listing.Stamp, err
	}
	var latest string
	for _, text := range []string{"M", "Mi", "Mist"} {
		// The stamp is stale, as it is when an answer was lost.
		stamp, err := write("laptop", first.Stamp, text)
		f.check(err)
		latest = stamp
	}
	f.equal("changes", len(f.changes()), 2)
	_, err := write("phone", first.Stamp, "Rain")
	f.equal("a stale save is refused", errors.Is(err, ErrChangedElsewhere), true)
	f.equal("the text", f.draft(huntKey).Adventure.Scenes[0].Text, "Mist")

	now = now.Add(sittingLength)
	latest, err = write("laptop", latest, "Misty")
	f.check(err)
	f.equal("changes later", len(f.changes()), 3)
	f.check(f.lib.Undo(f.Context(), &wire.PackUndo{PackKey: huntKey, Change: f.changes()[0].ID}))
	f.equal("the text after an undo", f.draft(huntKey).Adventure.Scenes[0].Text, "Mist")
	_, err = write("laptop", latest, "Mistier")
	f.equal("a save over an undo is refused", errors.Is(err, ErrChangedElsewhere), true)
}

func TestADraftIsKeptWhateverItsFaultsUpToTheLimit(t *testing.T) {
	f := newFixture(t)
	save := wire.AdventureSave{PackKey: huntKey}
	f.check(json.Unmarshal([]byte(`{"system": "suits", "kind": "delve", "homebrew": {"beasts": 1},
		"counters": [{"name": "", "min": 5, "max": 1}], "rooms": {},
		"scenes": [{"id": "", "branch": [{"to": ""}], "boon": {}, "hurt": -4, "check": {},
			"fight": {"foes": [{"count": [], "size": {"hits": [-1, 2]}}]}}, {"id": ""}]}`), &save.Adventure))
	saved, err := f.lib.SaveAdventure(f.Context(), &save)
	f.check(err)
	f.equal("its name", saved.Listing.Name, "Untitled")
	f.equal("the draft", jsonOf(f.draft(huntKey).Adventure), jsonOf(save.Adventure))
	_, err = f.lib.AdventureToPlay(f.Context(), huntKey, true)
	f.fails(err, fault.Refused, "A name is needed")

	save.Adventure.Scenes = make([]adventure.Scene, 3001)
	_, err = f.lib.SaveAdventure(f.Context(), &save)
	f.fails(err, fault.Refused, "at most 3000 scenes")
}

func TestAPackAndAnAdventureNeverReplaceOneAnother(t *testing.T) {
	f := newFixture(t)
	f.loadPack(marshKey, marsh)
	f.loadPack(huntKey, hunt)
	_, err := f.lib.Load(f.Context(), &wire.PackFile{PackKey: marshKey, File: []byte(hunt)})
	f.fails(err, fault.Refused, "cannot replace this pack")
	_, err = f.lib.Load(f.Context(), &wire.PackFile{PackKey: huntKey, File: []byte(marsh)})
	f.fails(err, fault.Refused, "cannot replace this adventure")
	_, err = f.lib.Change(f.Context(), "suits", &wire.PackChange{PackKey: huntKey})
	f.fails(err, fault.Refused, "not a pack")
	_, err = f.lib.CopyForTable(f.Context(), "suits", huntKey)
	f.fails(err, fault.Refused, "not a pack")
	f.equal("packs", len(f.library(owner)), 1)
}
