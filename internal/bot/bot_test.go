package bot_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
)

func eachGame(t *testing.T, test func(*testing.T, engine.Rules)) {
	t.Helper()
	for _, game := range games.All {
		rules, err := pack.Builtin(game)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(game.Info().ID, func(t *testing.T) { test(t, rules) })
	}
}

// visitRandomGame visits each state of a game in which some moves are random, overrides included,
// and the rest a bot's.
func visitRandomGame(t *testing.T, rules engine.Rules, seed uint64, visit func(engine.State, *engine.Seeded)) {
	t.Helper()
	rng := engine.NewSeeded(seed)
	info := rules.Info()
	classes := rules.Catalog().Classes
	env := &engine.Env{Chance: rng}
	state, err := rules.New(info.Modes[int(seed)%len(info.Modes)].ID, enginetest.RandomOptions(info.Options, rng), env)
	if err != nil {
		t.Fatal(err)
	}
	for step := range 150 {
		visit(state, rng)
		viewer := enginetest.Everyone(state)
		var cmd engine.Command
		var found bool
		switch awaited := state.Waiting().Who; {
		case step < 3:
			class := classes[rng.IntN(len(classes))].ID
			name := engine.FreeName(state.Roster(), class, true)
			cmd = engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: name, Args: map[string]string{"class": class}}
			found = engine.Check(state, &cmd) == nil
		case rng.IntN(8) == 0:
			sheet, _ := state.Sheet(viewer.Runs[rng.IntN(len(viewer.Runs))], viewer)
			cmd, found = enginetest.PickLegal(state, sheet.Moves, rng)
		case len(awaited) > 0 && rng.IntN(3) > 0:
			cmd, found = bot.Choose(state, awaited[0], bot.Quick, seed)
		default:
			cmd, found = enginetest.PickLegal(state, enginetest.Moves(state.View(viewer)), rng)
		}
		if found {
			state.Do(&cmd, env)
		}
	}
}

func TestBotsMoveLegallyAndSeeOnlyTheirOwnCards(t *testing.T) {
	count := uint64(30)
	if os.Getenv("DECKHAND_SOAK") == "1" {
		count = 1500
	}
	eachGame(t, func(t *testing.T, rules engine.Rules) {
		for seed := range count {
			visitRandomGame(t, rules, seed, func(state engine.State, rng *engine.Seeded) {
				before, _ := state.Save()
				for _, actor := range enginetest.Everyone(state).Runs {
					checkChoice(t, state, actor, bot.Quick, rng)
				}
				if awaited := state.Waiting().Who; len(awaited) > 0 {
					actor := awaited[rng.IntN(len(awaited))]
					checkChoice(t, state, actor, bot.Random, rng)
					if rng.IntN(40) == 0 {
						checkChoice(t, state, actor, bot.Strong, rng)
					}
				}
				if after, _ := state.Save(); !reflect.DeepEqual(before, after) {
					t.Fatalf("seed %d: choosing changed the game", seed)
				}
			})
		}
	})
}

func checkChoice(t *testing.T, state engine.State, actor engine.ID, strength bot.Strength, rng *engine.Seeded) {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		saved, _ := state.Save()
		t.Fatalf("the %s bot, for %d, "+format+"\n%s", slices.Concat([]any{strength, actor}, args, []any{saved.State})...)
	}
	seed := uint64(rng.IntN(1000))
	cmd, found := bot.Choose(state, actor, strength, seed)
	if !found {
		if slices.Contains(state.Waiting().Who, actor) {
			fail("is awaited but has no move")
		}
		return
	}
	if r := engine.Check(state, &cmd); r != nil {
		fail("chose %+v: %v", cmd, r)
	}
	other := state.Clone()
	engine.Redeal(other, engine.Viewer{Runs: []engine.ID{actor}}.CanSee, rng)
	if again, _ := bot.Choose(other, actor, strength, seed); !reflect.DeepEqual(cmd, again) {
		fail("chose %+v, but %+v with the unseen cards elsewhere", cmd, again)
	}
	reason := state.Reason(&cmd)
	if again := other.Reason(&cmd); reason != again || !strings.HasSuffix(reason, ".") {
		fail("gave the reason %q for %+v, and %q with the unseen cards elsewhere", reason, cmd, again)
	}
}

func TestQuickBotsUseEveryPower(t *testing.T) {
	powers := map[string]struct{ party, foes, verbs string }{
		"suits": {
			"warrior rogue mage priest", "ghoul ghoul dragon",
			"attack backstab try filch swap scry cast invoke use heal turn berserk alter protect defend lose discard opponents round end",
		},
		"showdown": {
			"thief:6x3 priest gunslinger wizard", "duelist seer fighter fighter",
			"draw steal reload study unleash riposte foresee attack rest set-aside apply aid desperate pray defend flip wound resist suffer end",
		},
	}
	eachGame(t, func(t *testing.T, rules engine.Rules) {
		info := rules.Info()
		want := powers[info.ID]
		unused := strings.Fields(want.verbs)
		env := &engine.Env{Chance: engine.NewSeeded(1)}
		for seed := uint64(0); seed < 300 && len(unused) > 0; seed++ {
			state, err := rules.SetUpFight(strings.Fields(want.party), strings.Fields(want.foes), info.Presets[seed%2].Options)
			if err != nil {
				t.Fatal(err)
			}
			state.Restart(false, env)
			for moves := 0; moves < 2000 && len(state.Waiting().Who) > 0; moves++ {
				cmd, found := bot.Choose(state, engine.GM, bot.Quick, seed)
				if !found {
					cmd, _ = bot.Choose(state, state.Waiting().Who[0], bot.Quick, seed+uint64(moves))
				}
				if r := engine.Play(state, &cmd, env); r != nil {
					t.Fatal(r)
				}
				unused = slices.DeleteFunc(unused, func(verb string) bool { return verb == cmd.Verb })
			}
		}
		if len(unused) > 0 {
			t.Errorf("no bot ever chose %v", unused)
		}
	})
}
