package sim

import (
	"context"
	"errors"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// ErrNoFight means that one side has nobody standing.
var ErrNoFight = errors.New("a fight needs a hero and a foe who are on their feet")

// NewLiveArena prepares a table's fight as it now stands, with more foes added by GroupFoe commands, and started if
// need be. Every hidden card is dealt afresh for each fight, so the results say nothing of the real ones.
// It copies the state, which may change as soon as it returns.
func NewLiveArena(state engine.State, foes ...engine.Command) (*Arena, error) {
	start := state.Clone()
	new(engine.Dealer).Redeal(start, engine.Everyone, engine.NewSeeded(0))
	a := &Arena{start: start, startFight: redealAndStart(foes)}
	sample := newRunner(a, Config{})
	if err := sample.setUp(1); err != nil {
		return nil, err
	}
	if sample.status.Life[engine.Heroes] == 0 || sample.status.Life[engine.Foes] == 0 {
		return nil, ErrNoFight
	}
	a.roster = sample.state.Roster()
	// With no action to play out first, the foes need adding only once.
	if !start.Waiting().Answer {
		a.start = sample.state
		a.startFight = redealAndStart(nil)
	}
	return a, nil
}

// redealAndStart deals the hidden cards afresh, plays out the action in progress, adds foes, and starts a fight if
// none is on.
func redealAndStart(foes []engine.Command) func(*runner, int) error {
	return func(r *runner, _ int) error {
		r.dealer.Redeal(r.state, engine.Everyone, &r.rng)
		if err := r.finishAction(); err != nil {
			return err
		}
		for _, add := range foes {
			add.Decision = 0
			if refusal := engine.Play(r.state, &add, &r.env); refusal != nil {
				return refusal
			}
		}
		if r.status.Round > 0 {
			return nil
		}
		fight := engine.Command{Actor: engine.GM, Verb: engine.VerbFight}
		if refusal := engine.Play(r.state, &fight, &r.env); refusal != nil {
			return ErrNoFight
		}
		return nil
	}
}

func (r *runner) finishAction() error {
	for {
		r.state.ReadFightStatus(&r.status)
		if !r.status.Answer {
			return nil
		}
		if _, err := r.playMove(); err != nil {
			return err
		}
	}
}

// Estimate plays a table's fight as it now stands, on one core. See NewLiveArena.
func Estimate(ctx context.Context, state engine.State, fights int, foes ...engine.Command) (Result, error) {
	arena, err := NewLiveArena(state, foes...)
	if err != nil {
		return Result{}, err
	}
	return arena.Run(ctx, Config{Fights: fights, Workers: 1})
}
