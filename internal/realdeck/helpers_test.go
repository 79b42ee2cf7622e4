package realdeck_test

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	showdown "github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	suits "github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/realdeck"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(value any) string { return string(must(json.Marshal(value))) }

// eachSeed runs a test for some few seeds, or many in a soak. DECKHAND_SEED picks one.
func eachSeed(t *testing.T, few, many int, test func(t *testing.T, seed int)) {
	first, count := 0, few
	if os.Getenv("DECKHAND_SOAK") != "" {
		count = many
	}
	if chosen := os.Getenv("DECKHAND_SEED"); chosen != "" {
		first = must(strconv.Atoi(chosen))
		count = 1
	}
	for seed := first; seed < first+count; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			defer func() {
				if cause := recover(); cause != nil {
					t.Fatalf("%v\n%s", cause, debug.Stack())
				}
			}()
			test(t, seed)
		})
	}
}

// builtIn is a game's plain rules, and the same with its stories.
type builtIn struct{ plain, withStories engine.Rules }

func loadOnce(game schema.Game) func() builtIn {
	return sync.OnceValue(func() builtIn {
		rules := must(pack.Builtin(game))
		return builtIn{rules, adventure.Wrap(rules, must(adventure.Included(game))...)}
	})
}

var (
	suitsRules    = loadOnce(games.Suits)
	showdownRules = loadOnce(games.Showdown)
)

// withRandomPowers gives the classes and opponents of either game powers that are made up.
func withRandomPowers(rules engine.Rules, rng *engine.Seeded) engine.Rules {
	random := func(context power.Context, stem string, n int) []power.Power {
		context.Monsters = []string{"Bandit"}
		return context.Random(stem, n, rng)
	}
	if original, isShowdown := rules.Content().(*showdown.Pack); isShowdown {
		changed := &showdown.Pack{Classes: slices.Clone(original.Classes), Opponents: slices.Clone(original.Opponents)}
		for i := range changed.Classes {
			changed.Classes[i].OwnPowers = random(showdown.ClassContext, "Knack", showdown.MaxOwnPowers)
		}
		for i := range changed.Opponents {
			changed.Opponents[i].OwnPowers = random(showdown.OpponentContext, "Trick", 2)
		}
		return must(rules.With(changed))
	}
	changed := rules.Content().(*suits.Pack).Clone()
	for i := range changed.Classes {
		class := &changed.Classes[i]
		class.Specials = class.Specials[:min(len(class.Specials), 1)]
		class.Powers = random(suits.PowerContext(power.Class), "Knack", suits.MaxSpecials-len(class.Specials))
	}
	for i := range changed.Monsters {
		changed.Monsters[i].Powers = random(suits.PowerContext(power.Monster), "Trick", 2)
	}
	return must(rules.With(&changed))
}

// A setup is the game, content, mode and options that a seed stands for.
type setup struct {
	rules   engine.Rules
	mode    engine.Mode
	options engine.Options
	rng     *engine.Seeded

	hasRandomPowers bool
}

func setupFor(seed int) setup {
	rng := engine.NewSeeded(uint64(seed))
	game := []func() builtIn{suitsRules, showdownRules}[seed%2]()
	s := setup{rules: game.plain, rng: rng}
	isWanted := func(engine.Mode) bool { return true }
	switch seed / 2 % 3 {
	case 1:
		s.rules = withRandomPowers(game.plain, rng)
		s.hasRandomPowers = true
	case 2:
		s.rules = game.withStories
		isWanted = func(mode engine.Mode) bool { return mode.Solo != "" && mode.Solo != adventure.KindTutorial }
	}
	info := s.rules.Info()
	s.mode = pickOne(slices.DeleteFunc(info.Modes, func(mode engine.Mode) bool { return !isWanted(mode) }), rng)
	s.options = must(info.Resolve(pickOne(info.Presets, rng).Options))
	if rng.IntN(3) == 0 {
		s.options = enginetest.RandomOptions(info.Options, rng)
	}
	return s
}

func pickOne[T any](items []T, rng *engine.Seeded) T { return items[rng.IntN(len(items))] }

// nextCommand is what a table might do next. It fills the cast, and then mostly plays as a bot would.
func (s setup) nextCommand(game engine.State) (engine.Command, bool) {
	if cmd, isNeeded := s.nextArrival(game); isNeeded && engine.Check(game, &cmd) == nil {
		return cmd, true
	}
	everyone := enginetest.Everyone(game)
	awaited := append(slices.Clone(game.Waiting().Who), engine.GM)
	var plan engine.Plan
	switch choice := s.rng.IntN(20); {
	case choice == 0:
		sheet, _ := game.Sheet(pickOne(everyone.Runs, s.rng), everyone)
		return enginetest.PickLegal(game, sheet.Moves, s.rng)
	case choice < 12 && game.Quick(awaited[0], s.rng, &plan) && engine.Check(game, &plan.Command) == nil:
		return plan.Command, true
	}
	return enginetest.PickLegal(game, enginetest.Moves(game.View(everyone)), s.rng)
}

func (s setup) nextArrival(game engine.State) (engine.Command, bool) {
	var heroes []engine.ID
	for _, m := range game.Roster() {
		if !m.Foe && m.Summoner == engine.Nobody {
			heroes = append(heroes, m.ID)
		}
	}
	story, inStory := realdeck.Unwrap(game).(*adventure.State)
	switch {
	case len(heroes) < 2:
		class := pickOne(s.rules.Catalog().Classes, s.rng)
		name := engine.FreeName(game.Roster(), class.Name, false)
		args := map[string]string{"class": class.ID}
		return engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: args}, true
	case inStory && len(story.Seated) == 0:
		return adventure.SeatedCommand(heroes, adventure.Electorate{}), true
	case inStory && s.mode.NoGM || len(game.Roster()) > len(heroes)+1:
		return engine.Command{}, false
	}
	add := engine.Command{Actor: engine.GM, Verb: engine.VerbAddFoe}
	for key, value := range pickOne(s.rules.Catalog().Foes, s.rng).Values {
		_ = add.Set(key, value) // a catalogue's numbers are numbers
	}
	return add, true
}

// reloaded is a game as a table finds it after a restart.
func (s setup) reloaded(game engine.State) engine.State {
	return realdeck.Wrap(must(s.rules.Load(must(game.Save()))))
}

// gameOf is the game itself, out of any story and wrapper.
func gameOf(game engine.State) engine.State { return adventure.GameOf(realdeck.Unwrap(game)) }

func recording(chance engine.Chance, events *[]engine.Event) *engine.Env {
	return &engine.Env{Chance: chance, OnEvent: func(event engine.Event) { *events = append(*events, event) }}
}
