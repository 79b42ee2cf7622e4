package suits_test

import (
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

func TestAHintRevealsNoHiddenNumber(t *testing.T) {
	rules, err := pack.Builtin(suits.Game)
	if err != nil {
		t.Fatal(err)
	}
	const hero, monster = engine.ID(1), engine.ID(2)
	for seed := range uint64(10) {
		hint := func(toughness, difficulty int) bot.Hint {
			state, err := rules.SetUpFight([]string{"warrior"}, []string{"5x6"}, nil)
			if err != nil {
				t.Fatal(err)
			}
			env := &engine.Env{Chance: engine.NewSeeded(seed)}
			state.Restart(false, env)
			state.(*suits.State).Cast[1].Toughness = toughness
			cmd := engine.Command{Actor: engine.GM, Verb: "hide-toughness", Targets: []engine.ID{monster}}
			if difficulty > 0 {
				cmd = *checkOn("melee", difficulty)
				cmd.Args = map[string]string{"hidden": "true"}
			}
			if r := engine.Play(state, &cmd, env); r != nil {
				t.Fatal(r)
			}
			hint, _ := bot.Suggest(state, hero)
			return hint
		}
		soft := hint(2, 0)
		if hard := hint(40, 0); soft.Reason == "" || !reflect.DeepEqual(soft, hard) {
			t.Errorf("a hidden toughness turns %+v into %+v", soft, hard)
		}
		easy := hint(5, 2)
		if hard := hint(5, 20); easy.Reason == "" || !reflect.DeepEqual(easy, hard) {
			t.Errorf("a hidden difficulty turns %+v into %+v", easy, hard)
		}
	}
}
