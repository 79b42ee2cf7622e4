package bot_test

import (
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestAHintIsALegalMoveWithAReason(t *testing.T) {
	eachGame(t, func(t *testing.T, rules engine.Rules) {
		state, err := rules.New(engine.ModeSample, nil, &engine.Env{Chance: engine.NewSeeded(1)})
		if err != nil {
			t.Fatal(err)
		}
		actor := state.Waiting().Who[0]
		hint, found := bot.Suggest(state, actor)
		if !found || hint.Reason == "" || engine.Check(state, &hint.Command) != nil {
			t.Fatalf("got %+v", hint)
		}
		if again, _ := bot.Suggest(state, actor); !reflect.DeepEqual(hint, again) {
			t.Errorf("asking again gave %+v, not %+v", again, hint)
		}
		if hint, found := bot.Suggest(state, 99); found {
			t.Errorf("a stranger was told %+v", hint)
		}
	})
}
