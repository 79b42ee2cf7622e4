package suits_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

// recordFight plays the sample fight through its primary moves.
func recordFight(t testing.TB, seed uint64) (start *suits.State, moves []engine.Command, won bool) {
	t.Helper()
	s, err := builtin(t).New(engine.ModeSample, nil, &engine.Env{Chance: engine.NewSeeded(seed)})
	if err != nil {
		t.Fatal(err)
	}
	start = s.Clone().(*suits.State)
	var tally goldTally
	moves = tally.playGold(t, s, &engine.Env{Chance: engine.NewSeeded(seed)})
	return start, moves, tally.wins == 1
}

func TestFollowingThePrimaryMovesUsuallyWinsTheSample(t *testing.T) {
	const fights = 20
	wins := 0
	for seed := range uint64(fights) {
		if _, _, won := recordFight(t, seed); won {
			wins++
		}
	}
	t.Logf("%d wins in %d", wins, fights)
	if wins < fights*3/4 {
		t.Error("the sample is too hard for a first fight")
	}
}

// replayer plays a recorded fight again with no log, as a simulator does.
func replayer(t testing.TB) (replay func(), decisions int) {
	start, moves, _ := recordFight(t, 1)
	s := &suits.State{}
	rng := engine.NewSeeded(1)
	env := &engine.Env{Chance: rng}
	return func() {
		s.CopyFrom(start)
		rng.Reseed(1)
		for i := range moves {
			if r := engine.Play(s, &moves[i], env); r != nil {
				t.Fatal(r)
			}
		}
	}, len(moves)
}

func TestAWarmFightAllocatesNothing(t *testing.T) {
	replay, _ := replayer(t)
	equal(t, "allocations", testing.AllocsPerRun(5, replay), 0)
}

func BenchmarkDecision(b *testing.B) {
	replay, decisions := replayer(b)
	for b.Loop() {
		replay()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*decisions), "ns/decision")
}
