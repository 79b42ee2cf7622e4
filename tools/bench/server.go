package main

import (
	"errors"
	"fmt"
	"log"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
)

const (
	usualTables = 200
	manyTables  = 2000
	// humanPace is one move a second at each table, in milliseconds.
	humanPace = 1000
)

// A row is one line of the server's table.
type row struct {
	// name is for the -only flag.
	name, label string
	// workload is that of tools/load, or empty for the peer.
	workload string
	tables   int
	// pace is the least number of milliseconds between a table's moves.
	pace     int
	postgres bool
}

var serverRows = []row{
	{name: "peer", label: "boardgame.io", tables: usualTables},
	{name: "sqlite", label: "Deckhand, SQLite", workload: "peer", tables: usualTables},
	{name: "page", label: "Deckhand, as the page sends", workload: "page", tables: usualTables},
	{name: "showdown", label: "Deckhand, Showdown", workload: "showdown", tables: usualTables},
	{name: "story", label: "Deckhand, a story", workload: "story", tables: usualTables},
	{name: "postgres", label: "Deckhand, PostgreSQL", workload: "peer", tables: usualTables, postgres: true},
	{name: "peer-paced", label: "boardgame.io", tables: usualTables, pace: humanPace},
	{name: "paced", label: "Deckhand, SQLite", workload: "peer", tables: usualTables, pace: humanPace},
	{name: "many", label: "Deckhand, SQLite", workload: "peer", tables: manyTables},
	{name: "many-paced", label: "Deckhand, SQLite", workload: "peer", tables: manyTables, pace: humanPace},
}

func rowNames() []string {
	var names []string
	for _, r := range serverRows {
		names = append(names, r.name)
	}
	return names
}

// benchServer runs every row once in each round, which spreads whatever else the machine does over them all.
func benchServer(rows []row, rounds int) error {
	runs := map[string][]figures{}
	for range rounds {
		for _, r := range rows {
			f, err := r.measure()
			if errors.Is(err, storetest.ErrNotInstalled) {
				log.Print("skipping a run: ", err)
				continue
			}
			if err != nil {
				return err
			}
			runs[r.name] = append(runs[r.name], f)
		}
	}
	results := map[string]figures{}
	for name, all := range runs {
		results[name] = medians(all)
	}
	printTable(rows, results)
	printRatios(rows, results)
	return nil
}

func (r row) measure() (figures, error) {
	// Both load tools read these flags.
	flags := []string{"--tables", strconv.Itoa(r.tables), "--seconds", "6", "--pace", strconv.Itoa(r.pace)}
	if r.workload == "" {
		return measure(peerProgram, append([]string{"load"}, flags...)...)
	}
	args := append([]string{"run", "./tools/load", "--json", "--workload", r.workload}, flags...)
	if r.postgres {
		return measureOnPostgres(args)
	}
	return measure("go", args...)
}

// measureOnPostgres uses a throwaway database server on the same machine.
func measureOnPostgres(args []string) (figures, error) {
	postgres, err := storetest.New()
	if err != nil {
		return figures{}, err
	}
	defer postgres.Remove()
	url, err := postgres.NewDatabase("")
	if err != nil {
		return figures{}, err
	}
	return measure("go", append(args, "--database", url)...)
}

// medians takes each figure by itself.
func medians(runs []figures) figures {
	var moves, p50, p99, rss, cpu []float64
	for _, run := range runs {
		moves = append(moves, run.Moves)
		p50 = append(p50, run.P50)
		p99 = append(p99, run.P99)
		rss = append(rss, run.RSS)
		cpu = append(cpu, run.CPU)
	}
	return figures{Moves: median(moves), P50: median(p50), P99: median(p99), RSS: median(rss), CPU: median(cpu)}
}

func printTable(rows []row, results map[string]figures) {
	fmt.Println("\n| Server | Tables | Pace | Moves a second | p50, ms | p99, ms | CPU a move, ms | Memory, MiB |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	for _, r := range rows {
		f, measured := results[r.name]
		if !measured {
			continue
		}
		pace := "Full speed"
		if r.pace > 0 {
			pace = "A move a second"
		}
		fmt.Printf("| %s | %d | %s | %.0f | %.1f | %.1f | %.2f | %.0f |\n",
			r.label, r.tables, pace, f.Moves, f.P50, f.P99, f.CPU, f.RSS)
	}
	fmt.Println()
}

// printRatios leaves out any that needs a row which was not measured.
func printRatios(rows []row, results map[string]figures) {
	peer, peerMeasured := results["peer"]
	for _, r := range rows {
		f, measured := results[r.name]
		loadedLikeThePeer := r.workload != "" && r.tables == usualTables && r.pace == 0
		if peerMeasured && measured && loadedLikeThePeer {
			fmt.Printf("%s: %.2f times the peer's moves a second, in %.2f of its memory.\n",
				r.label, f.Moves/peer.Moves, f.RSS/peer.RSS)
		}
	}
	few, fewMeasured := results["paced"]
	many, manyMeasured := results["many-paced"]
	if fewMeasured && manyMeasured {
		fmt.Printf("At a move a second, each table beyond the first %d takes %.0f KiB.\n",
			usualTables, 1024*(many.RSS-few.RSS)/(manyTables-usualTables))
	}
}
