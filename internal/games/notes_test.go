package games_test

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
)

const (
	text  = "Wet to the shoulder"
	notes = "It is the miller"
)

func (tb *table) expectProse(where, got string, wantNotes bool) {
	tb.Helper()
	if !strings.Contains(got, text) || strings.Contains(got, notes) != wantNotes {
		tb.Errorf("%s should have the text, and notes %t: %s", where, wantNotes, got)
	}
}

func TestOnlyTheGMReadsAnOpponentsNotes(t *testing.T) {
	eachGame(t, func(tb *table) {
		tb.start(tb.pack("name: Hound, text: " + text + ", notes: " + notes))
		if r := tb.join("Pia"); r != nil {
			tb.Fatal(r)
		}
		hero := tb.state.Shared().LastID
		listed := tb.add("Hound", nil)
		typed := tb.add("Eel", map[string]string{"toughness": "6", "hits": "4", "description": text, "notes": notes})
		classed := tb.add("Friar", map[string]string{"class": "priest", "description": text, "notes": notes})
		edit := engine.Command{Verb: engine.VerbEdit, Targets: []engine.ID{typed.ID}, Name: "Old Eel", Text: text}
		if r := tb.gm(edit); r != nil {
			tb.Fatal(r)
		}
		saved, err := tb.state.Save()
		tb.check(err)
		tb.state, err = tb.rules.Load(saved)
		tb.check(err)
		for _, foe := range []engine.Member{listed, typed, classed} {
			tb.expectProse("the GM's sheet", tb.sheet(foe.ID, engine.GM), true)
			tb.expectProse("a player's sheet", tb.sheet(foe.ID, hero), false)
			tb.expectProse("the sheet of a player who runs it", tb.sheet(foe.ID, hero, foe.ID), false)
			tb.expectProse("a spectator's sheet", tb.sheet(foe.ID), false)
			if view := tb.json(tb.state.View(engine.Viewer{Runs: []engine.ID{hero, foe.ID}})); strings.Contains(view, notes) {
				tb.Errorf("a player's view has notes: %s", view)
			}
		}
		tb.expectProse("the GM's catalogue", tb.json(tb.rules.Catalog()), true)
		tb.expectProse("the public catalogue", tb.json(tb.rules.Catalog().WithoutNotes()), false)
	})
}

func TestTextAndNotesStayApartInEveryFile(t *testing.T) {
	eachGame(t, func(tb *table) {
		pack := tb.pack("name: Hound, text: " + text + ", notes: " + notes)
		exported, err := pack.CSV("monsters", false)
		tb.check(err)
		csv := exported.Text
		if !strings.Contains(csv, "notes,text") || !strings.Contains(csv, notes+","+text) {
			tb.Errorf("the CSV is %s", csv)
		}
		imported := tb.shop.NewPack()
		_, err = imported.Import(editor.ImportOptions{Kind: "monsters"}, []byte(csv))
		tb.check(err)
		design, err := imported.Design(editor.EntryRef{Kind: "monsters", Name: "Hound"})
		tb.check(err)
		edited := tb.shop.NewPack()
		_, err = edited.Put(design)
		tb.check(err)
		if yaml := edited.YAML(); !strings.Contains(yaml, "text: "+text) || !strings.Contains(yaml, "notes: "+notes) {
			tb.Errorf("after a spreadsheet and the editor, the YAML is %s", yaml)
		}
	})
}

func TestBuiltInAdviceIsInTheNotes(t *testing.T) {
	eachGame(t, func(tb *table) {
		for _, foe := range tb.rules.Catalog().Foes {
			if foe.Text == "" || foe.Notes == "" {
				tb.Errorf("%s lacks text or notes", foe.Name)
			}
			for _, advice := range []string{"fair", "easy", "deadly", "minion", "boss", "brute"} {
				if strings.Contains(strings.ToLower(foe.Text), advice) {
					tb.Errorf("players read of %s: %s", foe.Name, foe.Text)
				}
			}
		}
	})
}
