package editor

import (
	"strings"
	"testing"
)

func imported(t *testing.T, p *Pack, kind, cells string) string {
	t.Helper()
	if reading := must(p.Import(ImportOptions{Kind: kind}, []byte(cells))); len(reading.Faults) > 0 {
		t.Fatalf("%s: %q", cells, reading.Faults)
	}
	return p.YAML()
}

func TestASheetChangesOnlyItsColumns(t *testing.T) {
	const eel = "monsters: [{name: Éel, face: wolf, undead: true, trump: hearts, text: Long, abilities: [{name: Grip, effect: hold}], "
	const hex = "spells: [{name: Hex, text: Dark, "
	const rod = "items: [{name: Rod, for: mages, spell: {difficulty: 5, effect: hold}, "
	const kid = "opponents: [{name: Kid, face: rogue, notes: Shy, health: 0, powers: [{name: Hide, text: Gone}], "
	for _, c := range [][5]string{
		{"suits", "monsters", eel + "notes: Shy, toughness: 5, hits: 2}]", "name,toughness,hits\nÉel,7,3", eel + "notes: Shy, toughness: 7, hits: 3}]"},
		{"suits", "monsters", eel + "notes: Shy, toughness: 5, hits: 2}]", "name,toughness,hits,notes\nÉel,5,2,", eel + "toughness: 5, hits: 2}]"},
		{"suits", "spells", hex + "difficulty: 5, effect: {kind: weaken, amount: 3}}]", "name,difficulty,rounds\nHex,6,2",
			hex + "difficulty: 6, effect: {kind: weaken, amount: 3, rounds: 2}}]"},
		{"suits", "spells", hex + "difficulty: 5, effect: {kind: weaken, amount: 3}}]", "name,difficulty,effect\nHex,5,hold",
			hex + "difficulty: 5, effect: hold}]"},
		{"suits", "miracles", "miracles: [{name: Mend, effect: heal}]", "name,notes\nmend,Warm", "miracles: [{name: mend, text: Warm, effect: heal}]"},
		{"suits", "items", rod + "attack: 1}]", "name,attack\nRod,2", rod + "attack: 2}]"},
		{"showdown", "monsters", kid + "hand: 2}]", "name,hand\nKid,4", kid + "hand: 4}]"},
	} {
		if got, want := imported(t, packOf(c[0], c[2]), c[1], c[3]), packOf(c[0], c[4]).YAML(); got != want {
			t.Errorf("%q gave\n%swant\n%s", c[3], got, want)
		}
	}
}

func TestARowFindsItsEntryWithoutAccents(t *testing.T) {
	got := imported(t, packOf("suits", "monsters: [{name: Fée, toughness: 5, hits: 2, notes: Shy}]"), "monsters", "name,toughness,hits\nfee,6,2")
	if strings.Count(got, "- name:") != 1 || !strings.Contains(got, "notes: Shy") {
		t.Errorf("got %s", got)
	}
}

func TestBuiltInListsSurviveTheirOwnCSV(t *testing.T) {
	for _, list := range [][2]string{{"suits", "monsters"}, {"suits", "spells"}, {"suits", "miracles"}, {"suits", "items"}, {"showdown", "monsters"}} {
		p := packOf(list[0], "")
		stock := p.game.NewPack()
		stock.Content = p.game.plain.Content()
		imported(t, p, list[1], must(p.CSV(list[1], true)))
		after := p.game.NewPack()
		after.Content = must(p.rules()).Content()
		if after.YAML() != stock.YAML() {
			t.Errorf("%v became\n%s", list, after.YAML())
		}
	}
}
