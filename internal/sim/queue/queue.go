// Package queue runs simulations inside a server: few at a time, capped, and never in the way of a live table.
package queue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// Limits left zero take their defaults.
type Limits struct {
	// Cores is how many the machine has. Jobs use half of them.
	Cores int
	// Fights is the most that one job may play, and Time how long it may take once it has started.
	Fights int
	Time   time.Duration
	// Running jobs take turns on the cores, and Waiting ones queue behind them.
	// Small jobs and large ones each have that many places, so that a quick estimate never queues behind a long run.
	Running, Waiting int
}

// SmallJob is the most fights that a job may play and still count as small.
const SmallJob = 20_000

// ErrBusy refuses a job when the queue is full.
var ErrBusy = errors.New("the lab is busy with other runs: try again in a moment")

// ErrPanic wraps a panic in a game. Its text is for the server's log.
var ErrPanic = errors.New("a job in the lab panicked")

// Shared is the runner for everything in a process, since its cores are shared too.
var Shared = New(Limits{})

// Runner admits jobs and shares the cores among them. Any number of goroutines may use it, and it starts none.
type Runner struct {
	limits       Limits
	cores        *semaphore.Weighted
	small, large lane
}

// A lane is the queue for small jobs or for large ones. A job holds a place in admitted while it waits or runs.
type lane struct{ admitted, running *semaphore.Weighted }

func newLane(limits Limits) lane {
	return lane{
		admitted: semaphore.NewWeighted(int64(limits.Running + limits.Waiting)),
		running:  semaphore.NewWeighted(int64(limits.Running)),
	}
}

func New(given Limits) *Runner {
	limits := Limits{
		Cores:   cmp.Or(given.Cores, runtime.GOMAXPROCS(0)),
		Fights:  cmp.Or(given.Fights, 1_000_000),
		Time:    cmp.Or(given.Time, 2*time.Minute),
		Running: cmp.Or(given.Running, 4),
		Waiting: cmp.Or(given.Waiting, 12),
	}
	cores := semaphore.NewWeighted(int64(max(limits.Cores/2, 1)))
	return &Runner{limits: limits, cores: cores, small: newLane(limits), large: newLane(limits)}
}

// Job is one piece of work that is running, on one core at most. It ends when that work returns.
type Job struct {
	// Progress is told how many fights have been played so far, one call at a time. It may be nil.
	Progress func(played int)

	runner *Runner
	ctx    context.Context
	played int
	// coreSince is when the job took its core, and zero while it has none.
	coreSince time.Time
}

// Run waits for a turn and does work that plays at most so many fights, on the caller's goroutine.
// The work's context ends with the caller's, or when its time is up: that error is context.DeadlineExceeded.
// Whatever the work gives is passed on even with an error, since a simulation that is cut short gives what it has.
func Run[T any](
	ctx context.Context, r *Runner, fights int, work func(context.Context, *Job) (T, error),
) (result T, err error) {
	if fights > r.limits.Fights {
		return result, fmt.Errorf("a run here plays at most %d fights, not %d: deckhand sim has no such limit",
			r.limits.Fights, fights)
	}
	queue := r.small
	if fights > SmallJob {
		queue = r.large
	}
	admitted := queue.admitted.TryAcquire(1)
	if !admitted {
		return result, ErrBusy
	}
	defer queue.admitted.Release(1)
	if err := queue.running.Acquire(ctx, 1); err != nil {
		return result, err
	}
	defer queue.running.Release(1)

	ctx, stop := context.WithTimeout(ctx, r.limits.Time)
	defer stop()
	job := &Job{runner: r, ctx: ctx}
	if err := job.acquireCore(); err != nil {
		return result, err
	}
	defer func() {
		job.releaseCore()
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: %v", ErrPanic, p)
		}
	}()
	return work(ctx, job)
}

// Config plays fights on the job's core, yielding after every few.
func (j *Job) Config(fights int, seed uint64) sim.Config {
	return sim.Config{Fights: fights, Seed: seed, Workers: 1, Progress: func(more int) {
		j.played += more
		j.Yield()
	}}
}

// Yield lets live tables and other jobs go first. Work that does not use Config should call it every few milliseconds.
func (j *Job) Yield() {
	// Without its core, a job that is slow to report holds up nobody else.
	j.releaseCore()
	if j.Progress != nil {
		j.Progress(j.played)
	}
	runtime.Gosched()
	_ = j.acquireCore() // the work sees for itself that its context has ended
}

func (j *Job) acquireCore() error {
	err := j.runner.cores.Acquire(j.ctx, 1)
	if err == nil {
		j.coreSince = time.Now()
	}
	return err
}

func (j *Job) releaseCore() {
	if j.coreSince.IsZero() {
		return
	}
	// With a single core, jobs get half of it by sleeping for as long as they have worked.
	if j.runner.limits.Cores == 1 {
		select {
		case <-time.After(time.Since(j.coreSince)):
		case <-j.ctx.Done():
		}
	}
	j.coreSince = time.Time{}
	j.runner.cores.Release(1)
}
