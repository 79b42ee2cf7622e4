// Bench measures the simulator and the server beside boardgame.io, and the page on a poor connection. It prints the
// figures of docs/performance.md. Start it from the top of the repository.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const peerProgram = "tools/peers/boardgameio/run"

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	partNames := slices.Concat([]string{"simulator", "server", "phone"}, rowNames())
	seconds := flag.Float64("seconds", 2, "how long each of the simulator's measurements lasts")
	rounds := flag.Int("rounds", 5, "how many runs each figure is the median of")
	only := flag.String("only", "simulator,server,phone", "the `parts` to measure, from: "+strings.Join(partNames, ", "))
	flag.Parse()
	if *seconds <= 0 || *rounds < 1 {
		log.Fatal("-seconds and -rounds must be more than 0")
	}
	parts := strings.Split(*only, ",")
	for _, part := range parts {
		if !slices.Contains(partNames, part) {
			log.Fatalf("there is no part %q: the choices are %s", part, strings.Join(partNames, ", "))
		}
	}
	if err := run(parts, *seconds, *rounds); err != nil {
		log.Fatal(err, "\nThe benchmarks need Linux, Node, npm, Chromium and an idle machine.")
	}
}

func run(parts []string, seconds float64, rounds int) error {
	if slices.Contains(parts, "simulator") {
		if err := benchSimulator(seconds, rounds); err != nil {
			return err
		}
	}
	if slices.Contains(parts, "phone") {
		if err := benchPhone(rounds); err != nil {
			return err
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(serverRows), func(r row) bool {
		return !slices.Contains(parts, "server") && !slices.Contains(parts, r.name)
	})
	if len(chosen) == 0 {
		return nil
	}
	return benchServer(chosen, rounds)
}

// figures is the line that the peer and tools/load print.
type figures struct {
	Moves float64 `json:"moves_per_s"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	RSS   float64 `json:"server_rss_mib"`
	CPU   float64 `json:"server_cpu_ms_per_move"`
}

// measure runs a program that prints figures.
func measure(program string, args ...string) (figures, error) {
	return runForJSON[figures](program, args...)
}

func runForJSON[T any](program string, args ...string) (T, error) {
	var f T
	line := program + " " + strings.Join(args, " ")
	log.Print(line)
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return f, fmt.Errorf("%s failed: %w", line, err)
	}
	log.Printf("%s", out)
	if err := json.Unmarshal(out, &f); err != nil {
		return f, fmt.Errorf("%s printed no figures: %w", line, err)
	}
	return f, nil
}

// median takes the higher of the two middle values when their number is even.
func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
