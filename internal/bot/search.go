package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// playouts is how many one decision gets, shared among its candidates.
	playouts = 500
	// horizon is the number of moves after which a playout is scored as it stands.
	horizon = 56
	// quickBonus is by how much another move must outscore the quick one, so that noise alone seldom overrules it.
	quickBonus = 0.01
	// quickPlan is the index of the quick bot's move among the plans.
	quickPlan = 0
)

// search compares moves by playing each out with the quick bot, after guessing the cards that the actor cannot see.
type search struct {
	// guess is the game with the hidden cards dealt afresh, and playout is the copy of it that is played forward.
	guess, playout engine.State
	dealer         engine.Dealer
	rng            engine.Seeded
	env            engine.Env
	// atStart is the fight before the move, and now is the fight in the playout.
	atStart, now engine.FightStatus
	plan         engine.Plan
	candidates   []candidate
}

// A candidate is the index of a plan, and the sum of its playouts' scores.
type candidate struct {
	plan  int
	score float64
}

// best is the index of the best plan, found by successive halving: each round of playouts drops the worse half.
func (x *search) best(s engine.State, actor engine.ID, plans engine.Plans, seed uint64) int {
	if x.guess == nil {
		x.guess = s.Clone()
		x.playout = s.Clone()
		x.env.Chance = &x.rng
	}
	x.guess.CopyFrom(s)
	x.candidates = x.candidates[:0]
	for i := range plans {
		x.candidates = append(x.candidates, candidate{plan: i})
	}
	rounds := bits.Len(uint(len(plans) - 1))
	for left := x.candidates; len(left) > 1; left = left[:(len(left)+1)/2] {
		for range max(playouts/rounds/len(left), 1) {
			seed++
			x.scoreOnOneGuess(left, actor, plans, seed)
		}
		slices.SortStableFunc(left, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	}
	return x.candidates[0].plan
}

// scoreOnOneGuess deals the hidden cards afresh, and plays every candidate out with the same random numbers.
func (x *search) scoreOnOneGuess(candidates []candidate, actor engine.ID, plans engine.Plans, seed uint64) {
	x.rng.Reseed(2 * seed)
	x.dealer.Redeal(x.guess, actor, &x.rng)
	x.guess.FitHiddenChoices(actor)
	side := x.atStart.SideOf(actor)
	for i := range candidates {
		c := &candidates[i]
		x.rng.Reseed(2*seed + 1)
		x.playOut(&plans[c.plan].Command)
		c.score += x.sideScore(side) - x.sideScore(1-side)
		if c.plan == quickPlan {
			c.score += quickBonus
		}
	}
}

// playOut makes a move and lets the quick bot play on, until the fight is over or the horizon is reached.
//
// It checks no move. A playout is only a guess at the future: each candidate was checked before the search, and the
// one chosen is checked again when it is played. An illegal move here could weaken the bot, but never reach a game.
func (x *search) playOut(cmd *engine.Command) {
	s := x.playout
	s.CopyFrom(x.guess)
	s.Do(cmd, &x.env)
	for moves := 0; ; moves++ {
		s.ReadFightStatus(&x.now)
		pastHorizon := moves >= horizon && !x.now.Answer
		if x.now.Over() || pastHorizon {
			return
		}
		found := s.Quick(x.now.Next, &x.rng, &x.plan)
		if !found {
			return
		}
		s.Do(&x.plan.Command, &x.env)
	}
}

// sideScore rewards a side for having anyone standing, and for the share of its life that is left.
func (x *search) sideScore(side int) float64 {
	const forStanding = 0.5
	if x.now.Life[side] == 0 {
		return 0
	}
	return forStanding + float64(x.now.Life[side])/float64(x.atStart.Life[side])
}
