package sim_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestASeedGivesOneResultForAnyWorkers(t *testing.T) {
	for game, lineup := range lineups {
		arena := newArena(t, game, lineup)
		for _, config := range []sim.Config{{Fights: 500}, {Fights: 20, FoeBot: bot.Random}} {
			config.Seed = 7
			config.Workers = 1
			alone := run(t, arena, config)
			config.Workers = 5
			if !sameResult(alone, run(t, arena, config)) {
				t.Errorf("%s: five workers disagree with one", game)
			}
			config.Seed++
			if alone.Decisions == run(t, arena, config).Decisions {
				t.Errorf("%s: the seed changes nothing", game)
			}
		}
	}
}

func TestFiguresAddUp(t *testing.T) {
	walkover := sim.Lineup{Party: []string{"warrior:8", "warrior:8"}, Foes: []string{"2x3", "2x2"}}
	r := run(t, newArena(t, "suits", walkover), sim.Config{Fights: 100})
	wonAtOnce := r.WinRate == 1 && r.Damage.Dealt == 5 && r.Rounds.Max == 1
	unhurt := r.Damage.Taken == 0 && r.DownRate == 0
	if !wonAtOnce || !unhurt || r.Grade != sim.Easy {
		t.Errorf("a walkover went %+v", r)
	}
	if math.Abs(r.Interval[0]-0.963) > 0.001 || r.Interval[1] != 1 {
		t.Errorf("100 wins in 100 have the interval %v", r.Interval)
	}
	if shares := r.Heroes[0].Share + r.Heroes[1].Share; math.Abs(shares-1) > 1e-9 {
		t.Errorf("the shares come to %v", shares)
	}

	// One blow takes the whole hand, so the payment is forced.
	rout := sim.Lineup{Party: []string{"warrior"}, Foes: []string{"99x1"}, First: sim.FoesFirst}
	r = run(t, newArena(t, "suits", rout), sim.Config{Fights: 100})
	if r.Losses != 100 || r.Damage.Taken != 4 || r.DownRate != 1 || r.Grade != sim.Deadly || r.Decisions != 200 {
		t.Errorf("a rout, of one attack and one defence, went %+v", r)
	}
}

func TestStandOffsAreRareAndCounted(t *testing.T) {
	// Once their slots have burned, two Mages may have no way left to hurt each other.
	mages := sim.Lineup{Party: []string{"mage"}, Foes: []string{"mage"}}
	r := run(t, newArena(t, "suits", mages), sim.Config{Fights: 10000})
	isRare := r.Unfinished > 0 && r.Unfinished < 50
	if !isRare || r.Wins+r.Losses+r.Unfinished != 10000 || r.Rounds.Max > 50 {
		t.Errorf("got %+v", r)
	}
}

func TestEveryClassAndFoePlaysUnderAnyOptions(t *testing.T) {
	rng := engine.NewSeeded(1)
	for game := range lineups {
		rules := builtin(t, game)
		catalog := rules.Catalog()
		class := func() string { return catalog.Classes[rng.IntN(len(catalog.Classes))].ID }
		for _, foe := range catalog.Foes {
			lineup := sim.Lineup{
				Party: []string{class(), class(), class()}, Foes: []string{foe.Name, foe.Name, class()},
				Options: enginetest.RandomOptions(rules.Info().Options, rng), First: sim.Alternate,
			}
			run(t, newArena(t, game, lineup), sim.Config{Fights: 30})
			run(t, newArena(t, game, lineup), sim.Config{Fights: 2, HeroBot: bot.Random})
		}
	}
}

func TestAWarmFightAllocatesNothing(t *testing.T) {
	for game, lineup := range lineups {
		arena := newArena(t, game, lineup)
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
	reported := 0
	config := sim.Config{Fights: sim.MaxFights, Workers: 2, Progress: func(more int) {
		reported += more
		cancel()
	}}
	r, err := newArena(t, "suits", lineups["suits"]).Run(ctx, config)
	if !errors.Is(err, context.Canceled) || !r.Interrupted || r.Fights == 0 || r.Fights != reported {
		t.Errorf("got %d fights, %d of them reported, and the error %v", r.Fights, reported, err)
	}
}

func TestAPanicInAWorkerIsAnError(t *testing.T) {
	config := sim.Config{Fights: 10, Workers: 2, Progress: func(int) { panic("torn card") }}
	_, err := newArena(t, "suits", lineups["suits"]).Run(t.Context(), config)
	if err == nil || !strings.Contains(err.Error(), "torn card") {
		t.Errorf("got %v; want the fault as an error", err)
	}
}

// lateRefusalRules makes games that refuse every move, but only after many fights.
type lateRefusalRules struct{ engine.Rules }

func (r lateRefusalRules) SetUpFight(party, foes []string, options engine.Options) (engine.State, error) {
	state, err := r.Rules.SetUpFight(party, foes, options)
	return &lateRefusalState{State: state}, err
}

type lateRefusalState struct {
	engine.State
	fights int
}

func (s *lateRefusalState) Clone() engine.State { return &lateRefusalState{State: s.State.Clone()} }

func (s *lateRefusalState) CopyFrom(from engine.State) {
	s.fights++
	s.State.CopyFrom(from.(*lateRefusalState).State)
}

func (s *lateRefusalState) Check(cmd *engine.Command) *engine.Refusal {
	if s.fights == 1000 {
		return engine.Refuse("", "Not in this fight.")
	}
	return s.State.Check(cmd)
}

func TestMovesAreCheckedInEveryFight(t *testing.T) {
	arena, err := sim.NewArena(lateRefusalRules{builtin(t, "suits")}, lineups["suits"])
	if err != nil {
		t.Fatal(err)
	}
	r, err := arena.Run(t.Context(), sim.Config{Fights: 1000, Workers: 1})
	if r.Fights != 999 || err == nil || !strings.Contains(err.Error(), "Not in this fight.") {
		t.Errorf("played %d fights, with the error %v", r.Fights, err)
	}
}
