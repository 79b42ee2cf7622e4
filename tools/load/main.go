//go:build linux

// Load starts the real server on loopback and measures it under scripted play, as tools/peers/boardgameio/load.js
// measures the peer. It needs Linux. docs/performance.md has the method.
//
// A workload (workload.go) says what is played, and a script (script_*.go) chooses each step. A table and its seats
// send the steps, the driver runs all the tables, and measure.go turns the counts into figures.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"
)

type options struct {
	workload          *workload
	tables            int
	length, pace      time.Duration
	database, profile string
	asJSON            bool
}

func main() {
	if prefix := os.Getenv(profileVariable); prefix != "" {
		os.Exit(serveProfiled(prefix))
	}
	log.SetFlags(0)
	log.SetPrefix("load: ")
	o := parseFlags()
	r, err := run(o)
	if err != nil {
		log.Fatal("FAILED: ", err)
	}
	log.Printf("CPU use of one core: server %.0f%%, client %.0f%%", 100*r.serverBusy, 100*r.clientBusy)
	if o.workload.likeThePage {
		log.Printf("%.1f previews a move", r.previewsPerMove)
	}
	if o.asJSON {
		_ = json.NewEncoder(os.Stdout).Encode(r) // only numbers
		return
	}
	fmt.Printf("%.0f moves a second, in %.0f steps\n", r.Moves, r.Steps)
	fmt.Printf("Until the last seat has its update: p50 %.2f ms, p99 %.2f ms\n", r.P50, r.P99)
	fmt.Printf("Server: %.1f MiB resident, %.3f ms of CPU a move\n", r.RSS, r.CPU)
}

func parseFlags() options {
	var o options
	name := flag.String("workload", "peer", "what is played: `peer`, page, showdown or story")
	flag.IntVar(&o.tables, "tables", 200, "how many tables play, with five sockets each")
	seconds := flag.Float64("seconds", 6, "how long to measure, after warming up")
	pace := flag.Int("pace", 0, "the least `milliseconds` from one move of a table to its next")
	flag.BoolVar(&o.asJSON, "json", false, "print one line of JSON")
	flag.StringVar(&o.database, "database", "", "the server's --database `URL`; the tables that are made stay in it")
	flag.StringVar(&o.profile, "profile", "", "write the server's profiles to `PREFIX`.cpu and PREFIX.heap")
	flag.Parse()
	if o.tables < 1 || *seconds <= 0 || *pace < 0 || flag.NArg() > 0 {
		log.Fatal("-tables and -seconds must be more than 0, -pace at least 0, and there are no arguments")
	}
	o.workload = workloads[*name]
	if o.workload == nil {
		log.Fatalf("there is no workload %q: the choices are peer, page, showdown and story", *name)
	}
	o.length = time.Duration(*seconds * float64(time.Second))
	o.pace = time.Duration(*pace) * time.Millisecond
	return o
}

func run(o options) (result, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	server, err := startServer(ctx, o)
	if err != nil {
		return result{}, err
	}
	r, err := measure(ctx, server, o)
	return r, errors.Join(err, server.stop())
}
