package editor

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
)

// sheetLists has the game and the kind of every list that fits in a spreadsheet.
var sheetLists = [][2]string{
	{"suits", "monsters"}, {"suits", "spells"}, {"suits", "miracles"}, {"suits", "items"}, {"showdown", "monsters"},
}

func imported(t *testing.T, p *Pack, kind, cells string) string {
	t.Helper()
	if result := must(p.Import(ImportOptions{Kind: kind}, []byte(cells))); len(result.Faults) > 0 {
		t.Fatalf("%s: %q", cells, result.Faults)
	}
	return p.YAML()
}

func TestASheetChangesOnlyItsColumns(t *testing.T) {
	const eel = "monsters: [{name: Éel, face: wolf, undead: true, trump: hearts, text: Long, " +
		"abilities: [{name: Grip, effect: hold}], "
	const hex = "spells: [{name: Hex, text: Dark, "
	const rod = "items: [{name: Rod, for: mages, spell: {difficulty: 5, effect: hold}, "
	const kid = "opponents: [{name: Kid, face: rogue, notes: Shy, health: 0, powers: [{name: Hide, text: Gone}], "
	const shyEel = eel + "notes: Shy, toughness: 5, hits: 2}]"
	const weakeningHex = hex + "difficulty: 5, effect: {kind: weaken, amount: 3}}]"
	for _, c := range []struct{ game, kind, before, cells, after string }{
		{"suits", "monsters", shyEel, "name,toughness,hits\nÉel,7,3", eel + "notes: Shy, toughness: 7, hits: 3}]"},
		{"suits", "monsters", shyEel, "name,toughness,hits,notes\nÉel,5,2,", eel + "toughness: 5, hits: 2}]"},
		{"suits", "spells", weakeningHex, "name,difficulty,rounds\nHex,6,2",
			hex + "difficulty: 6, effect: {kind: weaken, amount: 3, rounds: 2}}]"},
		{"suits", "spells", weakeningHex, "name,difficulty,effect\nHex,5,hold", hex + "difficulty: 5, effect: hold}]"},
		{"suits", "miracles", "miracles: [{name: Mend, effect: heal}]", "name,notes\nmend,Warm",
			"miracles: [{name: Mend, text: Warm, effect: heal}]"},
		{"suits", "items", rod + "attack: 1}]", "name,attack\nRod,2", rod + "attack: 2}]"},
		{"showdown", "monsters", kid + "hand: 2}]", "name,hand\nKid,4", kid + "hand: 4}]"},
	} {
		got := imported(t, packOf(c.game, c.before), c.kind, c.cells)
		if want := packOf(c.game, c.after).YAML(); got != want {
			t.Errorf("%q gave\n%swant\n%s", c.cells, got, want)
		}
	}
}

func TestARowFindsItsEntryAndKeepsItsSpelling(t *testing.T) {
	for game, c := range map[string]struct{ entry, cells string }{
		"suits":    {"monsters: [{name: Élan, toughness: 5, hits: 2, notes: Shy}]", "name,toughness,hits\n%s,9,4"},
		"showdown": {"opponents: [{name: Élan, hand: 1, health: 1, notes: Shy}]", "name,hand\n%s,4"},
	} {
		for _, typed := range []string{"elan", "élan", "ÉLAN"} {
			got := imported(t, packOf(game, c.entry), "monsters", fmt.Sprintf(c.cells, typed))
			kept := strings.Contains(got, "- name: Élan") && strings.Contains(got, "notes: Shy")
			if !kept || strings.Count(got, "- name:") != 1 {
				t.Errorf("%s gave %s", typed, got)
			}
		}
	}
}

func TestBuiltInListsSurviveTheirOwnCSV(t *testing.T) {
	for _, list := range sheetLists {
		p := packOf(list[0], "")
		before := p.game.NewPack()
		before.Content = p.game.plain.Content()
		imported(t, p, list[1], must(p.CSV(list[1], true)).Text)
		after := p.game.NewPack()
		after.Content = must(p.rules()).Content()
		if after.YAML() != before.YAML() {
			t.Errorf("%v became\n%s", list, after.YAML())
		}
	}
}

func TestMatchingColumnsByHand(t *testing.T) {
	const file = "Creature;AC;HP;Lair\nDire Wolf;7;4;Moor\nHag;8;5;Fen\n"
	p := packOf("suits", "monsters: [{name: hag, face: ghost, toughness: 2, hits: 1, abilities: [{name: Cackle}]}]")
	result := must(p.Import(ImportOptions{Kind: "monsters"}, []byte(file)))
	if len(result.Faults) != 3 || result.Headings[1] != "AC" || len(result.Rows) != 2 || p.Contents() != "1 monster" {
		t.Fatalf("unmatched: %+v", result)
	}
	matching := spreadsheet.Matching{Columns: map[string]int{"name": 0, "toughness": 1, "hits": 2}}
	result = must(p.Import(ImportOptions{Kind: "monsters", Matching: matching}, []byte(file)))
	wolf, hag := result.Sample[0], result.Sample[1]
	got := fmt.Sprint(
		result.Count, result.Replaced, result.Notices, wolf.Face, " ", hag.Face, " ", hag.Summary, len(hag.Traits))
	if want := `2 1 [The column "Lair" is left out]wolf ghost Toughness 8, 5 hits1`; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	matching.Headless = true
	result = must(p.Import(ImportOptions{Kind: "monsters", Matching: matching}, []byte("Imp\t3\t1\nYeti\t9\t6")))
	if result.Count != 2 || result.Headings[0] != "Column A" || p.Contents() != "4 monsters" {
		t.Errorf("with no headings: %+v", result)
	}
}
