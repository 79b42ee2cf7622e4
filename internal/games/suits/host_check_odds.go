package suits

import (
	"math/big"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) CheckOdds(cmd *engine.Command, viewer engine.Viewer) engine.Odds {
	c := s.character(cmd.Target())
	call, _ := s.readCall(cmd)
	t := call.baseCheck(c)
	unseen := s.flipPool(viewer)
	if !viewer.CanSee(c.ID) || c.hasRealHand() {
		exact := unseen.randomHandToExceed(&t, len(c.Hand), call.Difficulty)
		yes, _ := exact.Float64()
		no, _ := exact.Sub(big.NewRat(1, 1), exact).Float64()
		return chance{yes, no}.odds()
	}
	best := engine.OddsOf(0, 1)
	for _, held := range c.Hand {
		if !s.mayPlay(&t, held) {
			continue
		}
		odds := unseen.toExceed(t.with(held), call.Difficulty).odds()
		if odds.Chance > best.Chance {
			best = odds
		}
	}
	return best
}
