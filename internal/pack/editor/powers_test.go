package editor

import (
	"maps"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func packWithPowers(game string) *Pack {
	text := must(os.ReadFile("testdata/powers-" + game + ".yaml"))
	return must(editors[game].ReadFile(must(yamlfile.Read("powers.yaml", text))))
}

// cardsIn shows every entry of a pack.
func cardsIn(p *Pack) (cards []schema.EntryCard) {
	for _, list := range p.listEditors() {
		for i := range list.Len(p.Content) {
			cards = append(cards, list.Card(p.Content, i))
		}
	}
	return cards
}

// throughSentences is a design as the page has it once each of its sentences has been touched.
func throughSentences(p *Pack, form schema.Form, design schema.Design) schema.Design {
	lists := map[string][]schema.Answers{"values": {design.Values}, "rows": design.Rows, "powers": design.Powers}
	for part, sentence := range sentenceForms(form) {
		for _, values := range lists[part] {
			if sentence.Absent == nil || values["effect"] != sentence.Absent["effect"] {
				maps.Copy(values, must(p.Sentence(SentenceRequest{form.Kind, part, values})).Values)
			}
		}
	}
	return design
}

func TestPowersSurviveTheEditorAndTheirFile(t *testing.T) {
	for game, editor := range editors {
		p := packWithPowers(game)
		want := cardsIn(p)
		for _, entries := range p.EntryLists() {
			for _, listed := range entries.Own {
				design := must(p.Design(EntryRef{Kind: entries.Form.Kind, Name: listed.Name}))
				if problem := must(p.Put(throughSentences(p, entries.Form, design))).Problem; problem != "" {
					t.Errorf("%s: %s", listed.Name, problem)
				}
			}
		}
		again := must(editor.ReadFile(must(yamlfile.Read("again.yaml", []byte(p.YAML())))))
		if got := cardsIn(must(editor.Decode(must(again.Encode())))); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
	}
}

func TestASummonedMonsterTravelsWithItsSummoner(t *testing.T) {
	const calls = "powers: [{name: Call, per: encounter, effect: {kind: summon, monster: %}}]"
	for game, sizes := range map[string][2]string{
		"suits":    {"trump: clubs", "toughness: 4, hits: 1"},
		"showdown": {"hand: 4, health: 3", "hand: 1, health: 0"},
	} {
		p := packOf(game, "classes: [{name: Piper, "+sizes[0]+", "+strings.Replace(calls, "%", "imp", 1)+"}]\n"+
			"monsters:\n- {name: Imp, "+sizes[1]+", "+strings.Replace(calls, "%", "Gnat", 1)+"}\n"+
			"- {name: Gnat, "+sizes[1]+"}\n- {name: Bystander, "+sizes[1]+"}")
		imp := must(p.Design(EntryRef{Kind: "monsters", Name: "Imp"}))
		imp.Values["name"] = "Sprite"
		if problem := must(p.Put(imp)).Problem; problem != "" {
			t.Fatalf("%s: renaming: %s", game, problem)
		}
		proposal, _, err := p.Proposal(must(p.Design(EntryRef{Kind: "classes", Name: "Piper"})))
		elsewhere := editors[game].NewPack()
		preview := must(elsewhere.Put(proposal))
		if err != nil || preview.Problem != "" || len(preview.With) != 2 || preview.With[0].Name != "Sprite" {
			t.Errorf("%s: the proposal gives %+v (%v)", game, preview, err)
		}
		if elsewhere.Drop(EntryRef{Kind: "monsters", Name: "Gnat"}) == nil {
			t.Errorf("%s: a monster that is summoned can be deleted", game)
		}
	}
}

func TestASheetKeepsPowersAndSaysWhatItLeavesOut(t *testing.T) {
	p := packWithPowers("suits")
	want := cardsIn(p)
	for kind, leftOut := range map[string]string{"monsters": "powers", "items": "powers", "spells": "effects"} {
		csv := must(p.CSV(kind, false))
		if len(csv.Notices) != 1 || !strings.Contains(csv.Notices[0], leftOut) {
			t.Errorf("%s: the notices are %q", kind, csv.Notices)
		}
		imported(t, p, kind, csv.Text)
	}
	for i, got := range cardsIn(p) {
		if !reflect.DeepEqual(got.Traits, want[i].Traits) {
			t.Errorf("got %+v, want %+v", got, want[i])
		}
	}
	imported(t, p, "spells", "name,difficulty,effect\nFrost Lance,8,hold")
	if got := must(p.Design(EntryRef{Kind: "spells", Name: "Frost Lance"})).Values; got["effect-2"] != "" {
		t.Errorf("a row's effect leaves %v", got)
	}
}

func TestATryoutDealsAHandThatCanPay(t *testing.T) {
	for game, class := range map[string]string{"suits": "Warden", "showdown": "Brawler"} {
		p := packWithPowers(game)
		for seed := range uint64(5) {
			design := must(p.Design(EntryRef{Kind: "classes", Name: class}))
			tryout := must(p.SetUpTryout(design, nil, engine.NewSeeded(seed)))
			hand := handOf(tryout.Game, tryout.Player)
			ranks := map[int]bool{}
			for _, c := range hand {
				ranks[c.Rank()] = true
			}
			if len(ranks) == len(hand) {
				t.Errorf("%s holds %v, with no pair", class, hand)
			}
		}
	}
}

func TestBalanceTestsSeePowers(t *testing.T) {
	for game, from := range map[string]string{"suits": "Orc", "showdown": "Deputy"} {
		p := editors[game].NewPack()
		design := copyOf(p, "monsters", from)
		burn := []schema.Answers{{"name": "Burn", "when": "round", "effect": "damage", "count": "9", "target": "foes"}}
		if game == "suits" {
			design.Powers = burn
		} else {
			design.Rows = burn
		}
		if easiest := testBalance(p, design)[0].Bars[0]; easiest.Length > 0.2 {
			t.Errorf("%s: heroes beat one that burns them all in %s", game, easiest.Text)
		}
	}
}

func TestTheManualsRecipesAreValid(t *testing.T) {
	manual := string(must(os.ReadFile("../../../docs/packs.md")))
	recipes := regexp.MustCompile("(?m)^\\| (.*) \\| `(\\{name: .*\\})` \\|$").FindAllStringSubmatch(manual, -1)
	if len(recipes) < 12 {
		t.Errorf("there are %d recipes", len(recipes))
	}
	for _, recipe := range recipes {
		packOf("showdown", "classes: [{name: A, hand: 4, powers: ["+recipe[2]+"]}]")
		if !strings.Contains(recipe[1], "Showdown") {
			packOf("suits", "classes: [{name: A, trump: clubs, powers: ["+recipe[2]+"]}]")
		}
	}
}
