package main

import (
	"context"
	"fmt"
	"runtime"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

const warmUpFights = 2000

// A fight is one line of the simulator's table.
type fight struct {
	game, party, foes string
	workers           int
}

// The first is the headline: like the peer's, it is four heroes in a Four Suits fight of about thirty moves.
var fights = []fight{
	{"suits", "warrior,rogue,mage,priest", "9x4,9x4,9x4,9x4", 1},
	{"suits", "warrior,rogue,mage,priest", "4x2,4x2,6x4:clubs", 1},
	{"showdown", "thief,fighter,priest,wizard", "3x2,3x2,3x2,3x2", 1},
	{"showdown", "gunslinger", "duelist", 1},
	{"suits", "warrior,rogue,mage,priest", "9x4,9x4,9x4,9x4", min(runtime.GOMAXPROCS(0), sim.MaxWorkers)},
}

// benchSimulator runs the peer's reducer and every fight once in each round, and prints the medians.
func benchSimulator(seconds float64, rounds int) error {
	var peerRates []float64
	rates := make([][]float64, len(fights))
	for range rounds {
		peer, err := measure(peerProgram, "reducer", "--seconds", fmt.Sprint(seconds))
		if err != nil {
			return err
		}
		peerRates = append(peerRates, peer.Moves)
		for i, f := range fights {
			rate, err := f.decisionsPerSecond(seconds)
			if err != nil {
				return err
			}
			rates[i] = append(rates[i], rate)
		}
	}
	peerRate := median(peerRates)
	fmt.Println("\n| Fight | Threads | Decisions a second | Ratio to the peer | Allocations a fight |")
	fmt.Println("|---|---|---|---|---|")
	fmt.Printf("| boardgame.io's reducer | 1 | %.0f | 1 | |\n", peerRate)
	for i, f := range fights {
		allocations, err := f.allocations()
		if err != nil {
			return err
		}
		rate := median(rates[i])
		fmt.Printf("| %s: %s against %s | %d | %.0f | %.0f | %.2f |\n",
			f.game, f.party, f.foes, f.workers, rate, rate/peerRate, allocations)
	}
	fmt.Printf("\nThe simulator makes %.0f times the peer's moves a second.\n", median(rates[0])/peerRate)
	return nil
}

func (f fight) play(count int) (sim.Result, error) {
	game, _ := games.Find(f.game)
	rules, err := pack.Builtin(game)
	if err != nil {
		return sim.Result{}, err
	}
	arena, err := sim.NewArena(rules, sim.Lineup{Party: strings.Split(f.party, ","), Foes: strings.Split(f.foes, ",")})
	if err != nil {
		return sim.Result{}, err
	}
	return arena.Run(context.Background(), sim.Config{Fights: count, Seed: 1, Workers: f.workers})
}

// decisionsPerSecond plays for about so many seconds, judging the number of fights by a short run that also warms up.
func (f fight) decisionsPerSecond(seconds float64) (float64, error) {
	short, err := f.play(warmUpFights)
	if err != nil {
		return 0, err
	}
	timed, err := f.play(int(warmUpFights*seconds/short.Seconds) + 1)
	return float64(timed.Decisions) / timed.Seconds, err
}

// allocations is the number in one fight. Taking a short run from a longer one leaves out setting up and warming up.
func (f fight) allocations() (float64, error) {
	const extraFights = 10 * warmUpFights
	short, err := f.allocationsIn(warmUpFights)
	if err != nil {
		return 0, err
	}
	long, err := f.allocationsIn(warmUpFights + extraFights)
	return max(long-short, 0) / extraFights, err
}

func (f fight) allocationsIn(count int) (float64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := f.play(count)
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs - before.Mallocs), err
}
