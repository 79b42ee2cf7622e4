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

// wander visits the positions of a game in which some moves are random, overrides included, and the rest a bot's.
func wander(t *testing.T, rules engine.Rules, seed uint64, visit func(engine.State, *engine.Seeded)) {
	t.Helper()
	dice, info, classes := engine.NewSeeded(seed), rules.Info(), rules.Catalog().Classes
	env := &engine.Env{Chance: dice}
	state, err := rules.New(info.Modes[int(seed)%len(info.Modes)].ID, enginetest.RandomOptions(info.Options, dice), env)
	if err != nil {
		t.Fatal(err)
	}
	for step := range 150 {
		visit(state, dice)
		viewer := enginetest.Everyone(state)
		cmd, found := engine.Command{}, false
		switch awaited := state.Waiting().Who; {
		case step < 3:
			class := classes[dice.IntN(len(classes))].ID
			cmd = engine.Command{Actor: engine.GM, Verb: engine.VerbJoin, Name: engine.FreeName(state.Roster(), class, true), Args: map[string]string{"class": class}}
			found = engine.Check(state, &cmd) == nil
		case dice.IntN(8) == 0:
			sheet, _ := state.Sheet(viewer.Runs[dice.IntN(len(viewer.Runs))], viewer)
			cmd, found = enginetest.PickLegal(state, sheet.Moves, dice)
		case len(awaited) > 0 && dice.IntN(3) > 0:
			cmd, found = bot.Choose(state, awaited[0], bot.Quick, seed)
		default:
			cmd, found = enginetest.PickLegal(state, enginetest.Moves(state.View(viewer)), dice)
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
			wander(t, rules, seed, func(state engine.State, dice *engine.Seeded) {
				before, _ := state.Save()
				for _, actor := range enginetest.Everyone(state).Runs {
					checkChoice(t, state, actor, bot.Quick, dice)
				}
				if awaited := state.Waiting().Who; len(awaited) > 0 {
					actor := awaited[dice.IntN(len(awaited))]
					if checkChoice(t, state, actor, bot.Random, dice); dice.IntN(40) == 0 {
						checkChoice(t, state, actor, bot.Strong, dice)
					}
				}
				if after, _ := state.Save(); !reflect.DeepEqual(before, after) {
					t.Fatalf("seed %d: choosing changed the game", seed)
				}
			})
		}
	})
}

func checkChoice(t *testing.T, state engine.State, actor engine.ID, strength bot.Strength, dice *engine.Seeded) {
	t.Helper()
	fail := func(format string, args ...any) {
		t.Helper()
		saved, _ := state.Save()
		t.Fatalf("the %s bot, for %d, "+format+"\n%s", slices.Concat([]any{strength, actor}, args, []any{saved.State})...)
	}
	seed := uint64(dice.IntN(1000))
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
	engine.Redeal(other, engine.Viewer{Runs: []engine.ID{actor}}.CanSee, dice)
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
		unused, env := strings.Fields(want.verbs), &engine.Env{Chance: engine.NewSeeded(1)}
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
