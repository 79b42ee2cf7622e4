package table

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// setPaused stops or starts whatever happens by itself. People can still move, and the heroes' orders still answer.
func (s *step) setPaused(st *seat, ask *wire.Ask) error {
	// With no GM any player can resume, so that a host who pauses and leaves does not stop the table.
	playerResumes := s.room.NoGM && !ask.On && len(s.room.runs(st)) > 0
	if err := s.room.mayHost(st); err != nil && !playerResumes {
		return err
	}
	if s.room.Paused == ask.On {
		return nil
	}
	s.room.Paused = ask.On
	if ask.On {
		s.announceOfHost("pauses play")
		return nil
	}
	s.resumed = true
	s.announce("%v resumes play", engine.Strong(s.room.title(st)))
	return nil
}

// isPlayedByPlayer reports whether an actor is a hero whom a person plays.
func (r *room) isPlayedByPlayer(id engine.ID) bool {
	return id != engine.GM && !r.actor(id).Foe && !r.isBot(id)
}
