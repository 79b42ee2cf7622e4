package sim_test

import (
	"math"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestCurvesAgreeWithSampledPlay(t *testing.T) {
	const tries = 4000
	for _, c := range []struct {
		game, class string
		call        engine.Command
	}{
		{"suits", "warrior", engine.Command{Verb: "check", Name: "melee", Number: 13}},
		{"suits", "mage", engine.Command{Verb: "check", Name: "lore", Number: 9}},
		{"showdown", "thief", engine.Command{Verb: "test", Number: 18}},
		{"showdown", "fighter", engine.Command{Verb: "test", Number: 24}},
	} {
		rules := builtin(t, c.game)
		env := &engine.Env{Chance: engine.NewSeeded(1)}
		curve, err := sim.Curve(rules, engine.Attempt{Class: c.class, Against: &c.call.Number})
		if err != nil {
			t.Fatal(err)
		}
		table := newGame(t, rules, engine.ModeTable, env)
		play(t, table, join("Ada", c.class), env)
		table.Shared().Deck.Reshuffle(env)
		c.call.Actor = engine.GM
		c.call.Targets = []engine.ID{table.Shared().LastID}
		var dealer engine.Dealer
		passed := 0
		for range tries {
			state := table.Clone()
			dealer.Redeal(state, engine.Everyone, env.Chance)
			play(t, state, c.call, env)
			answer, _ := bot.Choose(state, c.call.Target(), bot.Quick, 0)
			play(t, state, answer, env)
			if state.Shared().Result == "success" {
				passed++
			}
		}
		exact := curve.Points[0].Chance
		sampled := float64(passed) / tries
		if math.Abs(exact-sampled) > 0.025 {
			t.Errorf("a %s passes %.3f of the time, not %.3f", c.class, sampled, exact)
		}
	}
}

func BenchmarkCurve(b *testing.B) {
	rules := builtin(b, "suits")
	for b.Loop() {
		if _, err := sim.Curve(rules, engine.Attempt{Class: "warrior", Size: 8}); err != nil {
			b.Fatal(err)
		}
	}
}
