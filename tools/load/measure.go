package main

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/load"
)

const (
	warmUp   = 2 * time.Second
	patience = 15 * time.Second
	// openers is how many tables are set up at once.
	openers = 8
)

// A result has the peer's keys. Commands also counts those that the peer has no move for, which are timed too.
type result struct {
	Moves    float64 `json:"moves_per_s"`
	P50      float64 `json:"p50_ms"`
	P99      float64 `json:"p99_ms"`
	RSS      float64 `json:"server_rss_mib"`
	CPU      float64 `json:"server_cpu_ms_per_move"`
	Commands float64 `json:"commands_per_s"`

	serverBusy, clientBusy float64
}

// A tally is what has been played in a stretch of time.
type tally struct {
	moves     int
	latencies []time.Duration
}

// A match is all the tables at play.
type match struct {
	over atomic.Bool

	mu    sync.Mutex
	tally tally
}

// play keeps a table to its pace. A command that is no move takes no turn of that.
func (m *match) play(ctx context.Context, table *load.Table, delay, pace time.Duration) error {
	time.Sleep(delay)
	for due := time.Now(); !m.over.Load(); {
		played, err := table.Play(ctx)
		if err != nil {
			return err
		}
		m.count(played)
		if played.Move && pace > 0 && !m.over.Load() {
			wait := max(time.Until(due.Add(pace)), 0)
			due = time.Now().Add(wait)
			time.Sleep(wait)
		}
	}
	return nil
}

func (m *match) count(played load.Played) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tally.latencies = append(m.tally.latencies, played.Took)
	if played.Move {
		m.tally.moves++
	}
}

// A snapshot has what was played since the last one.
type snapshot struct {
	tally
	at             time.Time
	server, client usage
}

func (m *match) snapshotAfter(ctx context.Context, wait time.Duration, s *server) (snapshot, error) {
	select {
	case <-time.After(wait):
	case <-ctx.Done():
		return snapshot{}, context.Cause(ctx)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	server, serverErr := usageOf(s.cmd.Process.Pid)
	client, clientErr := usageOf(os.Getpid())
	taken := snapshot{m.tally, time.Now(), server, client}
	m.tally = tally{}
	s.toggleProfile()
	return taken, errors.Join(serverErr, clientErr)
}

// openTable also starts the first fight, since the peer's tables are made in one.
func openTable(ctx context.Context, base string) (*load.Table, error) {
	table, err := load.Open(base)
	ctx, cancel := context.WithTimeoutCause(ctx, patience, errors.New("it was never answered"))
	defer cancel()
	for played := (load.Played{}); err == nil && played.Command.Verb != engine.VerbFight; {
		played, err = table.Play(ctx)
	}
	return table, err
}

func openTables(ctx context.Context, base string, n int) ([]*load.Table, error) {
	tables := make([]*load.Table, n)
	opening, ctx := errgroup.WithContext(ctx)
	opening.SetLimit(openers)
	for i := range tables {
		opening.Go(func() (err error) {
			if err = ctx.Err(); err == nil {
				tables[i], err = openTable(ctx, base)
			}
			return err
		})
	}
	return tables, opening.Wait()
}

func measure(ctx context.Context, s *server, o options) (result, error) {
	tables, err := openTables(ctx, s.base, o.tables)
	if err != nil {
		return result{}, err
	}
	lead := max(warmUp, o.pace)
	ctx, cancel := context.WithTimeoutCause(ctx, lead+o.length+o.pace+patience, errors.New("it was never answered"))
	defer cancel()
	var m match
	playing, ctx := errgroup.WithContext(ctx)
	for i, table := range tables {
		playing.Go(func() error { return m.play(ctx, table, o.pace*time.Duration(i)/time.Duration(o.tables), o.pace) })
	}
	var before, after snapshot
	playing.Go(func() (err error) {
		defer m.over.Store(true)
		if before, err = m.snapshotAfter(ctx, lead, s); err == nil {
			after, err = m.snapshotAfter(ctx, o.length, s)
		}
		return err
	})
	if err := playing.Wait(); err != nil {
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
	commands, moves := float64(len(after.latencies)), float64(after.moves)
	percentile := func(p float64) float64 { return round(1000*after.latencies[int(math.Ceil(p*commands))-1].Seconds(), 2) }
	seconds, cpu := after.at.Sub(before.at).Seconds(), (after.server.cpu - before.server.cpu).Seconds()
	return result{
		Moves: round(moves/seconds, 0), Commands: round(commands/seconds, 0), P50: percentile(0.5), P99: percentile(0.99),
		RSS: round(float64(after.server.resident)/(1<<20), 1), CPU: round(1000*cpu/moves, 3),
		serverBusy: cpu / seconds, clientBusy: (after.client.cpu - before.client.cpu).Seconds() / seconds,
	}
}
