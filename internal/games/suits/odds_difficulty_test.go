package suits

import (
	"math/big"
	"math/bits"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

func TestRandomHandsMatchAnIndependentCalculator(t *testing.T) {
	pack := (&State{}).poolOf(card.Packs(1))
	for _, test := range []struct {
		level, difficulty int
		want              string
	}{
		{4, 13, "65847/154700"},
		{4, 10, "10815307/12994800"},
		{4, 20, "480937/4331600"},
		{8, 13, "1947984187/3010152600"},
	} {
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
		all := randomCards(8, rng)
		n := 1 + rng.IntN(4)
		difficulty := 2 + rng.IntN(19)
		base := Total{Untrained: true}
		if coin() {
			base = Total{Suit: card.Clubs}
		}
		base.Modifier = rng.IntN(9) - 4
		var ways, of int64
		for mask := range 1 << len(all) {
			if bits.OnesCount(uint(mask)) != n {
				continue
			}
			var best int64
			for _, c := range subset(all, mask) {
				var good int64
				for _, flip := range subset(all, ^mask) {
					if s.passes(&base, c, flip, difficulty) {
						good++
					}
				}
				best = max(best, good)
			}
			ways += best
			of += int64(len(all) - n)
		}
		var counts card.Counts
		counts.Add(all, 1)
		got := s.poolOf(counts).randomHandToExceed(&base, n, difficulty)
		if want := big.NewRat(ways, of); got.Cmp(want) != 0 {
			t.Fatalf("%d of %v against %d with %+v and %+v: got %v, want %v", n, all, difficulty, base, s.Settings, got, want)
		}
	}
}

func BenchmarkLadderAtLevel20(b *testing.B) {
	pack := (&State{}).poolOf(card.Packs(2))
	for b.Loop() {
		for difficulty := content.MinDifficulty; difficulty <= content.MaxDifficulty; difficulty++ {
			pack.randomHandToExceed(&Total{Suit: card.Clubs}, content.MaxLevel, difficulty)
		}
	}
}
