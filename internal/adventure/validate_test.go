package adventure

import (
	"os"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

func TestMistakesAreFoundWithTheirLines(t *testing.T) {
	for _, c := range []struct{ file, old, mistake, fault string }{
		{"gate", "win: inside", "win: insde", `gate:29: unknown scene "insde": did you mean "inside"?`},
		{"gate", "lose: cell", "lose: gate", `gate:31: scene "cell" is unreachable`},
		{"gate", ", ending: won", "", `gate:33: dead end: scene "inside" needs one of`},
		{"gate", "to: dawn", "to: cell", `gate:31: dead end: no ending can be reached from scene "cell"`},
		{"gate", "Sleep,", "Sleep, class: mage,", "gate:31: dead end for some parties"},
		{"gate", "foe: Goblin", "foe: Gobbin", `gate:28: unknown foe "Gobbin"`},
		{"gate", "count: [1,", "count: [0,", "gate:28: a party of 1 would meet no foes"},
		{"gate", "count: [1, 2,", "count: [", "gate:28: count: expected a whole number"},
		{"gate", "hits: [1,", "hits: [0,", "gate:28: The hits must be"},
		{"gate", "hits:", "hand:", `gate:28: unknown size "hand"`},
		{"gate", "class: priest", "class: bishop", `gate:19: unknown class "bishop"`},
		{"gate", "spell: Witchlight", "spell: Lamp", `gate:20: unknown spell "Lamp"`},
		{"gate", "climbing, difficulty: 4", "climbing, difficulty: 40", "gate:21: Choose a difficulty"},
		{"gate", "ability: climbing", "ability: clambering", `gate:21: unknown ability "clambering"`},
		{"gate", "deed: dug", "deed: dig", `gate:33: unknown deed "dig"`},
		{"gate", "Longsword", "Spork", `gate:23: unknown item "Spork"`},
		{"gate", "id: cell", "id: gate", `gate:31: there is already a scene called "gate"`},
		{"gate", "next: gate}", "next: onward}", `gate:23: unknown scene "onward"`},
		{"gate", "next: gate}", "branch: [{deed: dug, to: gate}]}", "gate:23: the last branch"},
		{"gate", "hurt: 9", "hand: [2c]", "gate:23: only a tutorial"},
		{"gate", "preset: tuned", "preset: tunes", `gate:3: preset cannot be "tunes"`},
		{"gate", "truth:", "truht:", `gate:13: unknown key "truht"`},
		{"pit", "hearts: [ledge]", "hearts: []", "pit:4: hearts needs 1 to 13 rooms"},
		{"lesson", "when: play", "when: ploy", `lesson:10: unknown moment "ploy"`},
		{"prompts", "[in debt]", "[]", "prompts:5: a column has 1 to 52 entries"},
	} {
		text := strings.Replace(string(must(os.ReadFile("testdata/"+c.file+".yaml"))), c.old, c.mistake, 1)
		_, err := Read(must(pack.Builtin(suits.Game)), c.file, []byte(text))
		if err == nil || !strings.Contains(err.Error(), c.fault) {
			t.Errorf("with %q, want %q but got: %v", c.mistake, c.fault, err)
		}
	}
}

func TestTheManualsExampleIsValid(t *testing.T) {
	_, example, _ := strings.Cut(string(must(os.ReadFile("../../docs/adventures.md"))), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := Read(must(pack.Builtin(suits.Game)), "toll.yaml", []byte(example)); err != nil {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range []string{"gate", "lesson", "pit", "prompts"} {
		f.Add(must(os.ReadFile("testdata/" + name + ".yaml")))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		_, err := Read(must(pack.Builtin(suits.Game)), "story", text)
		if err != nil && !strings.HasPrefix(err.Error(), "story") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}

// The page for newcomers has a pack, and then an adventure that uses it.
func TestTheNewcomersAdventureIsValid(t *testing.T) {
	blocks := strings.Split(string(must(os.ReadFile("../../docs/packs.md"))), "```yaml\n")
	block := func(i int) []byte { return []byte(strings.Split(blocks[i], "```")[0]) }
	rules := must(pack.Rules(suits.Game, must(yamlfile.Read("mine.yaml", block(1)))))
	if story := must(Read(rules, "lantern.yaml", block(2))); len(story.Scenes) != 3 {
		t.Errorf("it has %d scenes", len(story.Scenes))
	}
}
