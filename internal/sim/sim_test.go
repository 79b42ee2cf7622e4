package sim_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

var lineups = map[string]sim.Lineup{
	"suits":    {Party: []string{"warrior", "rogue", "mage:5", "priest"}, Foes: []string{"9x4", "lich", "sellsword", "hedge wizard"}},
	"showdown": {Party: []string{"thief", "priest", "wizard", "seer:4x3"}, Foes: []string{"3x2", "gunslinger", "duelist", "bandit"}},
}

func builtin(t testing.TB, id string) engine.Rules {
	t.Helper()
	game, _ := games.Find(id)
	rules, err := pack.Builtin(game)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func stage(t testing.TB, game string, lineup sim.Lineup) *sim.Arena {
	t.Helper()
	arena, err := sim.NewArena(builtin(t, game), lineup)
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

func run(t testing.TB, arena *sim.Arena, config sim.Config) sim.Result {
	t.Helper()
	result, err := arena.Run(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func same(a, b sim.Result) bool {
	a.Seconds, b.Seconds = 0, 0
	return reflect.DeepEqual(a, b)
}

func TestASeedGivesOneResultForAnyWorkers(t *testing.T) {
	for game, lineup := range lineups {
		arena := stage(t, game, lineup)
		for _, config := range []sim.Config{{Fights: 500}, {Fights: 20, FoeBot: bot.Random}} {
			config.Seed, config.Workers = 7, 1
			alone := run(t, arena, config)
			if config.Workers = 5; !same(alone, run(t, arena, config)) {
				t.Errorf("%s: five workers disagree with one", game)
			}
			if config.Seed++; alone.Decisions == run(t, arena, config).Decisions {
				t.Errorf("%s: the seed changes nothing", game)
			}
		}
	}
}

func TestFiguresAddUp(t *testing.T) {
	r := run(t, stage(t, "suits", sim.Lineup{Party: []string{"warrior:8", "warrior:8"}, Foes: []string{"2x3", "2x2"}}), sim.Config{Fights: 100})
	if r.WinRate != 1 || r.Damage.Dealt != 5 || r.Damage.Taken != 0 || r.Rounds.Max != 1 || r.DownRate != 0 || r.Grade != sim.Easy {
		t.Errorf("a walkover went %+v", r)
	}
	if math.Abs(r.Interval[0]-0.963) > 0.001 || r.Interval[1] != 1 {
		t.Errorf("100 wins in 100 have the interval %v", r.Interval)
	}
	if shares := r.Heroes[0].Share + r.Heroes[1].Share; math.Abs(shares-1) > 1e-9 {
		t.Errorf("the shares come to %v", shares)
	}

	// One blow takes the whole hand, so the payment is forced.
	r = run(t, stage(t, "suits", sim.Lineup{Party: []string{"warrior"}, Foes: []string{"99x1"}, First: sim.FoesFirst}), sim.Config{Fights: 100})
	if r.Losses != 100 || r.Damage.Taken != 4 || r.DownRate != 1 || r.Grade != sim.Deadly || r.Decisions != 200 {
		t.Errorf("a rout, of one attack and one defence, went %+v", r)
	}
}

func TestFightsThatNeverEndAreCounted(t *testing.T) {
	// Once their slots have burned, two Mages may have no way left to hurt each other.
	r := run(t, stage(t, "suits", sim.Lineup{Party: []string{"mage"}, Foes: []string{"mage"}}), sim.Config{Fights: 1000})
	if r.Unfinished == 0 || r.Wins+r.Losses+r.Unfinished != 1000 || r.Rounds.Max != sim.MaxRounds {
		t.Errorf("got %+v", r)
	}
}

func TestEveryClassAndFoePlaysUnderAnyOptions(t *testing.T) {
	dice := engine.NewSeeded(1)
	for game := range lineups {
		rules := builtin(t, game)
		catalog := rules.Catalog()
		class := func() string { return catalog.Classes[dice.IntN(len(catalog.Classes))].ID }
		for _, foe := range catalog.Foes {
			lineup := sim.Lineup{
				Party: []string{class(), class(), class()}, Foes: []string{foe.Name, foe.Name, class()},
				Options: enginetest.RandomOptions(rules.Info().Options, dice), First: sim.Alternate,
			}
			run(t, stage(t, game, lineup), sim.Config{Fights: 30})
			run(t, stage(t, game, lineup), sim.Config{Fights: 2, HeroBot: bot.Random})
		}
	}
}

func TestAWarmFightAllocatesNothing(t *testing.T) {
	for game, lineup := range lineups {
		arena := stage(t, game, lineup)
		allocations := func(fights int) float64 {
			return testing.AllocsPerRun(1, func() { run(t, arena, sim.Config{Fights: fights, Workers: 1}) })
		}
		// A pile may still grow now and then, when it is larger than it has ever been.
		if more := allocations(2000) - allocations(1000); more > 20 {
			t.Errorf("%s: a thousand more fights made %v more allocations", game, more)
		}
	}
}

func TestCancellingKeepsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	told := 0
	r, err := stage(t, "suits", lineups["suits"]).Run(ctx, sim.Config{Fights: sim.MaxFights, Workers: 2, Progress: func(more int) {
		told += more
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || !r.Interrupted || r.Fights == 0 || r.Fights != told {
		t.Errorf("got %d fights, %d of them told, and the error %v", r.Fights, told, err)
	}
}

func TestReplaysAreTheFightsThatWereCounted(t *testing.T) {
	for game, lineup := range lineups {
		arena, config := stage(t, game, lineup), sim.Config{Fights: 30, Seed: 3}
		r, wins, longest := run(t, arena, config), 0, 0
		for number := 1; number <= config.Fights; number++ {
			replay, err := arena.Replay(t.Context(), config, number)
			if err != nil || len(replay.Events) < 10 {
				t.Fatalf("%s: fight %d has %d events: %v", game, number, len(replay.Events), err)
			}
			if longest = max(longest, replay.Rounds); replay.Outcome == sim.Won {
				wins++
			}
			if number == r.Worst && r.Losses > 0 && replay.Outcome != sim.Lost {
				t.Errorf("%s: the worst fight was %s", game, replay.Outcome)
			}
		}
		if wins != r.Wins || longest != r.Rounds.Max {
			t.Errorf("%s: the replays have %d wins and up to %d rounds, but the run %+v", game, wins, longest, r)
		}
	}
}

func TestAMatrixIsEvenHanded(t *testing.T) {
	for game := range lineups {
		rules, config := builtin(t, game), sim.Config{Fights: 301}
		m, err := sim.RunMatrix(t.Context(), rules, sim.Duels{}, config)
		if err != nil || m.Fights != (sim.Duels{}).Fights(rules, config) {
			t.Fatalf("%s: %d duels: %v", game, m.Fights, err)
		}
		for i, row := range m.Rows {
			for j, cell := range row.Against {
				if i != j && cell.Wins+cell.Unfinished+m.Rows[j].Against[i].Wins != config.Fights {
					t.Errorf("%s: %s against %s does not add up", game, row.Class, cell.Class)
				}
			}
		}
		if math.Abs(m.Mirror.WinRate-0.5) > 0.06 {
			t.Errorf("%s: a class beats itself %v of the time", game, m.Mirror.WinRate)
		}
	}
}

func TestAFaultInAWorkerIsAnError(t *testing.T) {
	config := sim.Config{Fights: 10, Workers: 2, Progress: func(int) { panic("torn card") }}
	if _, err := stage(t, "suits", lineups["suits"]).Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "torn card") {
		t.Errorf("got %v; want the fault as an error", err)
	}
}

func FuzzLineup(f *testing.F) {
	f.Add("mage:5", "9x4")
	f.Add("seer:4x3", "3x2")
	f.Fuzz(func(t *testing.T, hero, foe string) {
		for game := range lineups {
			arena, err := sim.NewArena(builtin(t, game), sim.Lineup{Party: []string{hero}, Foes: []string{foe}})
			if err != nil {
				continue
			}
			if result, err := arena.Run(t.Context(), sim.Config{Fights: 1, Seed: 1}); err != nil || result.Fights != 1 {
				t.Errorf("%s takes %q against %q, but cannot play it: %v", game, hero, foe, err)
			}
		}
	})
}
