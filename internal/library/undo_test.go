package library

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const fen = `
system: suits
name: Fen
author: Zoë
monsters: [{name: Mire Hound, toughness: 6, hits: 3}, {name: Leech, toughness: 2, hits: 1}]
`

func (f *fixture) libraryChanges() []wire.LibraryChange {
	library, err := f.lib.List(f.Context(), owner)
	f.check(err)
	return library.Changes
}

func (f *fixture) nextChange() wire.LibraryChange {
	f.Helper()
	for _, change := range f.libraryChanges() {
		if change.Next {
			return change
		}
	}
	f.Fatal("there is nothing to undo")
	return wire.LibraryChange{}
}

func (f *fixture) undoChange(change wire.LibraryChange, back bool) error {
	key := wire.PackKey{Owner: owner, ID: change.Pack}
	return f.lib.Undo(f.Context(), &wire.PackUndo{PackKey: key, Change: change.ID, Back: back})
}

// wholeLibrary is the listings, and the marsh pack's file.
func (f *fixture) wholeLibrary() string {
	pack, err := f.lib.Open(f.Context(), "suits", marshKey)
	f.check(err)
	return fmt.Sprintf("%+v\n%s", f.library(owner), pack.YAML())
}

func (f *fixture) changeMarsh(change wire.PackChange) {
	f.Helper()
	change.PackKey = marshKey
	_, err := f.lib.Change(f.Context(), "suits", &change)
	f.check(err)
}

func TestEveryChangeToALibraryIsUndoneByName(t *testing.T) {
	f := newFixture(t)
	monster := func(was, name, hits string) wire.PackChange {
		values := schema.Answers{"name": name, "toughness": "4", "hits": hits}
		return wire.PackChange{Put: &schema.Design{Kind: "monsters", Was: was, Values: values}}
	}
	changes := []struct {
		text string
		do   func()
	}{
		{"Added the pack Marsh", func() { f.loadPack(marshKey, marsh) }},
		{"Added Eel", func() { f.changeMarsh(monster("", "Eel", "1")) }},
		{"Edited Eel", func() { f.changeMarsh(monster("Eel", "Eel", "2")) }},
		{"Edited Eel, now called Pike", func() { f.changeMarsh(monster("Eel", "Pike", "2")) }},
		{"Deleted Pike", func() { f.changeMarsh(wire.PackChange{Drop: &editor.EntryRef{Kind: "monsters", Name: "Pike"}}) }},
		{"Imported 2 rows from beasts", func() {
			rows := "name,toughness,hits\nMire Hound,9,9\nToad,2,1\n"
			file := wire.PackFile{PackKey: marshKey, Name: "beasts.csv", File: []byte(rows)}
			upload := &wire.SpreadsheetImport{PackFile: file, ImportOptions: editor.ImportOptions{Kind: "monsters"}, Keep: true}
			_, err := f.lib.ImportSpreadsheet(f.Context(), "suits", upload)
			f.check(err)
		}},
		{"Changed the pack’s details", func() { f.changeMarsh(wire.PackChange{Details: &wire.PackDetails{Name: "Bog"}}) }},
		{"Changed the pack’s details", func() {
			f.changeMarsh(wire.PackChange{Details: &wire.PackDetails{Name: "Bog", Disabled: true}})
		}},
		{"Replaced Bog from the file pack", func() { f.loadPack(marshKey, fen) }},
		{"Deleted the pack Fen", func() { f.check(f.lib.Delete(f.Context(), marshKey)) }},
	}
	var before []string
	for _, change := range changes {
		before = append(before, f.wholeLibrary())
		change.do()
	}
	// A new library has only what was stored.
	f.lib = New(f.lib.cfg)
	for i := len(changes) - 1; i >= 0; i-- {
		next := f.nextChange()
		f.equal("what is undone", next.Text, changes[i].text)
		f.check(f.undoChange(next, false))
		f.equal("the library before: "+next.Text, f.wholeLibrary(), before[i])
	}

	// The second undo took back the replacement, so going back to before it brings that back.
	second := f.libraryChanges()[len(changes)-2]
	f.equal("an undo's name", second.Text, "Undid “Replaced Bog from the file pack”")
	f.check(f.undoChange(second, true))
	f.equal("the library, redone", f.wholeLibrary(), before[len(changes)-1])
	f.equal("what is next", f.nextChange().Text, "Replaced Bog from the file pack")
}

func TestAnUndoFromAStaleTabOrAStrangerDoesNothing(t *testing.T) {
	f := newFixture(t)
	f.loadPack(marshKey, marsh)
	f.loadPack(marshKey, marsh)
	f.equal("changes, since saving the same is none", len(f.libraryChanges()), 1)
	stale := f.nextChange()
	f.loadPack(marshKey, fen)
	latest := f.nextChange()
	want := f.wholeLibrary()
	f.fails(f.undoChange(stale, false), fault.Refused, "no longer the pack’s last change")
	for _, key := range []wire.PackKey{{Owner: strings.ToUpper(owner), ID: marshKey.ID}, {Owner: owner, ID: "other"}} {
		undo := &wire.PackUndo{PackKey: key, Change: latest.ID, Back: true}
		f.fails(f.lib.Undo(f.Context(), undo), fault.Missing, "no longer kept")
	}
	f.equal("the library", f.wholeLibrary(), want)
	f.check(f.undoChange(latest, false))
	f.fails(f.undoChange(latest, false), fault.Refused, "no longer the pack’s last change")
}

func TestUndoWorksOnAFullServerButNotPastALibrarysLimit(t *testing.T) {
	f := newFixture(t)
	f.loadPack(marshKey, marsh)
	want := f.wholeLibrary()
	f.serverIsFull = true
	for range 3 {
		f.check(f.lib.Delete(f.Context(), marshKey))
		f.equal("changes kept", len(f.libraryChanges()), 1)
		f.check(f.undoChange(f.nextChange(), false))
		f.equal("the library", f.wholeLibrary(), want)
	}

	f.serverIsFull = false
	f.check(f.lib.Delete(f.Context(), marshKey))
	deletion := f.nextChange()
	for i := range MaxPacks {
		f.loadPack(wire.PackKey{Owner: owner, ID: fmt.Sprint(i)}, "system: suits")
	}
	f.fails(f.undoChange(deletion, false), fault.Refused, "library is full")
}

func TestComparingAFileSaysWhatWouldBeLost(t *testing.T) {
	f := newFixture(t)
	f.loadPack(marshKey, marsh)
	want := f.wholeLibrary()
	for file, differences := range map[string]string{
		marsh: "[]",
		marsh + "sample: [{monster: Mire Hound}]":               "[{Sample [] [] [the sample]}]",
		strings.Replace(marsh, "Fears salt.", "Fears fire.", 1): "[{Monsters [] [Mire Hound] []}]",
		fen: "[{Classes [Ranger] [] []} {Monsters [] [Mire Hound] [Leech]} {Details [Licence] [Name] []}]",
	} {
		got, err := f.lib.Compare(f.Context(), &wire.PackFile{PackKey: marshKey, Name: "pack.yaml", File: []byte(file)})
		f.check(err)
		f.equal("the differences", fmt.Sprint(got.Differences), differences)
	}
	f.equal("the library", f.wholeLibrary(), want)
}
