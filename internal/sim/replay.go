package sim

import (
	"context"
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Replay is one fight with its log, in which nothing is kept secret.
type Replay struct {
	Fight   int            `json:"fight"`
	Outcome Outcome        `json:"outcome"`
	Rounds  int            `json:"rounds"`
	Events  []engine.Event `json:"events"`
}

// Replay plays one fight of a run again. Fights count from 1, and Result.Worst names one.
func (a *Arena) Replay(ctx context.Context, config Config, number int) (Replay, error) {
	if err := config.normalize(); err != nil {
		return Replay{}, err
	}
	if number < 1 || number > config.Fights {
		return Replay{}, fmt.Errorf("there is no fight %d: they run from 1 to %d", number, config.Fights)
	}
	everyone := engine.Viewer{Watches: []engine.ID{engine.GM, engine.Nobody}}
	for _, m := range a.roster {
		everyone.Watches = append(everyone.Watches, m.ID)
	}
	replay := Replay{Fight: number}
	r := newRunner(a, config)
	r.env.OnEvent = func(event engine.Event) {
		if seen, ok := event.For(everyone); ok {
			replay.Events = append(replay.Events, seen)
		}
	}
	fight, err := r.playFight(ctx, number)
	replay.Outcome = fight.outcome
	replay.Rounds = fight.rounds
	return replay, err
}
