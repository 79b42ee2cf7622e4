package showdown_test

import (
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
)

// playFight plays a fight out without a log, as a simulator would, and counts the decisions.
func playFight(s *showdown.State, cmd *engine.Command, target []engine.ID, env *engine.Env) (decisions int) {
	for ; decisions < 400; decisions++ {
		who := s.Waiting().Who[0]
		if c := &s.Cast[who-1]; s.Asking == "" && s.Fight.Step == "main" {
			target[0] = engine.Nobody
			for i := range s.Cast {
				if s.Cast[i].Foe != c.Foe && !s.Cast[i].Dead {
					target[0] = s.Cast[i].ID
				}
			}
			if target[0] == engine.Nobody {
				break
			}
			*cmd = engine.Command{Actor: who, Verb: "rest"}
			for i, held := range c.Hand {
				if !slices.ContainsFunc(c.Wounds, func(wound card.Card) bool { return wound.Rank() == held.Rank() }) {
					cmd.Verb = "attack"
					cmd.Targets = target
					cmd.Cards = c.Hand[i : i+1]
				}
			}
		} else {
			*cmd, _ = s.Fallback(who)
		}
		if r := engine.Play(s, cmd, env); r != nil {
			panic(r)
		}
	}
	return decisions
}

// fightPlayer returns a function that plays the sample fight once more, reusing all its memory.
func fightPlayer(t testing.TB) func() int {
	from := start(t, engine.ModeSample, nil).State
	s := &showdown.State{}
	cmd := &engine.Command{}
	target := make([]engine.ID, 1)
	env := &engine.Env{Chance: engine.NewSeeded(2)}
	return func() int {
		s.CopyFrom(from)
		return playFight(s, cmd, target, env)
	}
}

func TestAWarmFightAllocatesNothing(t *testing.T) {
	fight := fightPlayer(t)
	for range 200 {
		fight()
	}
	equal(t, "allocations", testing.AllocsPerRun(50, func() { fight() }), 0)
}

func BenchmarkDecision(b *testing.B) {
	fight := fightPlayer(b)
	decisions := 0
	for b.Loop() {
		decisions += fight()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(decisions), "ns/decision")
}
