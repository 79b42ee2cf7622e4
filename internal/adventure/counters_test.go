package adventure

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// countedStory is storyOf with three counters, which are written after the scenes.
func countedStory(scenes ...string) string {
	return storyOf(scenes...) + "counters: [{name: Gold, start: 3}, {name: Time, max: 4}, {name: Doom, secret: true}]\n"
}

func shownCounters(tb *table, actor engine.ID) string {
	var shown []string
	for _, counter := range tb.View(engine.Viewer{Runs: []engine.ID{actor}}).Counters {
		shown = append(shown, fmt.Sprint(counter.Name, " ", counter.Value))
	}
	return strings.Join(shown, ", ")
}

func TestCountersAreChangedTestedNamedAndShown(t *testing.T) {
	a := must(readStory(countedStory(
		`{id: inn, title: "{gold} left", text: "Hour {Time}, {other}.", choices: [`+
			`{text: Drink, at-least: {GOLD: 2}, to: drink}, {text: Leave, to: out}]}`,
		"{id: drink, change: {Gold: -2, Time: 9, Doom: 1}, next: inn}",
	)))
	tb := playing(t, a, "warrior")
	wantIn(t, tb.page(), "3 left\nHour 0, {other}.")
	wantIn(t, tb.find(1, "Drink").Hint, "Gold 2 or more")
	before := tb.Clone()
	tb.tap(1, "Drink")
	wantIn(t, tb.page(), "2, to 1.", "Time +4, to 4.")
	want(t, "a secret is told", strings.Contains(tb.page(), "Doom"), false)

	tb.State = must(Wrap(must(pack.Builtin(suits.Game))).Load(must(tb.Save()))).(*State)
	tb.tap(1, "Continue")
	wantIn(t, tb.page(), "1 left\nHour 4")
	want(t, "the choices", fmt.Sprint(tb.labels(1)), "[Leave]")
	want(t, "a player's counters", shownCounters(tb, 1), "Gold 1, Time 4")
	want(t, "the GM's counters", shownCounters(tb, engine.GM), "Gold 1, Time 4, Doom 1")
	tb.tap(1, "Leave", "Play it again")
	want(t, "a new story's counters", shownCounters(tb, 1), "Gold 3, Time 0")

	tb.CopyFrom(before)
	want(t, "an earlier copy's counters", shownCounters(tb, 1), "Gold 3, Time 0")
}

func TestTheSearchForLoopsFollowsCounters(t *testing.T) {
	const door = "{id: door, branch: [{at-least: {Gold: 50}, to: out}, {to: work}]}"
	for name, test := range map[string]struct {
		fault  string
		scenes []string
	}{
		"rises to the way out": {"", []string{door, "{id: work, change: {Gold: 1}, next: door}"}},
		"never rises":          {`less than 50 of the counter "Gold"`, []string{door, "{id: work, next: door}"}},
		"is set back":          {"less than 50", []string{door, "{id: work, set: {Gold: 0}, change: {Gold: 9}, next: door}"}},
		"rises and falls": {"", []string{
			door, "{id: work, choices: [{text: Earn, to: earn}, {text: Spend, to: spend}]}",
			"{id: earn, change: {Gold: 100}, next: door}", "{id: spend, change: {Gold: -1}, next: door}",
		}},
		"falls from far above every test": {"", []string{
			"{id: rich, change: {Gold: 500}, next: door}",
			"{id: door, change: {Gold: -1}, branch: [{at-most: {Gold: 0}, to: out}, {to: door}]}",
		}},
		"never falls as far as the trap": {"", []string{
			"{id: rich, change: {Gold: 500}, next: toll}",
			"{id: toll, change: {Gold: -1}, branch: [{at-most: {Gold: 0}, to: cell}, {to: out}]}",
			"{id: cell, branch: [{at-least: {Gold: 1}, to: out}, {to: cell}]}",
		}},
		"rises past the way out": {`more than 2 of the counter "Gold"`, []string{
			"{id: door, change: {Gold: 1}, branch: [{at-most: {Gold: 2}, to: out}, {to: door}]}",
		}},
		"can be spent": {`less than 3 of the counter "Gold" can never leave "door"`, []string{
			"{id: a, choices: [{text: Buy, to: buy}, {text: Go, to: door}]}", "{id: buy, change: {Gold: -1}, next: door}",
			"{id: door, branch: [{at-least: {Gold: 3}, to: out}, {to: door}]}",
		}},
		"is beside the point": {`without the item "Key"`, []string{
			"{id: shop, choices: [{text: Earn, to: earn}, {text: Buy, at-least: {Gold: 2}, to: buy}, " +
				"{text: Go, item: Key, to: out}]}",
			"{id: earn, change: {Gold: 1}, next: shop}", "{id: buy, change: {Gold: -2}, next: shop}",
		}},
	} {
		_, err := readStory(countedStory(test.scenes...))
		if (err == nil) != (test.fault == "") || !strings.Contains(fmt.Sprint(err), test.fault) {
			t.Errorf("a counter that %s: got %v, want %q", name, err, test.fault)
		}
	}
}

