package adventure

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// storyOf is a file whose scenes start on line 5, and which has an ending called out.
func storyOf(scenes ...string) string {
	return "system: suits\nname: Maze\nitems: [{name: Key}]\nscenes:\n  - " + strings.Join(scenes, "\n  - ") +
		"\n  - {id: out, title: Outside, ending: won}\n"
}

func readStory(text string) (*Adventure, error) {
	return Read(must(pack.Builtin(suits.Game)), "maze", []byte(text))
}

// unchecked is a story as an old table or an import may hold it.
func unchecked(scenes ...string) *Adventure {
	a := &Adventure{ID: "maze", Kind: KindAdventure}
	file := must(yamlfile.Read("maze", []byte(storyOf(scenes...))))
	file.Decode(file.Root, a)
	return a
}

func playing(t *testing.T, a *Adventure, classes ...string) *table {
	tb := newTable(t, Wrap(must(pack.Builtin(suits.Game)), a), a.Mode(), 1)
	tb.seat(classes...)
	tb.tap(1, "Set out")
	return tb
}

func TestALoopThatAPartyCannotLeaveIsRefused(t *testing.T) {
	for fault, scenes := range map[string][]string{
		`maze:5: endless loop: a party without the deed "won" can never leave "a" and "b"`: {
			"{id: a, branch: [{deed: won, to: c}, {to: b}]}", "{id: b, next: a}", "{id: c, deeds: won, next: out}",
		},
		`maze:7: endless loop: a party without the item "Key" can never leave "door"`: {
			"{id: a, choices: [{text: Look, to: b}, {text: Go, to: door}]}", "{id: b, give: Key, next: door}",
			"{id: door, title: Door, branch: [{item: Key, to: out}, {to: door}]}",
		},
		`maze:5: endless loop: a party without the class "rogue"`: {"{id: a, branch: [{class: rogue, to: out}, {to: a}]}"},
		`maze:5: endless loop: a party with the deed "here"`: {
			"{id: a, deeds: here, branch: [{unless: here, to: out}, {to: a}]}",
		},
		`maze:5: endless loop: a party without the ability "wizardry"`: {
			"{id: a, check: {ability: wizardry, difficulty: 5, pass: out, fail: a}}",
		},
		`can never leave "a", "b" and "c"`: {
			"{id: a, give: Key, next: b}", "{id: b, take: Key, next: c}", "{id: c, branch: [{item: Key, to: out}, {to: a}]}",
		},
		`can never leave "try" and "b"`: {
			"{id: try, check: {ability: might, difficulty: 5, pass: b, fail: b}}",
			"{id: b, branch: [{spell: Witchlight, to: out}, {to: try}]}",
		},
		`a party without the class "mage" can never leave "a"`: {
			"{id: a, choices: [{text: Fly, class: mage, to: out}, {text: Wait, to: a}]}",
		},
		`used up the choice`: {
			"{id: a, choices: [{text: Try, once: true, check: {ability: might, difficulty: 5, pass: out, fail: a}}, {text: Wait, to: a}]}",
		},
	} {
		if _, err := readStory(storyOf(scenes...)); err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("want %q but got: %v", fault, err)
		}
	}
}

func TestALoopThatEveryPartyCanLeaveIsAccepted(t *testing.T) {
	for _, scenes := range [][]string{
		{
			"{id: a, branch: [{deed: two, to: out}, {deed: one, to: c}, {to: b}]}",
			"{id: b, deeds: one, next: a}", "{id: c, deeds: two, next: a}",
		},
		{"{id: a, give: Key, next: b}", "{id: b, branch: [{item: Key, to: out}, {to: b}]}"},
		{"{id: a, check: {ability: might, difficulty: 5, pass: out, fail: a}}"},
		{
			"{id: a, branch: [{class: mage, to: b}, {to: out}]}",
			"{id: b, check: {ability: wizardry, difficulty: 5, pass: out, fail: b}}",
		},
		{"{id: a, choices: [{text: Leave, item: Key, to: out}, {text: Search, to: b}]}", "{id: b, give: Key, next: a}"},
	} {
		if _, err := readStory(storyOf(scenes...)); err != nil {
			t.Errorf("%v: %v", scenes, err)
		}
	}
}

func TestAStoryTooTangledToProveIsAccepted(t *testing.T) {
	var choices, deeds, rooms []string
	for i := range 40 {
		choices = append(choices, fmt.Sprintf("{text: Room, to: r%d}", i))
		deeds = append(deeds, fmt.Sprint("d", i))
		rooms = append(rooms, fmt.Sprintf("{id: r%d, deeds: d%d, next: hub}", i, i))
	}
	leave := fmt.Sprintf("{text: Leave, deed: [%s], to: out}", strings.Join(deeds, ", "))
	hub := fmt.Sprintf("{id: hub, choices: [%s, %s]}", strings.Join(choices, ", "), leave)
	if _, err := readStory(storyOf(append([]string{hub}, rooms...)...)); err != nil {
		t.Error(err)
	}
}

