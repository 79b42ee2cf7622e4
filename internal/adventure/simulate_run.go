package adventure

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// run is one playing of an adventure.
type run struct {
	*State
	rng        *engine.Seeded
	seen, lost map[string]bool
	decisions  int
	fights     []fightRecord
}

// start seats a party of bots for one run.
func (r *storyRules) start(a *Adventure, party []engine.Class, options engine.Options, seed uint64) (*run, error) {
	rng := engine.NewSeeded(seed)
	env := &engine.Env{Chance: rng}
	state, err := r.New(a.Mode(), options, env)
	if err != nil {
		return nil, err
	}
	s := state.(*State)
	s.Seated = nil
	if s.Phase == phaseGather {
		for _, class := range party {
			s.recruit(class, env)
		}
		s.await(phaseBegin)
	}
	return &run{State: s, rng: rng, seen: map[string]bool{a.Scenes[0].ID: true}, lost: map[string]bool{}}, nil
}

// play goes on to the story's end, or until it is stuck.
func (r *run) play(suggested bool) error {
	env := &engine.Env{Chance: r.rng}
	var plan engine.Plan
	for moves := 0; !r.isOver() && moves < maxMoves; moves++ {
		who := r.Waiting().Who
		if len(who) == 0 || !r.plan(who[0], suggested, &plan) {
			break
		}
		if _, hero := r.member(who[0]); hero && !plan.Routine {
			r.decisions++
		}
		// The bots stand for people here, so their choices count.
		if r.Phase == phaseChoose || r.Phase == phaseBetweenRooms {
			r.Unasked = 0
		}
		before := r.Phase
		if refusal := engine.Play(r.State, &plan.Command, env); refusal != nil {
			return fmt.Errorf("in scene %q a bot’s %s was refused: %w", r.Scene, plan.Verb, refusal)
		}
		if r.Phase == phaseFight {
			r.recordFight(before != phaseFight)
		}
		r.seen[r.Scene] = true
		r.lost[r.LostFight] = true
	}
	return nil
}

// plan is the quick bot's move, except that a scene's choices are picked from evenly unless they are to be suggested.
func (r *run) plan(actor engine.ID, suggested bool, into *engine.Plan) bool {
	if suggested || r.Phase != phaseChoose || !r.mustChoose(actor) {
		return r.Quick(actor, r.rng, into)
	}
	options := r.options()
	into.Start(actor, VerbVote).Called(options[r.rng.IntN(len(options))].key)
	return true
}
