package editor

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var editors = map[string]*Game{"suits": must(Builtin(games.All[0])), "showdown": must(Builtin(games.All[1]))}

func packOf(game, text string) *Pack {
	return must(editors[game].ReadFile(must(yamlfile.Read("mine.yaml", []byte("system: "+game+"\n"+text)))))
}

// copyOf is a built-in entry's design, with some answers changed.
func copyOf(p *Pack, kind, name string, changes ...string) schema.Design {
	design := must(p.Design(EntryRef{Kind: kind, Name: name, BuiltIn: true}))
	for pair := range slices.Chunk(changes, 2) {
		design.Values[pair[0]] = pair[1]
	}
	return design
}

func TestEveryBuiltInCanBeCopiedAndSurvivesItsFile(t *testing.T) {
	for game, editor := range editors {
		p := packOf(game, "author: 'Zoë: \"Z\"'\nlicence: CC BY 4.0")
		for _, entries := range p.EntryLists() {
			for i, listed := range entries.BuiltIn {
				preview := must(p.Put(copyOf(p, entries.Form.Kind, listed.Name)))
				original := preview.list.Card(editor.plain.Content(), i)
				original.Name = preview.Card.Name
				if preview.Problem != "" || !reflect.DeepEqual(preview.Card, original) {
					t.Fatalf("a copy of %s is %+v, not %+v", listed.Name, preview.Card, original)
				}
			}
		}
		again := must(editor.ReadFile(must(yamlfile.Read("again.yaml", []byte(p.YAML())))))
		if string(must(again.Encode())) != string(must(p.Encode())) || again.Author != `Zoë: "Z"` {
			t.Errorf("the file changed the pack:\n%s\n%s", p.YAML(), again.YAML())
		}
	}
}

func TestABrokenLimitIsNamedAndTheCardIsStillShown(t *testing.T) {
	for _, c := range []struct{ game, kind, from, key, value, want string }{
		{"suits", "classes", "Warrior", "abilities", "a,b,c,d,e,f,sea lore", "at most 6 abilities, not 7 (S4)"},
		{"suits", "classes", "Warrior", "specials", "tactics,filch,alter", "at most 2 specials, not 3 (S4)"},
		{"suits", "classes", "Mage", "spells", "ember-dart,witchlight,keen-edge,thunderclap", "at most 3 spells"},
		{"suits", "classes", "Mage", "spells", "fireball", `no spell called "fireball"`},
		{"suits", "monsters", "Orc", "toughness", "2.7", "toughness must be a whole number from 2 to 99"},
		{"suits", "spells", "Ember Dart", "difficulty", "21", "from 2 to 20"},
		{"suits", "items", "Longsword", "attack", "99", "from -20 to 20"},
		{"showdown", "classes", "Thief", "hand", "0", "hand must be a whole number from 1 to 12"},
		{"showdown", "classes", "Thief", "face", "<img>", "portrait"},
		{"showdown", "monsters", "Bandit", "class", "bard", `no class "bard"`},
	} {
		p := editors[c.game].NewPack()
		preview := must(p.Put(copyOf(p, c.kind, c.from, c.key, c.value)))
		if !strings.Contains(preview.Problem, c.want) || preview.Card.Name != "My "+c.from {
			t.Errorf("%s=%s: got %+v, want %q", c.key, c.value, preview, c.want)
		}
	}
}

const witchClass = "classes: [{name: Witch, trump: d, abilities: [wizardry], spells: [hex]}]"

func TestEntriesThatNeedEachOther(t *testing.T) {
	const text = "spells: [{name: Hex, difficulty: 5}]\n" + witchClass
	p := packOf("suits", text)
	hex := EntryRef{Kind: "spells", Name: "Hex"}
	design := must(p.Design(hex))
	design.Values["name"] = "Jinx"
	if preview := must(p.Put(design)); preview.Problem != "" || !strings.Contains(p.YAML(), "spells: [Jinx]") {
		t.Errorf("after a renaming: %s\n%s", preview.Problem, p.YAML())
	}
	design.Was = ""
	if preview := must(p.Put(design)); !strings.Contains(preview.Problem, "already has a spell called Jinx") {
		t.Errorf("a second of the name: %q", preview.Problem)
	}
	if err := packOf("suits", text).Drop(hex); err == nil || !strings.Contains(err.Error(), "Witch") {
		t.Errorf("dropping what a class starts with: %v", err)
	}
	p = editors["suits"].NewPack()
	preview := must(p.Put(copyOf(p, "monsters", "Orc", "name", "orc")))
	if !strings.Contains(preview.Note, "replaces the built-in") {
		t.Errorf("under a built-in name: %+v", preview)
	}
}

func homebrew(p *Pack) engine.Homebrew {
	return engine.Homebrew{ID: p.Name, Name: p.Name, Body: engine.NewBlob(must(p.Encode()))}
}

