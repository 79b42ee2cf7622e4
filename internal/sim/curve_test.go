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
		rules, env := builtin(t, c.game), &engine.Env{Chance: engine.NewSeeded(1)}
		curve, err := sim.Curve(rules, engine.Attempt{Class: c.class, Against: &c.call.Number})
		if err != nil {
			t.Fatal(err)
		}
		table, dealer, passed := start(t, rules, engine.ModeTable, env), &engine.Dealer{}, 0
		play(t, table, engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: "Ada", Args: map[string]string{"class": c.class}}, env)
		table.Shared().Deck.Reshuffle(env)
		c.call.Actor, c.call.Targets = engine.GM, []engine.ID{table.Shared().LastID}
		for range tries {
			state := table.Clone()
			dealer.Redeal(state, engine.Everyone, env.Chance)
			play(t, state, c.call, env)
			answer, _ := bot.Choose(state, c.call.Target(), bot.Quick, 0)
			if play(t, state, answer, env); state.Shared().Result == "success" {
				passed++
			}
		}
		if exact, sampled := curve.Points[0].Chance, float64(passed)/tries; math.Abs(exact-sampled) > 0.025 {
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
