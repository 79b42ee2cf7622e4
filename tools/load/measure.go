//go:build linux

package main

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"time"
)

const (
	warmUp  = 2 * time.Second
	timeout = 15 * time.Second
)

// A result has the peer's keys. Steps also counts those that are not moves, which are timed too.
type result struct {
	Moves float64 `json:"moves_per_s"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	RSS   float64 `json:"server_rss_mib"`
	CPU   float64 `json:"server_cpu_ms_per_move"`
	Steps float64 `json:"steps_per_s"`

	// serverBusy and clientBusy are shares of one core.
	serverBusy, clientBusy float64
	previewsPerMove        float64
}

// A snapshot has what was played since the last one, and what both processes have used so far.
type snapshot struct {
	counts
	at             time.Time
	server, client usage
}

func (d *driver) snapshotAfter(ctx context.Context, length time.Duration, server *process) (snapshot, error) {
	if err := d.playFor(ctx, length); err != nil {
		return snapshot{}, err
	}
	serverUsage, serverErr := usageOf(server.cmd.Process.Pid)
	clientUsage, clientErr := usageOf(os.Getpid())
	taken := snapshot{counts: d.counts, at: time.Now(), server: serverUsage, client: clientUsage}
	d.counts = counts{}
	server.toggleProfile()
	return taken, errors.Join(serverErr, clientErr)
}

func measure(ctx context.Context, server *process, o options) (result, error) {
	d, err := newDriver(o.pace)
	if err != nil {
		return result{}, err
	}
	defer d.close()
	if err := d.openTables(ctx, server.address, o.workload, o.tables); err != nil {
		return result{}, err
	}
	before, err := d.snapshotAfter(ctx, max(warmUp, o.pace), server)
	if err != nil {
		return result{}, err
	}
	after, err := d.snapshotAfter(ctx, o.length, server)
	if err != nil {
		return result{}, err
	}
	if err := d.finish(); err != nil {
		return result{}, err
	}
	if after.moves == 0 {
		return result{}, errors.New("no move was measured")
	}
	return resultBetween(before, after), nil
}

func resultBetween(before, after snapshot) result {
	slices.Sort(after.latencies)
	moves := float64(after.moves)
	seconds := after.at.Sub(before.at).Seconds()
	serverSeconds := (after.server.cpu - before.server.cpu).Seconds()
	clientSeconds := (after.client.cpu - before.client.cpu).Seconds()
	return result{
		Moves: round(moves/seconds, 0),
		Steps: round(float64(len(after.latencies))/seconds, 0),
		P50:   round(percentileInMilliseconds(after.latencies, 0.5), 2),
		P99:   round(percentileInMilliseconds(after.latencies, 0.99), 2),
		RSS:   round(float64(after.server.resident)/(1<<20), 1),
		CPU:   round(1000*serverSeconds/moves, 3),

		serverBusy:      serverSeconds / seconds,
		clientBusy:      clientSeconds / seconds,
		previewsPerMove: float64(after.previews) / moves,
	}
}

func percentileInMilliseconds(sorted []time.Duration, share float64) float64 {
	rank := int(math.Ceil(share * float64(len(sorted))))
	return 1000 * sorted[rank-1].Seconds()
}

func round(x float64, places int) float64 {
	return math.Round(x*math.Pow10(places)) / math.Pow10(places)
}
