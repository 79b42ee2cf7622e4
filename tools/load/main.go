//go:build linux

// Load starts the real server on loopback and measures it under scripted fights, as tools/peers/boardgameio/load.js
// measures the peer. It needs Linux. docs/performance.md has the method.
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
	tables            int
	length, pace      time.Duration
	database, profile string
}

func main() {
	if prefix := os.Getenv(profileVariable); prefix != "" {
		os.Exit(serveProfiled(prefix))
	}
	var o options
	flag.IntVar(&o.tables, "tables", 200, "how many tables play, with five sockets each")
	seconds := flag.Float64("seconds", 6, "how long to measure, after warming up")
	pace := flag.Int("pace", 0, "the least `milliseconds` from one move of a table to its next")
	asJSON := flag.Bool("json", false, "print one line of JSON")
	flag.StringVar(&o.database, "database", "", "the server's --database `URL`; the tables that are made stay in it")
	flag.StringVar(&o.profile, "profile", "", "write the server's profiles to `PREFIX`.cpu and PREFIX.heap")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("load: ")
	if o.tables < 1 || *seconds <= 0 || *pace < 0 || flag.NArg() > 0 {
		log.Fatal("-tables and -seconds must be more than 0, -pace at least 0, and there are no arguments")
	}
	o.length, o.pace = time.Duration(*seconds*float64(time.Second)), time.Duration(*pace)*time.Millisecond

	r, err := run(o)
	if err != nil {
		log.Fatal("FAILED: ", err)
	}
	log.Printf("CPU use of one core: server %.0f%%, client %.0f%%", 100*r.serverBusy, 100*r.clientBusy)
	if *asJSON {
		_ = json.NewEncoder(os.Stdout).Encode(r) // only numbers
		return
	}
	fmt.Printf("%.0f moves a second, in %.0f steps\n", r.Moves, r.Steps)
	fmt.Printf("Until the last seat has its update: p50 %.2f ms, p99 %.2f ms\n", r.P50, r.P99)
	fmt.Printf("Server: %.1f MiB resident, %.3f ms of CPU a move\n", r.RSS, r.CPU)
}

func run(o options) (r result, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	s, err := startServer(ctx, o)
	if err != nil {
		return r, err
	}
	r, err = measure(ctx, s, o)
	return r, errors.Join(err, s.stop())
}
