package suits_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

func TestAPackThatBreaksARuleIsRefused(t *testing.T) {
	for _, test := range []struct{ pack, want string }{
		{
			`{"monsters": [{"name": "Gnat", "toughness": 1, "hits": 1}]}`,
			`monster "Gnat": the toughness must be from 2 to 99, not 1`,
		},
		{`{"monsters": [{"name": "Imp", "toughness": 3, "hits": 1, "trump": "s"}]}`, "S20"},
		{`{"classes": [{"name": "All", "trump": "c", "specials": ["filch", "alter", "tactics"]}]}`, "at most 2 specials"},
		{`{"classes": [{"name": "Odd", "trump": "c", "specials": ["flying"]}]}`, `cannot be "flying"`},
		{
			`{"classes": [{"name": "Seer", "trump": "d", "abilities": ["wizardry"], "spells": ["Zap"]}]}`,
			`there is no spell called "Zap"`,
		},
		{`{"spells": [{"name": "Zap", "effect": "attack"}]}`, "the difficulty must be from 2 to 20"},
		{`{"miracles": [{"name": "Awe", "effect": "stun"}]}`, `cannot be "stun"`},
		{`{"miracles": [{"name": "Awe", "effect": {"kind": "hold", "rounds": 2}}]}`, `hold takes no "rounds"`},
		{`{"items": [{"name": "Axe"}, {"name": "axe"}]}`, "is there twice"},
		{`{"heroes": [{"name": "Ash", "class": "bard"}]}`, `there is no class called "bard"`},
		{`{"sample": [{"monster": "Imp"}]}`, `there is no monster called "Imp"`},
	} {
		decoded := suits.Game.NewPack()
		if err := json.Unmarshal([]byte(test.pack), decoded); err != nil {
			t.Fatal(err)
		}
		if _, err := suits.Game.Rules(decoded); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.pack, err, test.want)
		}
	}
}

func TestEveryFoeInTheCatalogCanBeAdded(t *testing.T) {
	for _, foe := range builtin(t).Catalog().Foes {
		tb := newTable(t, nil, bran)
		add := tb.move(engine.GM, "add")
		cmd := add.Default()
		for key, value := range foe.Values {
			if err := cmd.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		tb.play(&cmd, "")
		equal(t, "newcomer", [2]string{tb.Roster()[1].Name, tb.Roster()[1].Face}, [2]string{foe.Name, foe.Face})
	}
}
