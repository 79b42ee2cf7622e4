//go:build linux

package main

import (
	"context"
	"errors"
	"math"
	"net/netip"
	"os"
	"slices"
	"time"
)

const (
	warmUp   = 2 * time.Second
	patience = 15 * time.Second
)

// A result has the peer's keys. Steps also counts the starts of new fights, which are timed too.
type result struct {
	Moves float64 `json:"moves_per_s"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	RSS   float64 `json:"server_rss_mib"`
	CPU   float64 `json:"server_cpu_ms_per_move"`
	Steps float64 `json:"steps_per_s"`

	serverBusy, clientBusy float64
}

// A snapshot has what was played since the last one.
type snapshot struct {
	tally
	at             time.Time
	server, client usage
}

func (m *match) snapshotAfter(ctx context.Context, length time.Duration, s *process) (snapshot, error) {
	if err := m.playFor(ctx, length); err != nil {
		return snapshot{}, err
	}
	server, serverErr := usageOf(s.cmd.Process.Pid)
	client, clientErr := usageOf(os.Getpid())
	taken := snapshot{m.tally, time.Now(), server, client}
	m.tally = tally{}
	s.toggleProfile()
	return taken, errors.Join(serverErr, clientErr)
}

// seat opens the tables, and spreads their first moves over one pace.
func (m *match) seat(ctx context.Context, server netip.AddrPort, count int) (err error) {
	tables := make([]*table, count)
	for i := range tables {
		if tables[i], err = openTable(server); err == nil {
			err = errors.Join(m.watch(tables[i]), context.Cause(ctx))
		}
		if err != nil {
			return err
		}
	}
	start := time.Now()
	for i, t := range tables {
		m.rest(t, start.Add(m.pace*time.Duration(i)/time.Duration(count)))
	}
	return nil
}

func measure(ctx context.Context, s *process, o options) (result, error) {
	m, err := newMatch(o.pace)
	if err != nil {
		return result{}, err
	}
	defer m.close()
	var before, after snapshot
	if err = m.seat(ctx, s.address, o.tables); err == nil {
		before, err = m.snapshotAfter(ctx, max(warmUp, o.pace), s)
	}
	if err == nil {
		after, err = m.snapshotAfter(ctx, o.length, s)
	}
	if err == nil {
		err = m.finish()
	}
	if err != nil {
		return result{}, err
	}
	if after.moves == 0 {
		return result{}, errors.New("no move was measured")
	}
	return between(before, after), nil
}

func between(before, after snapshot) result {
	round := func(x float64, places int) float64 { return math.Round(x*math.Pow10(places)) / math.Pow10(places) }
	slices.Sort(after.latencies)
	steps, moves := float64(len(after.latencies)), float64(after.moves)
	percentile := func(p float64) float64 { return round(1000*after.latencies[int(math.Ceil(p*steps))-1].Seconds(), 2) }
	seconds, cpu := after.at.Sub(before.at).Seconds(), (after.server.cpu - before.server.cpu).Seconds()
	return result{
		Moves: round(moves/seconds, 0), Steps: round(steps/seconds, 0), P50: percentile(0.5), P99: percentile(0.99),
		RSS: round(float64(after.server.resident)/(1<<20), 1), CPU: round(1000*cpu/moves, 3),
		serverBusy: cpu / seconds, clientBusy: (after.client.cpu - before.client.cpu).Seconds() / seconds,
	}
}
