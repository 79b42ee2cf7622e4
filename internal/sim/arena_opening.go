package sim

import "github.com/deckhand-rpg/deckhand/internal/engine"

// NewOpeningArena prepares a fight among those who are at a table, which a command of the GM's starts once the hidden
// cards have been dealt afresh.
func NewOpeningArena(state engine.State, open engine.Command) (*Arena, error) {
	open.Actor = engine.GM
	if refusal := engine.Check(state, &open); refusal != nil {
		return nil, refusal
	}
	startFight := func(r *runner, _ int) error {
		r.dealer.Redeal(r.state, engine.Everyone, &r.rng)
		cmd := open
		if refusal := engine.Play(r.state, &cmd, &r.env); refusal != nil {
			return refusal
		}
		return nil
	}
	return &Arena{start: state.Clone(), roster: state.Roster(), startFight: startFight}, nil
}
