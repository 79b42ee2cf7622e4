// Package queue runs simulations inside a server: few at a time, capped, and never in the way of a live table.
package queue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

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

// ErrPanic wraps a fault in a game. Its text is for the server's log.
var ErrPanic = errors.New("a job in the lab panicked")

// Shared is the runner for everything in a process, since its cores are shared too.
var Shared = New(Limits{})

// Runner may be used by any number of goroutines. It has none of its own.
type Runner struct {
	limits       Limits
	cores        tokens
	small, large lane
}

// tokens is a semaphore that serves its waiters in order.
type tokens chan struct{}

func (t tokens) take(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t tokens) give() { <-t }

type lane struct{ admitted, running tokens }

func New(given Limits) *Runner {
	limits := Limits{
		Cores: cmp.Or(given.Cores, runtime.GOMAXPROCS(0)), Fights: cmp.Or(given.Fights, 1_000_000), Time: cmp.Or(given.Time, 2*time.Minute),
		Running: cmp.Or(given.Running, 4), Waiting: cmp.Or(given.Waiting, 12),
	}
	newLane := func() lane { return lane{make(tokens, limits.Running+limits.Waiting), make(tokens, limits.Running)} }
	return &Runner{limits: limits, cores: make(tokens, max(limits.Cores/2, 1)), small: newLane(), large: newLane()}
}

// Job is a turn in the lab, which is worth one core. It ends with the work that it was given to.
type Job struct {
	// Progress is told how many fights have been played so far, one call at a time. It may be nil.
	Progress func(played int)

	runner *Runner
	ctx    context.Context
	played int
	// since is when the job took its core, and zero while it has none.
	since time.Time
}

// Run waits for a turn and does work that plays at most so many fights, on the caller's goroutine.
// The work's context ends with the caller's, or when its time is up: that error is context.DeadlineExceeded.
// Whatever the work gives is passed on even with an error, since a simulation that is cut short gives what it has.
func Run[T any](ctx context.Context, r *Runner, fights int, work func(context.Context, *Job) (T, error)) (result T, err error) {
	if fights > r.limits.Fights {
		return result, fmt.Errorf("a run here plays at most %d fights, not %d: deckhand sim has no such limit", r.limits.Fights, fights)
	}
	queue := r.small
	if fights > SmallJob {
		queue = r.large
	}
	select {
	case queue.admitted <- struct{}{}:
		defer queue.admitted.give()
	default:
		return result, ErrBusy
	}
	if err := queue.running.take(ctx); err != nil {
		return result, err
	}
	defer queue.running.give()

	ctx, stop := context.WithTimeout(ctx, r.limits.Time)
	defer stop()
	job := &Job{runner: r, ctx: ctx}
	if err := job.takeCore(); err != nil {
		return result, err
	}
	defer func() {
		job.giveCore()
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
	j.giveCore()
	if j.Progress != nil {
		j.Progress(j.played)
	}
	runtime.Gosched()
	_ = j.takeCore() // the work sees for itself that its context has ended
}

func (j *Job) takeCore() error {
	err := j.runner.cores.take(j.ctx)
	if err == nil {
		j.since = time.Now()
	}
	return err
}

func (j *Job) giveCore() {
	if j.since.IsZero() {
		return
	}
	// Half of a single core is half of its time.
	if j.runner.limits.Cores == 1 {
		select {
		case <-time.After(time.Since(j.since)):
		case <-j.ctx.Done():
		}
	}
	j.since = time.Time{}
	j.runner.cores.give()
}
