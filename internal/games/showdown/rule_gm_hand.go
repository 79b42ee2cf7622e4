// This file holds the GM's own hand (W8).

package showdown

import "github.com/deckhand-rpg/deckhand/internal/engine"

const gmHandSize = 5

// refillGM tops the GM's own hand up to its size.
func (s *State) refillGM(env *engine.Env) {
	drawn := s.drawInto(&s.GM.Hand, s.GM.HandSize-len(s.GM.Hand), env)
	s.logDraw(&s.GM, drawn, "W8", env)
}
