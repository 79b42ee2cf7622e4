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

// Grade is how hard a fight is.
type Grade string

const (
	// Easy is nearly always won, and seldom puts a hero down.
	Easy Grade = "easy"
	Fair Grade = "fair"
	// Deadly is lost three times in ten, or more.
	Deadly Grade = "deadly"
)

func gradeOf(winRate, downRate float64) Grade {
	switch {
	case winRate <= 0.7:
		return Deadly
	case winRate >= 0.97 && downRate < 0.25:
		return Easy
	}
	return Fair
}

// danger grows with the foes. The last term tells a harmless fight from one that only scratches.
func danger(r *Result) float64 {
	return 1 - r.WinRate + r.DownRate/4 + min(r.Damage.Taken/float64(max(len(r.Heroes), 1)), 1)/20
}

// aims is the danger in the middle of each grade.
var aims = map[Grade]float64{Easy: 0.05, Fair: 0.22, Deadly: 0.8}

// The search for foes tries a few kinds roughly, and then the likeliest well.
const (
	kindsTried  = 12
	mostFoes    = 8
	roughFights = 40
	finalists   = 3
	finalFights = 300
	// ProposalFights is the most that Propose plays: halving finds a count in four tries.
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

// Estimate plays a table's fight as it now stands, on one core. See Live.
func Estimate(ctx context.Context, state engine.State, fights int, foes ...engine.Command) (Result, error) {
	arena, err := NewLiveArena(state, foes...)
	if err != nil {
		return Result{}, err
	}
	return arena.Run(ctx, Config{Fights: fights, Workers: 1})
}

// Propose picks foes from the catalogue that, with any already there, make a fight of some grade for the party
// as it stands. It uses one core. Another seed tries other kinds. The state must not change while it runs.
func Propose(ctx context.Context, rules engine.Rules, state engine.State, grade Grade, seed uint64) (Proposal, error) {
	aim, known := aims[grade]
	if !known {
		return Proposal{}, fmt.Errorf("a fight cannot be %q: the choices are easy, fair and deadly", grade)
	}
	add, found := foeMove(state)
	if !found {
		return Proposal{}, errors.New("no foes can be added to this table")
	}
	var tried []Proposal
	failure := errors.New("the packs at this table have no foes")
	for _, foe := range sample(rules.Catalog().Foes, kindsTried, seed) {
		for least, most := 1, mostFoes; least <= most; {
			count := (least + most) / 2
			p, err := proposal(&add, foe, count)
			if err == nil {
				p.Estimate, err = Estimate(ctx, state, roughFights, p.Commands...)
			}
			switch {
			case ctx.Err() != nil:
				return Proposal{}, ctx.Err()
			case err != nil:
				failure = err // most likely, so many do not fit
			default:
				tried = append(tried, p)
			}
			if err == nil && danger(&p.Estimate) < aim {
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

func closest(ctx context.Context, state engine.State, tried []Proposal, grade Grade) (Proposal, error) {
	miss := func(r *Result) float64 {
		// A fight that drags, or turns on one card, is a dull one.
		const goodLength = 3.5
		miss := math.Abs(danger(r)-aims[grade]) + math.Abs(math.Log(r.Rounds.Mean/goodLength))/20
		if r.Grade != grade {
			miss++
		}
		return miss
	}
	nearer := func(a, b Proposal) int { return cmp.Compare(miss(&a.Estimate), miss(&b.Estimate)) }
	slices.SortStableFunc(tried, nearer)
	tried = tried[:min(len(tried), finalists)]
	for i := range tried {
		var err error
		if tried[i].Estimate, err = Estimate(ctx, state, finalFights, tried[i].Commands...); err != nil {
			return Proposal{}, err
		}
	}
	return slices.MinFunc(tried, nearer), nil
}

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

func proposal(add *engine.Move, foe engine.Foe, count int) (Proposal, error) {
	cmd := add.Default()
	for key, value := range foe.Values {
		if err := cmd.Set(key, value); err != nil {
			return Proposal{}, err
		}
	}
	err := cmd.Set("count", strconv.Itoa(count))
	return Proposal{Summary: fmt.Sprintf("%s × %d", foe.Name, count), Commands: []engine.Command{cmd}}, err
}

// sample takes one foe from each of n stretches of the list, since packs tend to run from weak to strong.
func sample(foes []engine.Foe, n int, seed uint64) []engine.Foe {
	n = min(n, len(foes))
	dice, picked := engine.NewSeeded(mix(seed)), make([]engine.Foe, n)
	for i := range picked {
		from, to := i*len(foes)/n, (i+1)*len(foes)/n
		picked[i] = foes[from+dice.IntN(to-from)]
	}
	return picked
}
