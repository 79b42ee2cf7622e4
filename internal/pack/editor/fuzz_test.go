package editor

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// survivesItsFile makes sure that a pack which can be kept comes back from its download unchanged.
func survivesItsFile(t *testing.T, p *Pack) {
	want, err := p.Encode()
	if err != nil {
		return
	}
	again := must(p.game.ReadFile(must(yamlfile.Read("again.yaml", []byte(p.YAML())))))
	// An empty list is the same as none.
	normalize := strings.NewReplacer(":[]", ":null").Replace
	if got := must(again.Encode()); normalize(string(got)) != normalize(string(want)) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func FuzzPackFile(f *testing.F) {
	f.Add(`system: suits
spells: [{name: Hex, difficulty: 5, effect: hold}]
classes: [{name: Witch, trump: d, abilities: [wizardry], spells: [hex]}]
monsters: [{name: Eel, toughness: 3, hits: 1, abilities: [{name: Jolt, effect: {kind: weaken, rounds: 2}}]}]
items: [{name: Rod, for: mages, spell: {difficulty: 4, effect: attack}}]
heroes: [{name: Al, class: witch, items: [rod]}]
sample: [{monster: eel, count: 2}]`)
	f.Add(`system: showdown
classes: [{name: Odd, hand: 2, draw-action: foresee, predictions: 3, even: {hand: 3}, powers: [{name: Puff, cost: 1}]}]
monsters: [{name: Eel, class: odd, health: 0}]
chart: [{name: Easy, target: 5}]
sample: {heroes: [], opponents: [Eel]}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := yamlfile.Read("mine.yaml", []byte(text))
		if err != nil {
			return
		}
		game, err := pack.SystemOf(file, []string{"suits", "showdown"})
		if err != nil {
			return
		}
		p, err := editors[game].ReadFile(file)
		if err != nil {
			return
		}
		survivesItsFile(t, p)
		for _, entries := range p.EntryLists() {
			for _, own := range entries.Own {
				must(p.Design(EntryRef{Kind: entries.Form.Kind, Name: own.Name}))
			}
		}
		must(p.rules()).Catalog()
	})
}

func FuzzSheet(f *testing.F) {
	f.Add(uint8(0), "Beast;T;Wounds\nEel;3,0;1\n", []byte{0, 1, 2}, false)
	f.Add(uint8(1), "Hex\t5\tboost\t2\tchecks\n", []byte{0, 1, 2, 3, 4}, true)
	f.Add(uint8(3), "name,attack,for,special,trump\nRod,-2,mages,filch,♠\n", []byte{}, false)
	f.Add(uint8(4), "name,class,hand,health\nEel,thief,,\nNewt,,2,0", []byte{}, false)
	f.Fuzz(func(t *testing.T, which uint8, cells string, places []byte, headless bool) {
		list := sheetLists[int(which)%len(sheetLists)]
		p := packOf(list[0], "")
		how := ImportOptions{Kind: list[1], Matching: spreadsheet.Matching{Headless: headless}}
		for i, c := range must(p.game.sheetList(how.Kind)).Columns {
			if i == 0 && len(places) > 0 {
				how.Columns = map[string]int{}
			}
			if i < len(places) {
				how.Columns[c.Heading] = int(int8(places[i]))
			}
		}
		result := must(p.Import(how, []byte(cells)))
		if taken := p.Contents() != ""; taken == (len(result.Faults) > 0) {
			t.Fatalf("the pack has %q after the faults %q", p.Contents(), result.Faults)
		}
		must(p.Encode())
		survivesItsFile(t, p)
	})
}

// FuzzDesign checks that whatever a form accepts comes back unchanged from the pack's file.
func FuzzDesign(f *testing.F) {
	f.Add(uint8(0), "Null", "a: [b]\n  - c\u00a0#", "abilities", "sea lore,melee,- x")
	f.Add(uint8(1), "=1+1", "\x00\ufeff\u2028'", "toughness", "7")
	f.Add(uint8(4), "no", "~", "effect", "boost")
	f.Add(uint8(5), "10e2", "<b>&amp;", "draw-action", "foresee")
	f.Fuzz(func(t *testing.T, which uint8, name, text, key, value string) {
		type place struct {
			game    string
			entries EntryList
		}
		var places []place
		for _, game := range []string{"suits", "showdown"} {
			for _, entries := range editors[game].NewPack().EntryLists() {
				places = append(places, place{game, entries})
			}
		}
		at := places[int(which)%len(places)]
		p := packOf(at.game, "")
		design := copyOf(p, at.entries.Form.Kind, at.entries.BuiltIn[0].Name)
		typed := must(json.Marshal(schema.Answers{"name": name, "text": text, "tagline": text, key: value}))
		if err := json.Unmarshal(typed, &design.Values); err != nil || must(p.Put(design)).Problem != "" {
			return
		}
		survivesItsFile(t, p)
	})
}
