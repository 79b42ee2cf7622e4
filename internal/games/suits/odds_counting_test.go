package suits

import (
	"math/big"
	"math/bits"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestRandomHandsMatchAnIndependentCalculator(t *testing.T) {
	pack := (&State{}).poolOf(card.Packs(1))
	for _, test := range []struct {
		level, difficulty int
		want              string
	}{{4, 13, "65847/154700"}, {4, 10, "10815307/12994800"}, {4, 20, "480937/4331600"}, {8, 13, "1947984187/3010152600"}} {
		if got := pack.randomHandToExceed(&Total{Suit: card.Clubs}, test.level, test.difficulty).String(); got != test.want {
			t.Errorf("Level %d against %d: got %s, want %s", test.level, test.difficulty, got, test.want)
		}
	}
}

func randomCards(n int, rng *engine.Seeded) (pile card.Pile) {
	for range n {
		pile.Add(card.Of(1+rng.IntN(card.King), card.Suits[rng.IntN(2)]))
	}
	return pile
}

func subset(pile card.Pile, mask int) (chosen card.Pile) {
	for i, c := range pile {
		if mask>>i&1 == 1 {
			chosen.Add(c)
		}
	}
	return chosen
}

func TestCountingHandsAgreesWithListingThem(t *testing.T) {
	rng := engine.NewSeeded(1)
	coin := func() bool { return rng.IntN(2) == 0 }
	for range 200 {
		s := &State{Settings: Settings{AceHigh: coin(), UntrainedCap: coin()}}
		all, n, difficulty := randomCards(8, rng), 1+rng.IntN(4), 2+rng.IntN(19)
		tally := either(coin(), Total{Suit: card.Clubs}, Total{Untrained: true})
		tally.Modifier = rng.IntN(9) - 4
		var ways, of int64
		for mask := range 1 << len(all) {
			if bits.OnesCount(uint(mask)) != n {
				continue
			}
			var best int64
			for _, c := range subset(all, mask) {
				var good int64
				for _, flip := range subset(all, ^mask) {
					if s.mayPlay(&tally, c) && s.totalWithFlip(tally.with(c), either(tally.isTrump(c), s.value(flip), 0)) > difficulty {
						good++
					}
				}
				best = max(best, good)
			}
			ways, of = ways+best, of+int64(len(all)-n)
		}
		var counts card.Counts
		counts.Add(all, 1)
		if got, want := s.poolOf(counts).randomHandToExceed(&tally, n, difficulty), big.NewRat(ways, of); got.Cmp(want) != 0 {
			t.Fatalf("%d of %v against %d with %+v and %+v: got %v, want %v", n, all, difficulty, tally, s.Settings, got, want)
		}
	}
}

func TestPaymentsAgreeWithListingThem(t *testing.T) {
	rng := engine.NewSeeded(2)
	for range 1000 {
		c := &Character{ID: 1, Profile: engine.NewDoc(Profile{}), Hand: randomCards(1+rng.IntN(6), rng)}
		s := &State{Settings: Settings{OverflowHighest: rng.IntN(4) == 0}, Action: Action{Blow: 1 + rng.IntN(35)}}
		s.ask(askPayment, c.ID)
		cost := func(paid card.Pile) int { return len(paid)*1000 + s.sum(paid) }
		cheapest, legal := s.cheapestPayment(c, s.Action.Blow), map[string]bool{}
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

func BenchmarkLadderAtLevel20(b *testing.B) {
	pack := (&State{}).poolOf(card.Packs(2))
	for b.Loop() {
		for difficulty := minDifficulty; difficulty <= maxDifficulty; difficulty++ {
			pack.randomHandToExceed(&Total{Suit: card.Clubs}, maxLevel, difficulty)
		}
	}
}
