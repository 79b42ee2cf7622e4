package games_test

import (
	"os"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

var unfitNames = []string{
	"\u200b", "\u3164", "\u2800 \u2800", "\u0301", "\u20dd", "\ufe0f", "\u00a0", "'",
	"GM", "The GM", "the  gm", "G M", "G.M.", "[GM]", "ＧＭ", "G\u200bM", "Thé GM", "Game Master",
	"Pia\u202eodO", "\u2067Pia", "Pia\u2028Odo", "Pia\u2029Odo",
}

func TestAHeroCannotJoinTwiceInAnySpelling(t *testing.T) {
	eachGame(t, func(tb *table) {
		if r := tb.join("Zoë d’Arc"); r != nil {
			tb.Fatal(r)
		}
		spellings := []string{
			"Zoe\u0308 d’Arc", "ZOE D'ARC", " zoë  d`arc ", "Zo\u200bë d’Arc", "Zoë\u00a0d’Arc", "Ｚoë d’Arc",
		}
		for _, name := range spellings {
			if r := tb.join(name); r == nil || !strings.Contains(r.Reason, "already at this table") {
				tb.Errorf("%q: got %v", name, r)
			}
		}
		if foe := tb.add("zoe d'arc", map[string]string{tb.from: "Bandit"}); foe.Name != "zoe d'arc 2" {
			tb.Errorf("a foe with her name is called %q", foe.Name)
		}
		for _, name := range []string{"Sigmund", "龍", "🐉", "???", "علي", "Zoë"} {
			if r := tb.join(name); r != nil {
				tb.Errorf("%q: %v", name, r)
			}
		}
	})
}

func TestUnfitNamesAreRefused(t *testing.T) {
	eachGame(t, func(tb *table) {
		foe := tb.add("Bandit", nil)
		design, err := tb.shop.NewPack().Design(editor.EntryRef{Kind: "monsters", Name: "Bandit", BuiltIn: true})
		tb.check(err)
		for _, name := range unfitNames {
			if tb.join(name) == nil {
				tb.Errorf("%q joins", name)
			}
			sized := map[string]string{"toughness": "6", "hits": "4", "hand": "1"}
			if tb.gm(engine.Command{Verb: "add", Name: name, Args: sized}) == nil {
				tb.Errorf("%q is added", name)
			}
			design.Values["name"] = name
			if proof, _ := tb.shop.NewPack().Put(design); proof.Problem == "" {
				tb.Errorf("%q is kept in a pack", name)
			}
			// A name left blank means the one that they have.
			if strings.TrimSpace(name) == "" {
				continue
			}
			if tb.gm(engine.Command{Verb: "add", Name: name, Args: map[string]string{tb.from: "Bandit"}}) == nil {
				tb.Errorf("a Bandit is added as %q", name)
			}
			if tb.gm(engine.Command{Verb: engine.VerbEdit, Targets: []engine.ID{foe.ID}, Name: name}) == nil {
				tb.Errorf("a Bandit is renamed %q", name)
			}
		}
	})
}

func TestAPacksUnfitNameIsMendedAtTheTable(t *testing.T) {
	eachGame(t, func(tb *table) {
		tb.start(tb.pack(`name: The GM`, `name: "\u200b"`, `name: "Imp\u202e"`))
		for _, name := range [][2]string{{"The GM", "Stranger"}, {"\u200b", "Stranger 2"}, {"Imp\u202e", "Imp"}} {
			if foe := tb.add(name[0], map[string]string{tb.from: name[0]}); foe.Name != name[1] {
				tb.Errorf("%q is added as %q", name[0], foe.Name)
			}
		}
	})
}

func TestOpponentsAreFoundInAnySpelling(t *testing.T) {
	eachGame(t, func(tb *table) {
		pack := tb.pack("name: Imp")
		for _, file := range []string{"testdata/names-accent.csv", "testdata/names-apostrophe.csv"} {
			body, err := os.ReadFile(file)
			tb.check(err)
			if tb.from == "foe" {
				body = []byte(strings.NewReplacer("toughness,hits", "hand,health", ",1", ",").Replace(string(body)))
			}
			reading, err := pack.Import(editor.ImportOptions{Kind: "monsters"}, body)
			if err != nil || reading.Count != 2 {
				tb.Fatalf("%s: %+v, %v", file, reading, err)
			}
		}
		for typed, want := range map[string]string{
			"elementaire": "Élémentaire", "moorjager": "Moorjäger", "Will-o’-Wisp": "Will-o'-Wisp",
			"will o wisp": "Will-o'-Wisp", "Hag's Cat": "Hag’s Cat",
		} {
			tb.start(pack)
			exact := tb.add("", map[string]string{tb.from: want})
			wantSheet := tb.sheet(exact.ID)
			for _, how := range [][2]string{{"", typed}, {typed, typed}, {typed, ""}} {
				tb.start(pack)
				foe := tb.add(how[0], map[string]string{tb.from: how[1]})
				if foe.Name != want || tb.sheet(foe.ID) != wantSheet {
					tb.Errorf("%q adds %s: %s", how, foe.Name, tb.sheet(foe.ID))
				}
			}
			staged, err := tb.rules.SetUpFight([]string{"PRÍEST"}, []string{typed}, nil)
			if err != nil || staged.Roster()[1].Name != want {
				tb.Errorf("the lab does not find %q: %v", typed, err)
			}
		}
	})
}

func TestALaterPackReplacesAnEntryThatMatches(t *testing.T) {
	eachGame(t, func(tb *table) {
		builtIn := len(tb.rules.Catalog().Foes)
		tb.start(tb.pack("name: Hag's Cat, text: Older"), tb.pack("name: Hag’s cat, text: Newer"))
		foe := tb.add("Hag's Cat", nil)
		if len(tb.rules.Catalog().Foes) != builtIn+1 || !strings.Contains(tb.sheet(foe.ID), "Newer") {
			tb.Errorf("got %s", tb.sheet(foe.ID))
		}
	})
}

func TestAPackKeepsTwoNamesThatMatch(t *testing.T) {
	eachGame(t, func(tb *table) {
		pack := tb.pack("name: Bändit, text: Accented", "name: Bandit, text: Plain")
		design, err := pack.Design(editor.EntryRef{Kind: "monsters", Name: "Bandit"})
		tb.check(err)
		design.Values["text"] += " and edited"
		proof, err := pack.Put(design)
		tb.check(err)
		tb.check(proof.Err())
		tb.start(pack)
		for name, want := range map[string]string{"Bändit": "Accented", "Bandit": "Plain and edited"} {
			if foe := tb.add(name, nil); !strings.Contains(tb.sheet(foe.ID), want) {
				tb.Errorf("%s is %s", name, tb.sheet(foe.ID))
			}
		}
		third := schema.Design{Kind: "monsters", Values: design.Values}
		third.Values["name"] = "Bandít"
		if proof, _ := pack.Put(third); !strings.Contains(proof.Problem, "already has") {
			tb.Errorf("a third spelling gets %q", proof.Problem)
		}
	})
}

func TestAConditionIsFoundInAnySpelling(t *testing.T) {
	eachGame(t, func(tb *table) {
		foe := []engine.ID{tb.add("Bandit", nil).ID}
		for _, cmd := range []engine.Command{
			{Verb: engine.VerbCondition, Targets: foe, Name: "Hag’s Maléfice"},
			{Verb: engine.VerbEndCondition, Targets: foe, Name: "hag's malefice"},
		} {
			if r := tb.gm(cmd); r != nil {
				tb.Error(r)
			}
		}
	})
}
