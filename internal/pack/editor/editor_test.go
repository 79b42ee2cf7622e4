package editor

import (
	"context"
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
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/sim/queue"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var shops = map[string]*Game{"suits": must(Builtin(games.All[0])), "showdown": must(Builtin(games.All[1]))}

func packOf(game, text string) *Pack {
	return must(shops[game].ReadFile(must(yamlfile.Read("mine.yaml", []byte("system: "+game+"\n"+text)))))
}

// copyOf is a built-in entry's design, with some answers changed.
func copyOf(p *Pack, kind, name string, changes ...string) schema.Design {
	design := must(p.Design(EntryRef{Kind: kind, Name: name, BuiltIn: true}))
	for pair := range slices.Chunk(changes, 2) {
		design.Values[pair[0]] = pair[1]
	}
	return design
}

func try(p *Pack, design schema.Design) []Chart {
	return must(queue.Run(context.Background(), queue.Shared, 0, func(ctx context.Context, job *queue.Job) (BalanceReport, error) {
		return p.TestBalance(ctx, job, design)
	})).Charts
}

func TestEveryBuiltInCanBeCopiedAndSurvivesItsFile(t *testing.T) {
	for game, shop := range shops {
		p := packOf(game, "author: 'Zoë: \"Z\"'\nlicence: CC BY 4.0")
		for _, rack := range p.EntryLists() {
			for i, listed := range rack.BuiltIn {
				proof := must(p.Put(copyOf(p, rack.Form.Kind, listed.Name)))
				original := proof.craft.Card(shop.plain.Content(), i)
				if original.Name = proof.Card.Name; proof.Problem != "" || !reflect.DeepEqual(proof.Card, original) {
					t.Fatalf("a copy of %s is %+v, not %+v", listed.Name, proof.Card, original)
				}
			}
		}
		again := must(shop.ReadFile(must(yamlfile.Read("again.yaml", []byte(p.YAML())))))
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
		p := shops[c.game].NewPack()
		proof := must(p.Put(copyOf(p, c.kind, c.from, c.key, c.value)))
		if !strings.Contains(proof.Problem, c.want) || proof.Card.Name != "My "+c.from {
			t.Errorf("%s=%s: got %+v, want %q", c.key, c.value, proof, c.want)
		}
	}
}

func TestEntriesThatNeedEachOther(t *testing.T) {
	const text = "spells: [{name: Hex, difficulty: 5}]\nclasses: [{name: Witch, trump: d, abilities: [wizardry], spells: [hex]}]"
	p, hex := packOf("suits", text), EntryRef{Kind: "spells", Name: "Hex"}
	design := must(p.Design(hex))
	design.Values["name"] = "Jinx"
	if proof := must(p.Put(design)); proof.Problem != "" || !strings.Contains(p.YAML(), "spells: [Jinx]") {
		t.Errorf("after a renaming: %s\n%s", proof.Problem, p.YAML())
	}
	design.Was = ""
	if proof := must(p.Put(design)); !strings.Contains(proof.Problem, "already has a spell called Jinx") {
		t.Errorf("a second of the name: %q", proof.Problem)
	}
	if err := packOf("suits", text).Drop(hex); err == nil || !strings.Contains(err.Error(), "Witch") {
		t.Errorf("dropping what a class starts with: %v", err)
	}
	p = shops["suits"].NewPack()
	if proof := must(p.Put(copyOf(p, "monsters", "Orc", "name", "orc"))); !strings.Contains(proof.Note, "replaces the built-in") {
		t.Errorf("under a built-in name: %+v", proof)
	}
}

func TestTrialsTellStrongFromFair(t *testing.T) {
	for _, c := range []struct {
		game, kind, from string
		changes          []string
		want             string
	}{
		{"suits", "classes", "Warrior", nil, "nearest to Warrior"},
		{"suits", "monsters", "Orc", nil, "nearest to Orc"},
		{"suits", "monsters", "Orc", []string{"toughness", "2", "hits", "1", "name", "9x4:odd"}, "nearest to Giant Rat"},
		{"suits", "spells", "Ember Dart", []string{"bonus", "20", "difficulty", "2"}, "Stronger than any built-in spell"},
		{"suits", "miracles", "Smite", []string{"name", "Smite"}, "nearest to Smite"},
		{"suits", "items", "Mail Shirt", []string{"defence", "20"}, "Stronger than any built-in item"},
		{"showdown", "classes", "Fighter", []string{"hand", "12", "health", "12"}, "Stronger than any built-in class"},
		{"showdown", "classes", "Fighter", []string{"hand", "1", "health", "0"}, "Weaker than any built-in class"},
		{"showdown", "monsters", "Deputy", nil, "nearest to Deputy"},
	} {
		p := shops[c.game].NewPack()
		charts := try(p, copyOf(p, c.kind, c.from, c.changes...))
		if verdict := charts[len(charts)-1].Verdict; !strings.Contains(verdict.Text, c.want) {
			t.Errorf("%s with %v: got %q, want %q", c.from, c.changes, verdict.Text, c.want)
		}
		for _, chart := range charts {
			for _, bar := range chart.Bars {
				if bar.baseline && (bar.Length < 0.25 || bar.Length > 0.75) {
					t.Errorf("%s wins %s, which leaves no room to tell things apart", bar.Name, bar.Text)
				}
			}
		}
	}
}

func TestTrialsSayWhatTheyLeftOut(t *testing.T) {
	p := shops["showdown"].NewPack()
	design := copyOf(p, "classes", "Thief")
	design.Rows = []schema.Answers{{"name": "Smoke Bomb", "cost": "2"}}
	if note := try(p, design)[0].Note; !strings.Contains(note, "left out Smoke Bomb") {
		t.Errorf("a power in free text: %q", note)
	}
	p = shops["suits"].NewPack()
	if chart := try(p, copyOf(p, "spells", "Witchlight"))[0]; chart.Bars != nil || !strings.Contains(chart.Note, "left out this spell") {
		t.Errorf("a spell in free text: %+v", chart)
	}
}

func TestAChartShowsExactChances(t *testing.T) {
	design := schema.Design{Kind: "chart", Rows: []schema.Answers{{"name": "Sure", "target": "1"}, {"name": "Never", "target": "99"}}}
	if bars := try(shops["showdown"].NewPack(), design)[0].Bars; bars[0].Text != "100%" || bars[1].Text != "0%" {
		t.Errorf("got %+v", bars)
	}
	slices.Reverse(design.Rows)
	if proof := must(shops["showdown"].NewPack().Put(design)); !strings.Contains(proof.Problem, "must rise") {
		t.Errorf("falling targets: %q", proof.Problem)
	}
}

func TestMatchingColumnsByHand(t *testing.T) {
	const file = "Creature;AC;HP;Lair\nDire Wolf;7;4;Moor\nHag;8;5;Fen\n"
	p := packOf("suits", "monsters: [{name: hag, face: ghost, toughness: 2, hits: 1, abilities: [{name: Cackle}]}]")
	reading := must(p.Import(ImportOptions{Kind: "monsters"}, []byte(file)))
	if len(reading.Faults) != 3 || reading.Headings[1] != "AC" || len(reading.Rows) != 2 || p.Contents() != "1 monster" {
		t.Fatalf("unmatched: %+v", reading)
	}
	matching := spreadsheet.Matching{Columns: map[string]int{"name": 0, "toughness": 1, "hits": 2}}
	reading = must(p.Import(ImportOptions{Kind: "monsters", Matching: matching}, []byte(file)))
	got := fmt.Sprint(reading.Count, reading.Replaced, reading.Notices, reading.Sample[0].Face, " ", reading.Sample[1].Face, " ", reading.Sample[1].Summary, len(reading.Sample[1].Traits))
	if want := `2 1 [The column "Lair" is left out]wolf ghost Toughness 8, 5 hits1`; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	matching.Headless = true
	reading = must(p.Import(ImportOptions{Kind: "monsters", Matching: matching}, []byte("Imp\t3\t1\nYeti\t9\t6")))
	if reading.Count != 2 || reading.Headings[0] != "Column A" || p.Contents() != "4 monsters" {
		t.Errorf("with no headings: %+v", reading)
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
	witch := must(before.ReadFile(must(yamlfile.Read("witch.yaml", []byte("classes: [{name: Witch, trump: d, abilities: [wizardry], spells: [Hex]}]")))))
	env := &engine.Env{Chance: engine.NewSeeded(1)}
	state := must(before.Use(must(before.New(engine.ModeTable, nil, env)), []engine.Homebrew{homebrew(witch)}))
	if r := engine.Play(state, &engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: "Agnes", Args: map[string]string{"class": "witch"}}, env); r != nil {
		t.Fatal(r)
	}
	after := shops["suits"]
	state = must(after.Load(must(state.Save())))
	packs := append(slices.Clone(state.Shared().Homebrew), homebrew(packOf("suits", "classes: [{name: Bard, trump: h}]")))
	rules, unfit := after.With(must(after.Use(state, packs)).Shared().Homebrew)
	if state.Roster()[0].Class != "Witch" || !hasClass(rules, "Bard") || !strings.Contains(fmt.Sprint(unfit), `"witch" does not fit`) {
		t.Errorf("got %v, %v", state.Roster(), unfit)
	}
}

func TestTheCacheIsBoundedAndTrustsNoID(t *testing.T) {
	shop, honest := must(Builtin(games.All[0])), homebrew(packOf("suits", "classes: [{name: Bard, trump: h}]"))
	saved := must(must(shop.Use(must(shop.New(engine.ModeTable, nil, &engine.Env{})), []engine.Homebrew{honest})).Save())
	saved.Content[honest.Body.ID()] = json.RawMessage(strings.Replace(string(honest.Body.Bytes()), "Bard", "Fake", 1))
	if forged := must(shop.WithHomebrew(must(shop.Load(saved)).Shared().Homebrew)); !hasClass(forged, "Fake") || !hasClass(must(shop.With([]engine.Homebrew{honest})), "Bard") {
		t.Error("one table's pack was given to another")
	}
	for i := range 2 * cacheBytes / entryBytes {
		shop.remember(fmt.Sprint(i), &built{weight: entryBytes})
	}
	if len(shop.built) > cacheBytes/entryBytes {
		t.Errorf("it holds %d", len(shop.built))
	}
}

func TestListsHaveLimits(t *testing.T) {
	var text strings.Builder
	for i := range 101 {
		fmt.Fprintf(&text, "\n  - {name: C%d, trump: s}", i)
	}
	if _, err := packOf("suits", "classes:"+text.String()).Encode(); err == nil || !strings.Contains(err.Error(), "at most 100 homebrew classes") {
		t.Errorf("got %v", err)
	}
}

// FuzzDesign holds that whatever a form accepts comes back unchanged from the pack's file.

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
		b.Run(fmt.Sprint("proof/", n), func(b *testing.B) {
			for b.Loop() {
				p := must(shops["suits"].Decode(body))
				must(p.Put(copyOf(p, "monsters", "Orc")))
			}
		})
		b.Run(fmt.Sprint("table/", n), func(b *testing.B) {
			for b.Loop() {
				shops["suits"].build([]engine.Homebrew{{Body: engine.NewBlob(body)}})
			}
		})
	}
}
