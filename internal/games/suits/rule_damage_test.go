package suits

import (
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestPaymentsAgreeWithListingThem(t *testing.T) {
	rng := engine.NewSeeded(2)
	for range 1000 {
		c := &Character{ID: 1, Profile: engine.NewDoc(Profile{}), Hand: randomCards(1+rng.IntN(6), rng)}
		s := &State{Settings: Settings{OverflowHighest: rng.IntN(4) == 0}, Action: Action{Blow: 1 + rng.IntN(35)}}
		s.ask(askPayment, c.ID)
		cost := func(paid card.Pile) int { return len(paid)*1000 + s.sum(paid) }
		cheapest := s.cheapestPayment(c, s.Action.Blow)
		legal := map[string]bool{}
		for mask := range 1 << len(c.Hand) {
			if paid := subset(c.Hand, mask); s.checkLose(c, &engine.Command{Cards: paid}) == nil {
				legal[s.sorted(paid).String()] = true
				if cost(paid) < cost(cheapest) {
					t.Fatalf("%v pays %d more cheaply with %v than with %v", c.Hand, s.Action.Blow, paid, cheapest)
				}
			}
		}
		if !legal[s.sorted(cheapest).String()] || s.isOnlyPayment(c.Hand, cheapest, s.Action.Blow) != (len(legal) == 1) {
			t.Fatalf("%v paying %d: the cheapest is %v, and the legal payments are %v", c.Hand, s.Action.Blow, cheapest, legal)
		}
	}
}
