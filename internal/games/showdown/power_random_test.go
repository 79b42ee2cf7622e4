package showdown_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// withRandomPowers gives every built-in class and opponent powers that are made up from a seed.
func withRandomPowers(t testing.TB, seed int) engine.Rules {
	t.Helper()
	rng := engine.NewSeeded(uint64(seed))
	random := func(context power.Context, stem string, n int) []power.Power {
		context.Monsters = []string{"Bilge Rat", "Bandit"}
		return context.Random(stem, n, rng)
	}
	original := builtin(t).Content().(*content.Pack)
	changed := &content.Pack{Classes: slices.Clone(original.Classes), Opponents: slices.Clone(original.Opponents)}
	for i := range changed.Classes {
		changed.Classes[i].OwnPowers = random(content.ClassContext, "Knack", content.MaxOwnPowers)
	}
	for i := range changed.Opponents {
		changed.Opponents[i].OwnPowers = random(content.OpponentContext, "Trick", 3)
	}
	rules, err := builtin(t).With(changed)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// shownByPowers also allows for cards that a power shows and puts in a hand again, as a recall does.
func shownByPowers(before engine.State, cmd *engine.Command) card.Pile {
	shown := shownAndHiddenAgain(before, cmd)
	if slices.Contains([]string{"use", "power", "swap", "defend"}, cmd.Verb) {
		return slices.Concat(shown, cmd.Cards)
	}
	return shown
}

func TestRandomPlayWithRandomPowers(t *testing.T) {
	for seed := range quickOrSoak(1, 40) {
		t.Run(fmt.Sprint("pack ", seed), func(t *testing.T) {
			enginetest.Run(t, enginetest.Config{
				Rules: withRandomPowers(t, seed), Shown: shownByPowers, Peeks: true,
				Games: quickOrSoak(4, 8),
			})
		})
	}
}

// The simulator checks every move of a bot, and fails if a bot has none.
func TestBotsFinishFightsWithRandomPowers(t *testing.T) {
	for seed := range quickOrSoak(4, 100) {
		rules := withRandomPowers(t, seed)
		options := enginetest.RandomOptions(showdown.Game.Info().Options, engine.NewSeeded(uint64(seed)))
		for _, lineup := range []sim.Lineup{
			{Party: []string{"wizard", "priest", "gunslinger"}, Foes: []string{"Deputy", "Cutpurse", "Rattler"}},
			{Party: []string{"seer"}, Foes: []string{"duelist"}},
		} {
			lineup.Options = options
			arena, err := sim.NewArena(rules, lineup)
			if err != nil {
				t.Fatal(err)
			}
			for _, config := range []sim.Config{{Fights: 4}, {Fights: 4, HeroBot: "random", FoeBot: "random"}} {
				if _, err := arena.Run(t.Context(), config); err != nil {
					t.Fatalf("pack %d, %v: %v", seed, lineup, err)
				}
			}
		}
	}
}
