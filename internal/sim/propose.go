package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// danger is one number for how hard a fight is. The damage taken tells apart fights that are always won.
func danger(r *Result) float64 {
	return 1 - r.WinRate + r.DeathRate + r.DownRate/4 + min(r.LifeLost, 1)/4
}

// targetDanger is the danger in the middle of each grade.
var targetDanger = map[Grade]float64{Easy: 0.04, Fair: 0.18, Deadly: 0.9}

// isEasierThan is whether a fight is easier than one in the middle of a grade.
func isEasierThan(r *Result, grade Grade) bool {
	return cmp.Or(r.Grade.Compare(grade), cmp.Compare(danger(r), targetDanger[grade])) < 0
}

// The search for foes tries several kinds with a few fights each, and then the best few with more.
const (
	kindsTried  = 12
	mostFoes    = 8
	roughFights = 40
	finalists   = 5
	finalFights = 300
	// ProposalFights is the most that Propose plays: a binary search finds a count in four tries.
	ProposalFights = kindsTried*4*roughFights + finalists*finalFights
)

// Proposal is foes to add to a table.
type Proposal struct {
	// Summary is "Orc × 4".
	Summary  string           `json:"summary"`
	Commands []engine.Command `json:"commands"`
	// Estimate is the fight with them added. Its Grade is the one asked for, unless no foe tried could make it so.
	Estimate Result `json:"estimate"`
}

// Propose picks foes from the catalogue that, with any already there, make a fight of some grade for the party
// as it stands. It uses one core. Another seed tries other kinds. The state must not change while it runs.
func Propose(ctx context.Context, rules engine.Rules, state engine.State, grade Grade, seed uint64) (Proposal, error) {
	if !slices.Contains(Grades, grade) {
		return Proposal{}, fmt.Errorf("a fight cannot be %q: the choices are easy, fair and deadly", grade)
	}
	add, found := foeMove(state)
	if !found {
		return Proposal{}, errors.New("no foes can be added to this table")
	}
	var tried []Proposal
	failure := errors.New("the packs at this table have no foes")
	for _, foe := range sampleFoes(rules.Catalog().Foes, kindsTried, seed) {
		least, most := 1, mostFoes
		for least <= most {
			count := (least + most) / 2
			p, err := newProposal(&add, foe, count)
			if err == nil {
				p.Estimate, err = Estimate(ctx, state, roughFights, p.Commands...)
			}
			switch {
			case ctx.Err() != nil:
				return Proposal{}, ctx.Err()
			case err != nil:
				failure = err // most likely the table has no room for so many
			default:
				tried = append(tried, p)
			}
			if err == nil && isEasierThan(&p.Estimate, grade) {
				least = count + 1
			} else {
				most = count - 1
			}
		}
	}
	if len(tried) == 0 {
		return Proposal{}, failure
	}
	return closest(ctx, state, tried, grade)
}

// distance is how far an estimate is from a good fight of some grade.
func distance(r *Result, grade Grade) float64 {
	// A fight that drags, or turns on one card, is a dull one.
	const goodRounds = 3.5
	d := math.Abs(danger(r)-targetDanger[grade]) + math.Abs(math.Log(r.Rounds.Mean/goodRounds))/8
	switch {
	case r.Grade != grade:
		d++
	case grade == Fair && r.Fights >= finalFights && mayBeDeadly(r):
		d += 0.5
	}
	return d
}

// mayBeDeadly is whether more fights could well show a fair one to be deadly.
func mayBeDeadly(r *Result) bool {
	deaths := int(math.Round(r.DeathRate * float64(r.Fights)))
	return r.Interval[0] < leastFairWinRate || wilsonInterval(deaths, r.Fights)[1] > mostFairDeathRate
}

// closest estimates the few best proposals again with more fights, and gives the one nearest to the grade.
func closest(ctx context.Context, state engine.State, tried []Proposal, grade Grade) (Proposal, error) {
	nearer := func(a, b Proposal) int {
		return cmp.Compare(distance(&a.Estimate, grade), distance(&b.Estimate, grade))
	}
	slices.SortStableFunc(tried, nearer)
	tried = tried[:min(len(tried), finalists)]
	for i := range tried {
		estimate, err := Estimate(ctx, state, finalFights, tried[i].Commands...)
		if err != nil {
			return Proposal{}, err
		}
		tried[i].Estimate = estimate
	}
	return slices.MinFunc(tried, nearer), nil
}

// foeMove is the GM's move that adds opponents.
func foeMove(state engine.State) (engine.Move, bool) {
	for _, role := range state.View(engine.Viewer{Runs: []engine.ID{engine.GM}}).Roles {
		for _, move := range role.Moves {
			if move.Group == engine.GroupFoe {
				return move, true
			}
		}
	}
	return engine.Move{}, false
}

func newProposal(add *engine.Move, foe engine.Foe, count int) (Proposal, error) {
	cmd := add.Default()
	for key, value := range foe.Values {
		if err := cmd.Set(key, value); err != nil {
			return Proposal{}, err
		}
	}
	err := cmd.Set("count", strconv.Itoa(count))
	return Proposal{Summary: fmt.Sprintf("%s × %d", foe.Name, count), Commands: []engine.Command{cmd}}, err
}

// sampleFoes takes one foe from each of n equal parts of the list, since packs tend to run from weak to strong.
func sampleFoes(foes []engine.Foe, n int, seed uint64) []engine.Foe {
	n = min(n, len(foes))
	rng := engine.NewSeeded(hashSeed(seed))
	picked := make([]engine.Foe, n)
	for i := range picked {
		from := i * len(foes) / n
		to := (i + 1) * len(foes) / n
		picked[i] = foes[from+rng.IntN(to-from)]
	}
	return picked
}
