package scenario

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func builtin(system string) (engine.Rules, error) {
	if game, found := games.Find(system); found {
		return pack.Builtin(game)
	}
	return nil, fmt.Errorf("there is no game %q", system)
}

func runText(text string, find func(string) (engine.Rules, error), log io.Writer) error {
	file, err := yamlfile.Read("s.yaml", []byte(text))
	if err != nil {
		return err
	}
	return Run(file, find, log)
}

// table is six lines, so a test's first step is on line 7.
const table = `system: Showdown
trump: s
cast: [{name: Bran, class: fighter, hand: [Kh, 9c, 4d], health: [2c, 3c]},
  {name: Alba, class: priest, hand: [8d], health: [4c]},
  {name: Ogre, hand: [7h], health: [5c, 6c]}]
steps:
`

func steps(lines ...string) string { return table + "  - " + strings.Join(lines, "\n  - ") + "\n" }

func TestScenariosThatHold(t *testing.T) {
	for name, text := range map[string]string{
		"next after its use": steps("gm fight", "Bran draw", "expect: {Bran: {hand: [Kh, 9c, 4d, 2h]}}", "next 2h"),
		"any case and order": steps(
			"GM Fight", "expect: {BRAN: {hand: [4D, K♥, 9c], face-down: 2.0, dead: no}, trump: ♠, turn: bran}"),
		"a seed takes over": steps(
			"next 2h", "gm test Bran 5", "Bran play Kh", "expect: {discards: 2, result: success}") + "seed: 4",
		"a seed excuses leftovers": steps("next 2h") + "seed: 0",
		"newcomers": steps(
			"gm add Ogre 2 hand=1 health=0", "next Ah", "gm test ogre 2 9", "expect: {Ogre 2: {hand: [Ah]}}"),
		"a leaver":                 steps("gm leave Ogre", "refused: gm test Ogre 9", "refused: Ogre try"),
		"the wrong kind":           steps("gm fight", "refused: gm draw", "refused: Bran end", "refused: gm test 9"),
		"a reaction is not passed": steps("gm test Bran 30", "Bran play 4d", "next Qh 2h 3h", "Alba pray Bran"),
		"a reaction is passed":     steps("gm test Bran 30", "Bran play 4d", "next 2h 3h", "gm fight"),
		"passes before refused stand": steps(
			"gm test Bran 30", "Bran play 4d", "next 2h 3h", "refused: Bran draw", "refused: Alba pray Bran"),
	} {
		if err := runText(text, builtin, nil); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func wantError(t *testing.T, text string, failure bool, wants ...string) {
	t.Helper()
	err := runText(text, builtin, nil)
	if _, is := errors.AsType[*Failure](err); err == nil || is != failure {
		t.Errorf("want %q as a failure: %v; got %T: %v", wants, failure, err, err)
		return
	}
	for _, want := range wants {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("want %q in:\n%v", want, err)
		}
	}
}

func TestFailuresSayWhatAndWhere(t *testing.T) {
	for text, wants := range map[string][]string{
		steps("expect: {deck: 1, Bran: {hand: [Kh]}}"): {
			"s.yaml:7: expected deck to be 1; Bran’s hand to be [Kh]", "found deck 42; hand [9c, 4d, Kh]",
		},
		steps("gm test Bran 5", "Bran play Ah"): {
			`s.yaml:8: expected "Bran play Ah" to be legal`, "waiting for Bran to ",
		},
		steps("next Kh", "gm fight", "Bran draw"): {
			"s.yaml:9: expected chance to give Kh, the next card from line 7",
		},
		steps("expect: {Bran: {hand: [Kh, Kh, 9c, 4d]}}"):    {"s.yaml:7:"},
		steps("refused: gm fight"):                           {`s.yaml:7: expected "gm fight" to be refused`},
		steps("gm fight", "Bran draw"):                       {"s.yaml:8: expected a next card", "run out"},
		steps("gm fight", "next 2h 3h"):                      {"s.yaml:8:", "2h 3h unused"},
		steps("gm leave Ogre", "expect: {Ogre: {dead: no}}"): {"s.yaml:8:", "Ogre has left"},
		steps("gm test Bran 5", "Bran play 4d"):              {"s.yaml:8:", "after the last step"},
		// The fight is legal only once Alba has passed.
		steps("gm test Bran 5", "Bran play 4d", "next 2h 3h", "refused: gm fight"): {"s.yaml:10:", "it is legal"},
	} {
		wantError(t, text, true, wants...)
	}
}

func TestFaultsAreFoundBeforeAnyFailure(t *testing.T) {
	for step, want := range map[string]string{
		"Barn attack Ogre Kh":           `nobody is called "Barn": did you mean "Bran"?`,
		"refused: Bran attack Troll Kh": `nobody is called "Troll"`,
		"refused: Bran dance":           `no verb "dance"`,
		"refused: Bran attack Ogre 1x":  `"1x" is not a card`,
		"gm test Bran 2.5":              "not a whole number",
		"Bran draw now":                 `"now" is left over`,
		"Bran":                          "has no verb",
		"next":                          "at least one card",
		"next 11h":                      "not a card",
		"next: 2h":                      "without a colon",
		"expcet: {deck: 1}":             `did you mean "expect"?`,
		"expect: 3":                     "expect takes keys",
		"expect: {dekc: 1}":             "dekc",
		"expect: {deck: many}":          "expected a whole number",
		"expect: {deck: }":              "deck has no value",
		"expect: {Troll: {hits: 1}}":    `nobody is called "Troll"`,
		"expect: {Bran: {mana: 1}}":     "mana",
		"expect: {Bran: 1}":             "Bran takes keys",
		"[gm, fight]":                   "expected a step",
	} {
		wantError(t, steps("expect: {deck: 0}", step), false, "s.yaml:8: ", want)
	}
	for text, want := range map[string]string{
		"about: A shopping list":                              "s.yaml:1: this is not a scenario",
		"system: chess":                                       `no game "chess"`,
		"system: showdown":                                    "needs steps",
		steps("gm fight") + "options: {ace: wild}":            "s.yaml:8: ",
		steps("gm fight") + "packs: 0":                        "s.yaml:8: packs",
		steps("gm fight") + "discards: [Kh]":                  "Kh is named 2 times",
		steps("gm fight") + "sead: 1":                         `s.yaml:8: unknown key "sead": did you mean "seed"?`,
		strings.Replace(steps("gm fight"), "Alba", "bran", 1): "s.yaml:4: ",
	} {
		wantError(t, text, false, want)
	}
}

// faulty is a game that runs some sabotage in place of every command.
type faulty struct {
	engine.Rules
	sabotage func(engine.State)
}

type faultySetup struct {
	Cast any `json:"cast"`
	faulty
}

type faultyState struct {
	engine.State
	sabotage func(engine.State)
}

func (f faulty) NewSetup() engine.Setup { return &faultySetup{faulty: f} }

func (f *faultySetup) Arrange(with engine.Arrangement, env *engine.Env) (engine.State, error) {
	s, err := f.New(engine.ModeSample, with.Options, env)
	return faultyState{s, f.sabotage}, err
}

func (f faultyState) Do(*engine.Command, *engine.Env) { f.sabotage(f.State) }

func TestAGamesBugIsAFailure(t *testing.T) {
	rules, err := builtin("showdown")
	if err != nil {
		t.Fatal(err)
	}
	for want, sabotage := range map[string]func(engine.State){
		"a bug in Deckhand: oops":       func(engine.State) { panic("oops") },
		"every card to be in one place": func(s engine.State) { s.Shared().Deck.Cards.Take(0) },
	} {
		find := func(string) (engine.Rules, error) { return faulty{Rules: rules, sabotage: sabotage}, nil }
		err := runText("system: showdown\nseed: 1\nsteps: [gm join Zed class=thief]", find, nil)
		if failure, is := errors.AsType[*Failure](err); !is || failure.Line != 3 || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// notation is a game with one verb.
type notation struct {
	engine.Rules
	pattern string
}

func (n notation) Notation(string) (string, bool) { return n.pattern, true }

func TestArguments(t *testing.T) {
	words := vocabulary{phrases: []string{"Magic Missile"}}
	words.addRoster([]engine.Member{
		{ID: 1, Name: "Goblin"}, {ID: 2, Name: "Goblin 2"}, {ID: 3, Name: "Zoë O'Hara, Jr."}, {ID: 4, Name: "As"},
	})
	ace := card.Pile{card.Of(card.Ace, card.Spades)}
	for _, c := range []struct {
		pattern, text string
		want          engine.Command
	}{
		{"target cards", "goblin  2 As", engine.Command{Targets: []engine.ID{2}, Cards: ace}},
		{"target cards", "As As", engine.Command{Targets: []engine.ID{4}, Cards: ace}},
		{"target number", `"Goblin" 2`, engine.Command{Targets: []engine.ID{1}, Number: 2}},
		{"target number", "-3", engine.Command{Number: -3}},
		{"targets", "ZOË O'HARA, JR., gm, Goblin", engine.Command{Targets: []engine.ID{3, engine.GM, 1}}},
		{"name cards target", "magic missile As As",
			engine.Command{Name: "magic missile", Cards: ace, Targets: []engine.ID{4}}},
		{"targets name number", "Goblin As might 9",
			engine.Command{Targets: []engine.ID{1, 4}, Name: "might", Number: 9}},
		{"targets name number", "As goblin 9", engine.Command{Targets: []engine.ID{4}, Name: "goblin", Number: 9}},
		{"name target", "“holy light” Goblin", engine.Command{Name: "holy light", Targets: []engine.ID{1}}},
		{"name", `Old Nan face=hag text="a b" number=3`,
			engine.Command{Name: "Old Nan", Text: "a b", Number: 3, Args: map[string]string{"face": "hag"}}},
		{"target text", "Goblin runs, screaming", engine.Command{Targets: []engine.ID{1}, Text: "runs, screaming"}},
	} {
		c.want.Actor, c.want.Verb = engine.GM, "do"
		got, err := parseCommand("gm do "+c.text, &words, notation{pattern: c.pattern})
		if err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q as %q: got %+v, %v", c.text, c.pattern, got, err)
		}
	}
}

func TestTheLogShowsSecretsAndArithmetic(t *testing.T) {
	var log strings.Builder
	PrintEvent(&log, engine.Event{Kind: engine.KindRound, Head: engine.Say("Round 2")})
	PrintEvent(&log, engine.Event{
		Head: engine.Say("Bran hits\x1b"), Tag: &engine.Tag{Text: "2 hits"}, Rules: []string{"S17", "S6"},
		Lines: []engine.Text{engine.Secret(engine.Say("%v + 3 = 12", card.Of(9, card.Clubs)), "", 1)},
	})
	if want := "\n-- Round 2 --\nBran hits  [2 hits] (S17, S6)\n    9♣ + 3 = 12\n"; log.String() != want {
		t.Errorf("got %q", log.String())
	}
}

func TestTheManualsExampleHolds(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(manual), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	path := filepath.Join(t.TempDir(), "wolf.yaml")
	if err := os.WriteFile(path, []byte(example), 0o600); err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	if err := RunFile(path, builtin, &log); err != nil || !strings.Contains(log.String(), "7♥") {
		t.Errorf("%v, with the log:\n%s", err, &log)
	}
}

func FuzzRun(f *testing.F) {
	f.Add(steps(
		"gm fight", "next 2h", "Bran draw", `Bran attack "Ogre" 9c`, "Ogre defend 7h", "expect: {Ogre: {face-down: 1}}",
	) + "seed: 1")
	f.Add(steps("gm join Odo class=priest", "refused: gm test Odo 0", "gm leave Bran") + "seed: 1")
	f.Add("system: suits\nseed: 2\ncast: [{name: A, class: mage, hand: [2c]}]\n" +
		"steps: [gm check A might 9, A play 2c, expect: {A: {level: 1}}]")
	f.Fuzz(func(t *testing.T, text string) {
		err := runText(text, builtin, io.Discard)
		if err != nil && (!strings.HasPrefix(err.Error(), "s.yaml:") || strings.Contains(err.Error(), "a bug in Deckhand")) {
			t.Error(err)
		}
	})
}
