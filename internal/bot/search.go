package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	// playouts is how many a move gets, shared among its candidates.
	playouts = 500
	// horizon is the number of moves after which a playout is judged as it stands.
	horizon = 56
	// trust is by how much another move must outscore the quick one, so that noise alone seldom overrules it.
	trust = 0.01
)

// search compares moves by playing each out with the quick bot, in worlds that agree with what the actor sees.
type search struct {
	world, trial engine.State
	dealer       engine.Dealer
	dice         engine.Seeded
	env          engine.Env
	root, now    engine.FightStatus
	plan         engine.Plan
	rivals       []rival
}

type rival struct {
	plan  int
	score float64
}

// best drops the worse half of the plans after each of several heats. Within a heat all meet the same luck.
func (x *search) best(s engine.State, actor engine.ID, plans engine.Plans, seed uint64) int {
	if x.world == nil {
		x.world, x.trial, x.env.Chance = s.Clone(), s.Clone(), &x.dice
	}
	x.rivals = x.rivals[:0]
	for i := range plans {
		x.rivals = append(x.rivals, rival{plan: i})
	}
	side, heats := x.root.SideOf(actor), bits.Len(uint(len(plans)-1))
	x.world.CopyFrom(s)
	for left := x.rivals; len(left) > 1; left = left[:(len(left)+1)/2] {
		for range max(playouts/heats/len(left), 1) {
			seed++
			x.dice.Reseed(seed << 1)
			x.dealer.Redeal(x.world, actor, &x.dice)
			x.world.FitHiddenChoices(actor)
			for i := range left {
				x.dice.Reseed(seed<<1 | 1)
				if left[i].score += x.playOut(&plans[left[i].plan].Command, side); left[i].plan == 0 {
					left[i].score += trust
				}
			}
		}
		slices.SortStableFunc(left, func(a, b rival) int { return cmp.Compare(b.score, a.score) })
	}
	return x.rivals[0].plan
}

// playOut scores a move for a side: by who wins, and by the share of each side's life that is left.
// It checks no move. A playout is only a guess at the future: each candidate was checked before the search, and the
// one chosen is checked again when it is played, so an illegal move here could weaken the bot but never reach a game.
func (x *search) playOut(cmd *engine.Command, side int) float64 {
	s, now := x.trial, &x.now
	s.CopyFrom(x.world)
	s.Do(cmd, &x.env)
	for moves := 0; ; moves++ {
		s.ReadFightStatus(now)
		if now.Over() || moves >= horizon && !now.Answer || !s.Quick(now.Next, &x.dice, &x.plan) {
			break
		}
		s.Do(&x.plan.Command, &x.env)
	}
	return x.standing(side) - x.standing(1-side)
}

func (x *search) standing(side int) float64 {
	const alive = 0.5
	if x.now.Life[side] == 0 {
		return 0
	}
	return alive + float64(x.now.Life[side])/float64(x.root.Life[side])
}
