// Bench measures the simulator and the server beside boardgame.io, in one run. Start it from the top of the repository.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
)

const peer = "tools/peers/boardgameio/run"

func main() {
	seconds := flag.Float64("seconds", 2, "how long each of the simulator's measurements lasts")
	rounds := flag.Int("rounds", 7, "how many times the two servers take turns at full speed")
	only := flag.String("only", "", "measure just the `simulator` or the server")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if *seconds <= 0 || *rounds < 1 || (*only != "" && *only != "simulator" && *only != "server") {
		log.Fatal("-seconds and -rounds must be more than 0, and -only is simulator or server")
	}
	defer exitOnFailure()
	if *only != "server" {
		benchSimulator(*seconds)
	}
	if *only != "simulator" {
		benchServer(*rounds)
	}
}

// A failure ends the run by unwinding it, so that a throwaway database is removed.
type failure struct{ error }

func exitOnFailure() {
	switch cause := recover().(type) {
	case nil:
	case failure:
		log.Fatal(cause, "\nThe benchmarks need Linux, Node, npm and an idle machine.")
	default:
		panic(cause)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(failure{err})
	}
	return value
}

// figures is the line that the peer and tools/load print.
type figures struct {
	Moves float64 `json:"moves_per_s"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	RSS   float64 `json:"server_rss_mib"`
	CPU   float64 `json:"server_cpu_ms_per_move"`
}

func measure(program string, args ...string) (f figures) {
	line := program + " " + strings.Join(args, " ")
	log.Print(line)
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err == nil {
		log.Printf("%s", out)
		err = json.Unmarshal(out, &f)
	}
	if err != nil {
		err = fmt.Errorf("%s failed: %w", line, err)
	}
	return must(f, err)
}
