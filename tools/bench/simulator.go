package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

const (
	warmUp = 2000
	laps   = 5
)

// The first is the headline: like the peer's, it is four heroes in a Four Suits fight of about thirty moves.
var fights = []struct{ game, party, foes string }{
	{"suits", "warrior,rogue,mage,priest", "9x4,9x4,9x4,9x4"},
	{"suits", "warrior,rogue,mage,priest", "4x2,4x2,6x4:clubs"},
	{"showdown", "thief,fighter,priest,wizard", "3x2,3x2,3x2,3x2"},
	{"showdown", "gunslinger", "duelist"},
}

// benchSimulator measures it beside the peer's reducer.
func benchSimulator(seconds float64) {
	theirs := measure(peer, "reducer", "--seconds", fmt.Sprint(seconds)).Moves
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	defer table.Flush()
	fmt.Fprint(table, "One thread\tDecisions a second\tRatio\tAllocations a fight\n")
	fmt.Fprintf(table, "boardgame.io reducer\t%.0f\t1\t-\n", theirs)
	var headline *sim.Arena
	var alone float64
	for i, fight := range fights {
		arena := stage(fight.game, fight.party, fight.foes)
		ours := rate(arena, 1, seconds)
		if i == 0 {
			headline, alone = arena, ours
		}
		fmt.Fprintf(table, "%s: %s against %s\t%.0f\t%.0f\t%.2f\n", fight.game, fight.party, fight.foes, ours, ours/theirs, allocations(arena))
	}
	fmt.Fprintf(table, "\nWorkers, on the first fight\tDecisions a second\tSpeed-up\n1\t%.0f\t1.00\n", alone)
	for workers, most := 1, min(runtime.GOMAXPROCS(0), sim.MaxWorkers); workers < most; {
		workers = min(2*workers, most)
		together := rate(headline, workers, seconds)
		fmt.Fprintf(table, "%d\t%.0f\t%.2f\n", workers, together, together/alone)
	}
	fmt.Fprintf(table, "\nRatio: %.0f times the peer's moves a second.\n", alone/theirs)
}

func stage(id, party, foes string) *sim.Arena {
	game, _ := games.Find(id)
	return must(sim.NewArena(must(pack.Builtin(game)), sim.Lineup{Party: strings.Split(party, ","), Foes: strings.Split(foes, ",")}))
}

func play(arena *sim.Arena, fights, workers int) sim.Result {
	return must(arena.Run(context.Background(), sim.Config{Fights: fights, Seed: 1, Workers: workers}))
}

// rate is the median of several laps.
func rate(arena *sim.Arena, workers int, seconds float64) float64 {
	fights := int(warmUp*seconds/laps/play(arena, warmUp, workers).Seconds) + 1
	rates := make([]float64, laps)
	for i := range rates {
		lap := play(arena, fights, workers)
		rates[i] = float64(lap.Decisions) / lap.Seconds
	}
	slices.Sort(rates)
	return rates[laps/2]
}

// allocations takes a short run from a longer one, which leaves out setting up and warming up.
func allocations(arena *sim.Arena) float64 {
	count := func(fights int) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		play(arena, fights, 1)
		runtime.ReadMemStats(&after)
		return float64(after.Mallocs - before.Mallocs)
	}
	return max(count(3*warmUp)-count(warmUp), 0) / (2 * warmUp)
}