func draftOf(text string) (*Adventure, []Fault) {
	file := must(yamlfile.Read("maze", []byte(text)))
	a := Parse(file)
	return a, must(a.Validate(must(pack.Builtin(suits.Game)), file))
}

func TestATableStopsOnlyALoopThatItsCountersCannotEnd(t *testing.T) {
	const wait = "{id: a, text: Tick., change: {Time: 1}, branch: [{at-least: {Time: %d}, to: out}, {to: a}]}"
	a, _ := draftOf(countedStory(fmt.Sprintf(wait, 4)))
	tb := playing(t, a, "warrior")
	want(t, "hours", strings.Count(tb.page(), "Tick."), 4)
	want(t, "the next scene", tb.Next, "out")
	report := must(Simulate(t.Context(), must(pack.Builtin(suits.Game)), a, Simulation{Runs: 2}))
	want(t, "the ending's figures", report.Scenes[1], SceneReport{Scene: "out", Reached: 1, Ended: 1})

	a, _ = draftOf(countedStory(fmt.Sprintf(wait, 5)))
	wantIn(t, playing(t, a, "warrior").page(), "can never leave")
	a, _ = draftOf(countedStory("{id: a, choices: [{text: Pay, at-least: {Gold: 9}, to: out}]}"))
	wantIn(t, playing(t, a, "warrior").page(), "has no choice that this party can take")
}

func TestAFaultHasItsPathAndSaysIfItMattersByHand(t *testing.T) {
	_, faults := draftOf(countedStory(
		`{id: a, text: "{Glod}", picture: map.png, change: {Silver: 1}, choices: [{text: Go, to: b}, {text: Stay}]}`,
		"{id: b, fight: {foes: [{foe: Goblin, count: [1, 2]}], win: out}, checks: [{ability: charm, difficulty: 5}]}",
		`{id: c, people: [{name: ""}], also: [{at-least: {Time: 5}, text: Late}]}`,
	))
	var got []string
	for _, f := range faults {
		line := fmt.Sprintln(f.Line, f.Scene, strings.Join(f.Path[2:], "."), f.Flow, f.Kind)
		got = append(got, strings.TrimSpace(line))
	}
	want(t, "the faults", strings.Join(got, "\n"), `5 a text false
5 a picture false
5 a change.Silver false
5 a choices.1.to true empty-link
6 b checks.0.ability false
6 b fight.lose true empty-link
6 b fight.foes.0.count false
7 c also.0 false
7 c people.0.name false
7 c  true no-way-on
7 c  true unreachable`)
}

func TestAPictureIsSentOnlyOnceItsSceneIsEntered(t *testing.T) {
	a := must(readStory(storyOf(
		"{id: a, title: A, text: One., picture: 'art:first', next: b}", "{id: b, text: Two., next: c}",
		"{id: c, title: C, text: Three., picture: 'art:second', next: out}",
	)))
	tb := playing(t, a, "warrior")
	player := engine.Viewer{Runs: []engine.ID{1}}
	want(t, "under a scene with no title", tb.View(player).Picture, "art:first")
	sent := must(json.Marshal([]any{tb.View(player), tb.events}))
	want(t, "the next picture is sent", strings.Contains(string(sent), "art:second"), false)
	tb.tap(1, "Continue")
	want(t, "on the next page", tb.View(player).Picture, "art:second")
	tb.tap(1, "Continue")
	want(t, "on a page with none", tb.View(player).Picture, "")
}
