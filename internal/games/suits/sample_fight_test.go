package suits_test

import (
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
)

// allButTheBest plays as the prompts advise: as many high cards as may be, keeping the highest to defend with.
func allButTheBest(choice *engine.CardChoice) (chosen card.Pile) {
	for i, option := range choice.Options {
		if option.Why == "" && (i < len(choice.Options)-1 || len(chosen) == 0) {
			chosen.Add(option.Card)
		}
	}
	return chosen[max(len(chosen)-choice.Max, 0):]
}

// recordFight plays the sample fight through its listed moves.
func recordFight(t testing.TB, seed uint64) (start *suits.State, moves []engine.Command, won bool) {
	t.Helper()
	s, err := builtin(t).New(engine.ModeSample, nil, &engine.Env{Chance: engine.NewSeeded(seed)})
	if err != nil {
		t.Fatal(err)
	}
	start = s.Clone().(*suits.State)
	env := &engine.Env{Chance: engine.NewSeeded(seed)}
	for len(moves) < 2000 {
		if title := s.View(seat(engine.GM)).Roles[0].Prompt; title != nil && strings.Contains(title.Title, " are ") {
			return start, moves, title.Title == "The opponents are beaten"
		}
		actor := s.Waiting().Who[0]
		cmd, _ := s.Fallback(actor)
		for _, m := range s.View(engine.Viewer{Runs: []engine.ID{actor}}).Roles[0].Moves {
			if m.Primary && m.Command.Verb == "protect" {
				cmd = m.Default()
				cmd.Cards = card.Pile{m.Cards.Options[len(m.Cards.Options)-1].Card}
			}
			if !m.Primary || cmd.Verb != "done" && cmd.Verb != "play" {
				continue
			}
			cmd = m.Default()
			if m.Cards != nil {
				cmd.Cards = allButTheBest(m.Cards)
			}
		}
		if r := engine.Play(s, &cmd, env); r != nil {
			t.Fatal(r)
		}
		moves = append(moves, cmd)
	}
	t.Fatal("the fight never ends")
	return nil, nil, false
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
