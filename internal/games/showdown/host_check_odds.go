package showdown

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) CheckOdds(cmd *engine.Command, viewer engine.Viewer) engine.Odds {
	c := s.character(cmd.Target())
	supply := s.supplyFor(viewer)
	if !viewer.CanSee(c.ID) || c.Hand.Has(card.Unnamed) {
		return oddsOf(s.randomHandPasses(c, cmd.Number, supply))
	}
	// With no card to play, the flip stands alone (W15).
	best := 0
	for _, held := range c.Hand {
		if !c.blocked(held) {
			best = max(best, s.sumValue(held))
		}
	}
	return oddsOf(s.flipAbove(cmd.Number-s.checkBonus(c)-best, supply))
}
