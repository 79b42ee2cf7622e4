package main

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

const (
	usualTables = 200
	manyTables  = 2000
	// humanPace is one move a second at each table, in milliseconds.
	humanPace = 1000
)

// A load is how many tables play, and the least time between a table's moves.
type load struct{ tables, pace int }

// Both load tools read these flags.
func (l load) flags() []string {
	return []string{"--tables", strconv.Itoa(l.tables), "--seconds", "6", "--pace", strconv.Itoa(l.pace)}
}

func (l load) onPeer() figures { return measure(peer, append([]string{"load"}, l.flags()...)...) }

func (l load) onDeckhand(more ...string) figures {
	return measure("go", slices.Concat([]string{"run", "./tools/load", "--json"}, l.flags(), more)...)
}

func (l load) row(server string, f figures) string {
	pace := "Full speed"
	if l.pace > 0 {
		pace = "A move a second"
	}
	return fmt.Sprintf("| %s | %d | %s | %.0f | %.1f | %.1f | %.2f | %.0f |\n", server, l.tables, pace, f.Moves, f.P50, f.P99, f.CPU, f.RSS)
}

// benchServer prints the table of docs/performance.md.
func benchServer(rounds int) {
	const ourName, theirName = "Deckhand, SQLite", "boardgame.io"
	full, paced := load{usualTables, 0}, load{usualTables, humanPace}
	manyFull, manyPaced := load{manyTables, 0}, load{manyTables, humanPace}
	// Taking turns spreads whatever else the machine does over both.
	var ourRuns, theirRuns []figures
	for range rounds {
		theirRuns, ourRuns = append(theirRuns, full.onPeer()), append(ourRuns, full.onDeckhand())
	}
	ours, theirs := medians(ourRuns), medians(theirRuns)
	rows := full.row(theirName, theirs) + full.row(ourName, ours)
	if f, installed := full.onPostgres(); installed {
		rows += full.row("Deckhand, PostgreSQL", f)
	}
	rows += manyFull.row(ourName, manyFull.onDeckhand()) + paced.row(theirName, paced.onPeer())
	few, many := paced.onDeckhand(), manyPaced.onDeckhand()
	rows += paced.row(ourName, few) + manyPaced.row(ourName, many)

	fmt.Print("\n| Server | Tables | Pace | Moves a second | p50, ms | p99, ms | CPU a move, ms | Memory, MiB |\n|---|---|---|---|---|---|---|---|\n", rows)
	fmt.Printf("\nAt full speed Deckhand makes %.1f times the peer's moves a second, in %.2f of its memory. ", ours.Moves/theirs.Moves, ours.RSS/theirs.RSS)
	fmt.Printf("At a move a second, each table beyond the first %d takes %.0f KiB.\n", usualTables, 1024*(many.RSS-few.RSS)/(manyTables-usualTables))
}

// onPostgres uses a throwaway server on the same machine.
func (l load) onPostgres() (f figures, installed bool) {
	postgres, err := storetest.New()
	if errors.Is(err, storetest.ErrNotInstalled) {
		log.Print("skipping a run: ", err)
		return f, false
	}
	defer must(postgres, err).Remove()
	return l.onDeckhand("--database", must(postgres.NewDatabase(""))), true
}

// medians takes each figure by itself.
func medians(runs []figures) figures {
	median := func(of func(figures) float64) float64 {
		values := make([]float64, len(runs))
		for i, run := range runs {
			values[i] = of(run)
		}
		slices.Sort(values)
		return values[len(values)/2]
	}
	return figures{
		Moves: median(func(f figures) float64 { return f.Moves }),
		P50:   median(func(f figures) float64 { return f.P50 }),
		P99:   median(func(f figures) float64 { return f.P99 }),
		RSS:   median(func(f figures) float64 { return f.RSS }),
		CPU:   median(func(f figures) float64 { return f.CPU }),
	}
}
