package library

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func TestALibraryIsItsOwnersAlone(t *testing.T) {
	f := newFixture(t)
	mine := f.loadPack(marshKey, marsh)
	theirs := wire.PackKey{Owner: "somebody else's long key", ID: marshKey.ID}
	_, err := f.lib.Export(f.Context(), "suits", &wire.PackEntry{PackKey: theirs})
	f.fails(err, fault.Missing, "not in your library")
	f.loadPack(theirs, "system: suits\nname: Theirs")
	f.check(f.lib.Delete(f.Context(), theirs))
	f.equal("my library", f.library(owner), []wire.LibraryPack{mine})
	f.equal("packs in theirs", len(f.library(theirs.Owner)), 0)

	file, err := f.lib.Export(f.Context(), "suits", &wire.PackEntry{PackKey: marshKey})
	f.check(err)
	f.equal("its file, loaded again", f.loadPack(theirs, string(file.Body)), mine)
}

func TestASpreadsheetGoesInWholeOrNotAtAll(t *testing.T) {
	f := newFixture(t)
	before := f.loadPack(marshKey, marsh)
	sheet := &wire.SpreadsheetImport{ImportOptions: editor.ImportOptions{Kind: "monsters"}, Keep: true}
	sheet.PackKey = marshKey
	sheet.File = []byte("name,toughness,hits\nNewt,3,1\nEel,2.7,1\nnewt,4,1")
	_, err := f.lib.ImportSpreadsheet(f.Context(), "suits", sheet)
	f.fails(err, fault.Refused, "Row 3: toughness")
	f.fails(err, fault.Refused, "rows 2 and 4")
	f.equal("the pack", f.library(owner)[0], before)

	sheet.File = []byte("name,toughness,hits\n=1+1,3,1\nmire hound,7,2")
	reading, err := f.lib.ImportSpreadsheet(f.Context(), "suits", sheet)
	f.check(err)
	f.equal("read and replaced", []int{reading.Count, reading.Replaced}, []int{2, 1})
	monsters := editor.EntryRef{Kind: "monsters"}
	file, err := f.lib.Export(f.Context(), "suits", &wire.PackEntry{PackKey: marshKey, EntryRef: monsters})
	f.check(err)
	f.equal("a formula is disarmed", strings.Contains(string(file.Body), "\n'=1+1,3,1"), true)
}

func TestALibraryHasLimits(t *testing.T) {
	f := newFixture(t)
	for i := range MaxPacks {
		f.loadPack(wire.PackKey{Owner: owner, ID: fmt.Sprint(i)}, "system: suits")
	}
	_, err := f.lib.Load(f.Context(), &wire.PackFile{PackKey: marshKey, File: []byte(marsh)})
	f.fails(err, fault.Refused, "library is full")
	f.loadPack(wire.PackKey{Owner: owner, ID: "0"}, marsh)
}

func TestLoadingAFileThatIsNotUnicodeNamesItsEncoding(t *testing.T) {
	f := newFixture(t)
	key := wire.PackKey{Owner: owner, ID: "old"}
	loaded := f.loadPack(key, "system: suits\nname: Marsh\nauthor: Zo\xeb\n")
	f.equal("the notice", strings.Contains(loaded.Notice, "not Unicode"), true)
	f.equal("the stored notice", f.library(owner)[0].Notice, "")
}
