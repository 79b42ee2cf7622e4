package suits_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// loadPack validates a pack that is written as JSON, and gives it with its defaults.
func loadPack(t *testing.T, body string) (*content.Pack, error) {
	t.Helper()
	decoded := suits.Game.NewPack()
	if err := json.Unmarshal([]byte(body), decoded); err != nil {
		t.Fatal(err)
	}
	rules, err := suits.Game.Rules(decoded)
	if err != nil {
		return nil, err
	}
	return rules.Content().(*content.Pack), nil
}

func miracleWith(effect string) string {
	return `{"miracles": [{"name": "Awe", "effect": ` + effect + `}]}`
}

func TestAnAmountOfZeroIsRefusedWhereverAnEffectStands(t *testing.T) {
	for _, place := range []string{
		miracleWith("%s"),
		`{"spells": [{"name": "Awe", "difficulty": 8, "effect": %s}]}`,
		`{"items": [{"name": "Awe", "miracle": {"effect": %s}}]}`,
		`{"items": [{"name": "Awe", "spell": {"difficulty": 8, "effect": %s}}]}`,
		`{"monsters": [{"name": "Imp", "toughness": 3, "hits": 1, "abilities": [{"name": "Awe", "effect": %s}]}]}`,
	} {
		for _, kind := range []string{"heal", "boost", "weaken"} {
			body := fmt.Sprintf(place, `{"kind": "`+kind+`", "amount": 0}`)
			want := `"Awe": the effect ` + kind + " would do nothing with an amount of 0"
			if _, err := loadPack(t, body); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %s", body, err, want)
			}
		}
	}
}

func TestWhatAnEffectLeavesOutTakesItsDefault(t *testing.T) {
	for written, want := range map[string]power.Effect{
		`"heal"`:                           {Kind: "heal", Amount: 1},
		`{"kind": "heal", "amount": null}`: {Kind: "heal", Amount: 1},
		`{"kind": "boost", "rounds": 0}`:   {Kind: "boost", Amount: 2, To: "attacks"},
		`{"kind": "weaken", "rounds": 3}`:  {Kind: "weaken", Amount: 2, Rounds: 3},
		`"special"`:                        {Kind: "special", Special: "berserk"},
	} {
		pack, err := loadPack(t, miracleWith(written))
		if err != nil {
			t.Fatalf("%s: %v", written, err)
		}
		equal(t, written, pack.Miracles[0].Effects[0], want)
	}
}

// Packs and states are stored by encoding them, so one whose file had an amount of 0 was stored without it.
func TestAPackThatWasStoredWithAnAmountOfZeroOpens(t *testing.T) {
	var uploaded content.Pack
	if err := json.Unmarshal([]byte(miracleWith(`{"kind": "boost", "amount": 0}`)), &uploaded); err != nil {
		t.Fatal(err)
	}
	pack, err := loadPack(t, encode(t, uploaded))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "amount", pack.Miracles[0].Effects[0].Amount, 2)
}

func TestEveryKindOfEffectCanBeUsedAndExplained(t *testing.T) {
	for _, kind := range []string{"attack", "damage", "boost", "weaken", "hold", "discard", "text"} {
		imp := `{"name": "Imp", "toughness": 3, "hits": 1, "abilities": [{"name": "Awe", "effect": "` + kind + `"}]}`
		tb := newTable(t, nil, odo+","+imp)
		tb.play(ambush, "")
		move := tb.move(2, "use")
		cmd := move.Default()
		if reason := tb.Reason(&cmd); reason == "" || strings.Contains(reason, "%") {
			t.Errorf("the reason for %s is %q", kind, reason)
		}
		tb.play(&cmd, "")
		if words := encode(t, tb.events); !strings.Contains(words, "Awe") {
			t.Errorf("the log of %s does not name the ability: %s", kind, words)
		}
	}
}
