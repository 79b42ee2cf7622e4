package suits

import "github.com/deckhand-rpg/deckhand/internal/engine"

// How a fight stands: won, lost, a stand-off, or still to be decided (S9).

// An outcome is how a fight has gone for the heroes. Only the GM ends it, whatever the outcome.
type outcome int

const (
	undecided outcome = iota
	won
	lost
	standOff
)

// A tally adds up the cast, by side.
type tally struct {
	life    [2]int
	anyFoes bool
}

func (t *tally) add(c *Character, life int) {
	if c.Foe {
		t.life[engine.Foes] += life
		t.anyFoes = true
	} else {
		t.life[engine.Heroes] += life
	}
}

func (s *State) tally() (t tally) {
	for i := range s.Cast {
		c := &s.Cast[i]
		t.add(c, c.life())
	}
	return t
}

func (s *State) outcome() outcome {
	t := s.tally()
	return s.outcomeOf(&t)
}

// outcomeOf is undecided in rounds that have no opponents, such as those of a chase.
func (s *State) outcomeOf(t *tally) outcome {
	switch {
	case !s.inRounds():
		return undecided
	case t.life[engine.Heroes] == 0:
		return lost
	case !t.anyFoes:
		return undecided
	case t.life[engine.Foes] == 0:
		return won
	case s.Progress.IsStandOff() && !s.hasMovedOn(t):
		return standOff
	}
	return undecided
}

// hasMovedOn is whether the round in progress has already brought a newcomer, or a new low for either side.
func (s *State) hasMovedOn(t *tally) bool {
	lowest := &s.Progress.Lowest
	newLow := t.life[engine.Heroes] < lowest[engine.Heroes] || t.life[engine.Foes] < lowest[engine.Foes]
	return newLow || len(s.Cast) != s.Progress.Fighters
}

// noteRound is called as each round begins.
func (s *State) noteRound(env *engine.Env) {
	s.Progress.NoteRound(s.tally().life, len(s.Cast))
	if env.Logging() && s.Progress.IdleRounds == engine.StandOffRounds && s.outcome() == standOff {
		env.Log(gmEvent(engine.Say("The fight is a stand-off"), "S9"))
		s.addLine("Neither side has gained on the other for %v rounds.", engine.StandOffRounds)
	}
}