func TestATableStopsALoopAndOffersAWayOn(t *testing.T) {
	a := unchecked("{id: a, text: Round., branch: [{class: rogue, to: out}, {to: b}]}", "{id: b, next: a}")
	tb := playing(t, a, "warrior")
	wantIn(t, tb.page(), "The story has stopped. Scene “a” is in a loop that this party can never leave.")
	want(t, "times told", strings.Count(tb.page(), "Round."), 1)
	want(t, "who is awaited", len(tb.Waiting().Who), 0)
	tb.State = must(Wrap(must(pack.Builtin(suits.Game))).Load(must(tb.Save()))).(*State)
	want(t, "the ways on", fmt.Sprint(tb.labels(1)), "[Skip to “Outside” Play it again]")
	tb.tap(1, "Skip to")
	want(t, "the phase", tb.Phase, phaseEnded)

	want(t, "with a rogue", playing(t, a, "rogue").Next, "out")
	report := must(Simulate(t.Context(), must(pack.Builtin(suits.Game)), a, Simulation{Party: []string{"mage"}, Runs: 3}))
	want(t, "stuck runs", report.Stuck[0].Runs, 3)
	wantIn(t, report.Stuck[0].Why, "can never leave")
}

func TestATableStopsWhatOnlyBotsCouldPlayForEver(t *testing.T) {
	tb := newTable(t, Wrap(must(pack.Builtin(suits.Game)), unchecked(
		"{id: a, check: {ability: wizardry, difficulty: 5, pass: a, fail: b}}",
		"{id: b, check: {ability: wizardry, difficulty: 5, pass: a, fail: c}}",
		"{id: c, give: Nothing, branch: [{item: Nothing, to: out}, {to: a}]}",
	)), "solo-maze", 1)
	tb.seat("warrior")
	tb.tap(1, "Take a Mage", "Set out")
	wantIn(t, tb.page(), "It keeps coming back round")
	tb.tap(1, "Keep going")
	want(t, "stops", strings.Count(tb.page(), "The story has stopped"), 2)
	tb.tap(1, "Skip to “Outside”")
	want(t, "the phase", tb.Phase, phaseEnded)
}

func TestABrokenStoryStopsAtItsFault(t *testing.T) {
	for _, scene := range []string{
		"{id: a, next: nowhere}", "{id: a, next: onward}", "{id: a, branch: [{deed: never, to: out}]}", "{id: a}",
	} {
		tb := playing(t, unchecked(scene), "warrior")
		wantIn(t, tb.page(), "leads to no scene")
		want(t, "the ways on", fmt.Sprint(tb.labels(1)), "[Play it again]")
	}
}

func TestAFightIsNotWonWithoutAllItsFoes(t *testing.T) {
	for _, foes := range []string{
		"{foe: Wyrm}", "{foe: Goblin}, {foe: Wyrm, size: {toughness: 5, hits: 1}}", "{foe: Goblin, count: 0}",
	} {
		fight := "{id: a, fight: {foes: [" + foes + "], win: out, lose: cell}}"
		tb := playing(t, unchecked(fight, "{id: cell, title: Cell, ending: lost}"), "warrior")
		tb.tap(1, "Fight")
		wantIn(t, tb.page(), "The fight cannot be played, so it is not won.")
		want(t, "the cast", len(tb.Roster()), 1)
		want(t, "the ways on", fmt.Sprint(tb.labels(1)), "[Skip to “Cell” Play it again]")
	}
}

func TestNamesInAStoryMatchHoweverTheyAreTyped(t *testing.T) {
	a := must(readStory(storyOf(
		"{id: a, give: kéy, check: {ability: MÍGHT, difficulty: 5, pass: b, fail: b}}",
		"{id: b, fight: {foes: [{foe: bog-ögre}], win: out, lose: out}}",
	)))
	want(t, "the ability", a.Scenes[0].Check.Ability, "might")
	tb := playing(t, a, "warrior")
	want(t, "what is carried", fmt.Sprint(tb.Carried), "[Key]")
	tb.quick(1)
	tb.playBots()
	tb.play(engine.Command{Actor: 1, Verb: VerbVote, Name: keyOn})
	tb.play(engine.Command{Actor: engine.GM, Verb: VerbProceed})
	want(t, "the foe", tb.Roster()[1].Name, "Bog Ogre")
}

func TestEveryStoryObeysAChosenPreset(t *testing.T) {
	eachStory(t, func(t *testing.T, rules engine.Rules, a *Adventure) {
		written := must(rules.Info().Resolve(nil))
		chosen := must(Wrap(rules, a).New(a.Mode(), written, &engine.Env{Chance: engine.NewSeeded(1)}))
		want(t, "the options", fmt.Sprint(chosen.Options()), fmt.Sprint(written))
		for _, preset := range []string{"as-written", ""} {
			report := must(Simulate(t.Context(), rules, a, Simulation{Runs: 5, Seed: 1, Preset: preset}))
			want(t, "stuck runs", len(report.Stuck), 0)
			want(t, "whether it was tuned", report.Preset == "tuned", preset == "")
		}
	})
}
