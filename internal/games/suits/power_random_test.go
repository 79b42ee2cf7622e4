package suits_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// withRandomPowers gives all the built-in content powers and effects that are made up from a seed.
func withRandomPowers(t testing.TB, seed int) engine.Rules {
	t.Helper()
	rng := engine.NewSeeded(uint64(seed))
	random := func(bearer power.Bearer, stem string, n int) []power.Power {
		context := content.PowerContext(bearer)
		context.Monsters = []string{"Giant Rat", "Bandit"}
		return context.Random(stem, n, rng)
	}
	changed := builtin(t).Content().(*content.Pack).Clone()
	for i := range changed.Classes {
		class := &changed.Classes[i]
		class.Specials = class.Specials[:min(len(class.Specials), rng.IntN(2))]
		class.Powers = random(power.Class, "Knack", content.MaxSpecials-len(class.Specials))
	}
	for i := range changed.Monsters {
		changed.Monsters[i].Powers = random(power.Monster, "Trick", 2)
		changed.Monsters[i].Abilities = random(power.Ability, "Ability", 1)
	}
	for i := range changed.Items {
		changed.Items[i].Powers = random(power.Item, changed.Items[i].Name, 2)
	}
	for _, school := range content.Schools {
		list := *changed.Powers(school)
		for i, made := range random(school.Context().Bearer, "Magic", len(list)) {
			made.Name = list[i].Name
			list[i] = made
		}
	}
	rules, err := builtin(t).With(&changed)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// randomPacks is how many packs to make up: some few, or many more in a soak.
func randomPacks(few int) int {
	if os.Getenv("DECKHAND_SOAK") != "" {
		return few * 20
	}
	return few
}

// shownByPowers allows for cards that are shown and go back to a hand, as a defence or a recalled card does. A power
// can also discard an attack's cards, and a reshuffle hide them, before its result is logged.
func shownByPowers(before engine.State, cmd *engine.Command) card.Pile {
	action := &before.(*suits.State).Action
	shown := slices.Concat(action.Offence.Cards, action.Defence.Cards)
	if slices.Contains([]string{"use", "swap", "defend"}, cmd.Verb) {
		return slices.Concat(shown, cmd.Cards)
	}
	return shown
}

func TestRandomPlayWithRandomPowers(t *testing.T) {
	for seed := range randomPacks(2) {
		t.Run(fmt.Sprint("pack ", seed), func(t *testing.T) {
			t.Parallel()
			config := enginetest.Config{Rules: withRandomPowers(t, seed), Shown: shownByPowers, Peeks: true}
			// A soak reaches further into the seeds of the games, whose modes and options go by them.
			config.Games = 3 + seed%10
			enginetest.Run(t, config)
		})
	}
}

// The simulator refuses any move of a bot's that is not legal.
func TestBotsPlayRandomPowers(t *testing.T) {
	for seed := range randomPacks(8) {
		lineup := sim.Lineup{
			Party:   []string{"Bran", "Vesper", "Ilyra", "Odo"},
			Foes:    []string{"Orc", "Orc", "Fen Hag", "Hedge Wizard", "Sellsword"},
			Options: engine.Options{"range": []string{"none", power.Rows}[seed%2]},
		}
		arena, err := sim.NewArena(withRandomPowers(t, seed), lineup)
		if err != nil {
			t.Fatal(err)
		}
		configs := []sim.Config{{Fights: 40, Workers: 1}}
		if seed%8 == 1 {
			configs = append(configs, sim.Config{Fights: 1, HeroBot: bot.Strong})
		}
		for _, config := range configs {
			if _, err := arena.Run(t.Context(), config); err != nil {
				t.Errorf("pack %d: %v", seed, err)
			}
		}
	}
}
