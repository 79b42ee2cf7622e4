// This file gives a table what it needs to keep a card for defence, and to lay out a turn ahead of time.

package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

var _ engine.TurnPlanner = (*State)(nil)

// HandOf has both of a Gunslinger's hands.
func (s *State) HandOf(id engine.ID) card.Pile {
	c := s.character(id)
	if c == nil {
		return nil
	}
	return s.sorted(slices.Concat(c.Hand, c.Other))
}

func (s *State) TurnPart() engine.TurnPart {
	switch s.Fight.Step {
	case stepDraw:
		return engine.DrawPart
	case stepMain:
		return engine.MainPart
	}
	return ""
}

func (s *State) ImagineTurn(actor engine.ID, part engine.TurnPart) (engine.State, bool) {
	c := s.character(actor)
	place := slices.Index(s.Fight.Order, actor)
	if !c.standing() || place < 0 {
		return nil, false
	}
	if part == engine.DrawPart && c.Debt {
		return nil, false
	}
	next := &State{}
	next.copyFrom(s)
	next.Action.clear()
	next.Suspended.clear()
	next.closeQuestion()
	next.Powers.CopyFrom(&power.Queue{Triggers: s.Powers.Triggers, Counts: s.Powers.Counts, Glimpses: s.Powers.Glimpses})
	if s.checkTurn(c) != nil {
		next.Fight.Held = c.Held
	}
	if s.hasActedThisRound(c, place) {
		next.character(actor).switchHands()
		next.Powers.Renew(power.PerRound)
	}
	next.Fight.At = place
	next.Fight.Step = stepMain
	if part == engine.DrawPart {
		next.Fight.Step = stepDraw
	}
	next.listAwaited()
	return next, true
}

// hasActedThisRound is whether the next turn of the character at a place in the order is in the next round.
func (s *State) hasActedThisRound(c *Character, place int) bool {
	if place != s.Fight.At {
		return place < s.Fight.At
	}
	isBeforeMainAction := s.Fight.Step == stepBegin || s.Fight.Step == stepDrawPower
	return !isBeforeMainAction && s.checkTurn(c) != nil
}
