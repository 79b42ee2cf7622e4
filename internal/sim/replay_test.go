package sim_test

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/sim"
)

func TestReplaysAreTheFightsThatWereCounted(t *testing.T) {
	for game, lineup := range lineups {
		arena := newArena(t, game, lineup)
		config := sim.Config{Fights: 30, Seed: 3}
		r := run(t, arena, config)
		var wins, longest int
		for number := 1; number <= config.Fights; number++ {
			replay, err := arena.Replay(t.Context(), config, number)
			if err != nil || len(replay.Events) < 10 {
				t.Fatalf("%s: fight %d has %d events: %v", game, number, len(replay.Events), err)
			}
			longest = max(longest, replay.Rounds)
			if replay.Outcome == sim.Won {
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
