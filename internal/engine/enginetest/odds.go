package enginetest

import (
	"fmt"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// OddsCase is a chance that a game shows, and the play that it is the chance of.
type OddsCase struct {
	State  engine.State
	Viewer engine.Viewer
	// Shown reads the chance that the viewer is given, from 0 to 1.
	Shown func(engine.State) float64
	// Play plays the case out on a copy, and says whether the thing happened.
	Play func(engine.State, *engine.Env) bool
	// Slack is how far off an estimate may be. An exact chance has none.
	Slack float64
	// Hide takes cards out of play to where nobody sees them, so that deck and discards can both run out.
	Hide func(engine.State, card.Pile)
}

// CheckOdds compares a shown chance with sampled play as the deck runs down, and then as the discards do too.
// DECKHAND_SOAK=1 takes every size of deck, and more samples.
func CheckOdds(t *testing.T, c OddsCase) {
	t.Helper()
	cards := len(c.State.Shared().Deck.Cards) + len(c.State.Shared().Deck.Discards)
	samples := 1500
	// piles lists the sizes of deck and discards to try.
	piles := [][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 0}, {1, 3}}
	soak := os.Getenv("DECKHAND_SOAK") != ""
	if soak {
		samples = 20000
	}
	for deck := range cards + 1 {
		if soak || deck <= 3 || deck == cards {
			piles = append(piles, [2]int{deck, cards - deck})
		}
	}
	for seed, sizes := range piles {
		env := &engine.Env{Chance: engine.NewSeeded(uint64(seed))}
		s := c.withPiles(sizes[0], sizes[1], env)
		shown := c.Shown(s)
		happened := 0
		for range samples {
			dealt := s.Clone()
			engine.Redeal(dealt, c.Viewer.CanSee, env.Chance)
			if c.Play(dealt, env) {
				happened++
			}
		}
		// Four standard errors, and the rounding of a percentage.
		played := float64(happened) / float64(samples)
		margin := 4*math.Sqrt(shown*(1-shown)/float64(samples)) + 0.006 + c.Slack
		if !(math.Abs(played-shown) <= margin) {
			t.Errorf("with %d in the deck and %d discards it shows %.3f, but play gives %.3f",
				sizes[0], sizes[1], shown, played)
		}
	}
}

func (c *OddsCase) withPiles(inDeck, discards int, env *engine.Env) engine.State {
	s := c.State.Clone()
	deck := &s.Shared().Deck
	rest := slices.Concat(deck.Cards, deck.Discards)
	deck.Cards, deck.Discards = nil, nil
	for range inDeck {
		deck.Cards.Add(env.TakeAny(&rest))
	}
	for range discards {
		deck.Discards.Add(env.TakeAny(&rest))
	}
	c.Hide(s, rest)
	if err := engine.CheckCards(s); err != nil {
		panic(fmt.Sprint("hiding cards went wrong: ", err))
	}
	return s
}