func hasClass(rules engine.Rules, name string) bool {
	return slices.ContainsFunc(rules.Catalog().Classes, func(c engine.Class) bool { return c.Name == name })
}

func TestAStateOpensEvenIfItsPackNoLongerFits(t *testing.T) {
	game := games.All[0]
	served := must(pack.Rules(game, must(yamlfile.Read("served.yaml", []byte("spells: [{name: Hex, difficulty: 5}]")))))
	before := must(New(game, served))
	witch := must(before.ReadFile(must(yamlfile.Read("witch.yaml", []byte(witchClass)))))
	env := &engine.Env{Chance: engine.NewSeeded(1)}
	state := must(before.Use(must(before.New(engine.ModeTable, nil, env)), []engine.Homebrew{homebrew(witch)}))
	class := map[string]string{"class": "witch"}
	join := engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: "Agnes", Args: class}
	if r := engine.Play(state, &join, env); r != nil {
		t.Fatal(r)
	}
	after := editors["suits"]
	state = must(after.Load(must(state.Save())))
	packs := append(slices.Clone(state.Shared().Homebrew), homebrew(packOf("suits", "classes: [{name: Bard, trump: h}]")))
	rules, leftOut := after.WithHomebrew(must(after.Use(state, packs)).Shared().Homebrew)
	named := strings.Contains(fmt.Sprint(leftOut), `"witch" does not fit`)
	if state.Roster()[0].Class != "Witch" || !hasClass(rules, "Bard") || !named {
		t.Errorf("got %v, %v", state.Roster(), leftOut)
	}
}

func TestTheCacheIsBoundedAndTrustsNoID(t *testing.T) {
	game := must(Builtin(games.All[0]))
	honest := homebrew(packOf("suits", "classes: [{name: Bard, trump: h}]"))
	state := must(game.New(engine.ModeTable, nil, &engine.Env{}))
	saved := must(must(game.Use(state, []engine.Homebrew{honest})).Save())
	saved.Content[honest.Body.ID()] = json.RawMessage(strings.Replace(string(honest.Body.Bytes()), "Bard", "Fake", 1))
	forged := must(game.WithHomebrew(must(game.Load(saved)).Shared().Homebrew))
	if !hasClass(forged, "Fake") || !hasClass(must(game.WithHomebrew([]engine.Homebrew{honest})), "Bard") {
		t.Error("one table's pack was given to another")
	}
	for _, size := range []int{entryBytes, MaxTableBytes} {
		for i := range 2 * cacheBytes / size {
			game.addToCache(fmt.Sprint(size, " ", i), &builtRules{size: size})
		}
		if game.cache.Len() != cacheBytes/size {
			t.Errorf("it holds %d rules of %d bytes", game.cache.Len(), size)
		}
	}
}

func TestAPackFromAFileThatIsNotUnicodeSaysSo(t *testing.T) {
	if notice := packOf("suits", "author: Zo\xeb").EncodingNotice; !strings.Contains(notice, "not Unicode") {
		t.Errorf("got %q", notice)
	}
	if notice := packOf("suits", "author: Zoë").EncodingNotice; notice != "" {
		t.Errorf("got %q", notice)
	}
}

func TestListsHaveLimits(t *testing.T) {
	var text strings.Builder
	for i := range 101 {
		fmt.Fprintf(&text, "\n  - {name: C%d, trump: s}", i)
	}
	_, err := packOf("suits", "classes:"+text.String()).Encode()
	if err == nil || !strings.Contains(err.Error(), "at most 100 homebrew classes") {
		t.Errorf("got %v", err)
	}
}

// BenchmarkBestiary times what the server does for a pack's maker, by the number of monsters in it.
func BenchmarkBestiary(b *testing.B) {
	for _, n := range []int{500, 5000} {
		cells := []byte("name,toughness,hits,notes\n")
		for i := range n {
			cells = fmt.Appendf(cells, "Beast %d,6,3,Wet and cross.\n", i)
		}
		imported := func() []byte {
			p := packOf("suits", "")
			must(p.Import(ImportOptions{Kind: "monsters"}, cells))
			return must(p.Encode())
		}
		body := imported()
		b.Run(fmt.Sprint("import/", n), func(b *testing.B) {
			for b.Loop() {
				imported()
			}
		})
		b.Run(fmt.Sprint("preview/", n), func(b *testing.B) {
			for b.Loop() {
				p := must(editors["suits"].Decode(body))
				must(p.Put(copyOf(p, "monsters", "Orc")))
			}
		})
		b.Run(fmt.Sprint("table/", n), func(b *testing.B) {
			for b.Loop() {
				editors["suits"].build([]engine.Homebrew{{Body: engine.NewBlob(body)}})
			}
		})
	}
}
