package queue

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/sim"
)

// endless works a millisecond at a time until it is stopped, and counts them.
func endless(ctx context.Context, job *Job) (worked int, err error) {
	for ; ctx.Err() == nil; worked++ {
		time.Sleep(time.Millisecond)
		job.Yield()
	}
	return worked, ctx.Err()
}

func instant(context.Context, *Job) (bool, error) { return true, nil }

func TestJobsShareHalfTheCoresUntilTheirTimeIsUp(t *testing.T) {
	for cores, want := range map[int]int{1: 500, 2: 1000, 3: 1000, 4: 2000} {
		synctest.Test(t, func(t *testing.T) {
			r := New(Limits{Cores: cores, Time: time.Second})
			worked := make([]int, 4)
			var jobs sync.WaitGroup
			for i := range worked {
				jobs.Go(func() {
					var err error
					worked[i], err = Run(t.Context(), r, 1, endless)
					if !errors.Is(err, context.DeadlineExceeded) {
						t.Errorf("an endless job ended with %v", err)
					}
				})
			}
			jobs.Wait()
			for _, ms := range worked {
				if fair := want / len(worked); ms < fair-5 || ms > fair+5 {
					t.Errorf("on %d cores the jobs worked %v ms, want about %d each", cores, worked, fair)
				}
			}
		})
	}
}

func TestAFullQueueRefusesAndCancellingEmptiesIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := New(Limits{Cores: 2, Running: 2, Waiting: 1})
		ctx, cancel := context.WithCancel(t.Context())
		var jobs sync.WaitGroup
		for range 3 {
			jobs.Go(func() {
				if _, err := Run(ctx, r, SmallJob+1, endless); !errors.Is(err, context.Canceled) {
					t.Errorf("a cancelled job ended with %v", err)
				}
			})
		}
		synctest.Wait()
		if _, err := Run(ctx, r, SmallJob+1, instant); !errors.Is(err, ErrBusy) {
			t.Errorf("a fourth large job got %v", err)
		}
		began := time.Now()
		if ran, err := Run(ctx, r, SmallJob, instant); !ran || time.Since(began) > 2*time.Millisecond {
			t.Errorf("a small job waited %v behind large ones: %v", time.Since(began), err)
		}
		cancel()
		jobs.Wait()
		allFree := r.cores.TryAcquire(1) && r.large.admitted.TryAcquire(3) && r.large.running.TryAcquire(2)
		if !allFree {
			t.Error("some places are still held")
		}
	})
}

func TestRefusalsAndPanicsLeaveTheRunnerUsable(t *testing.T) {
	r := New(Limits{Cores: 2, Fights: 10, Running: 1})
	ran, err := Run(t.Context(), r, 11, instant)
	if ran || err == nil || !strings.Contains(err.Error(), "at most 10 fights") {
		t.Errorf("too many fights got %v", err)
	}
	panicking := func(context.Context, *Job) (bool, error) { panic("no cards") }
	if _, err := Run(t.Context(), r, 1, panicking); !errors.Is(err, ErrPanic) {
		t.Errorf("a panic got %v", err)
	}
	if ran, err := Run(t.Context(), r, 10, instant); !ran {
		t.Errorf("the next job got %v", err)
	}
}

func TestAJobPlaysTheSameFightsAsTheSimulator(t *testing.T) {
	rules, err := pack.Builtin(games.All[0])
	if err != nil {
		t.Fatal(err)
	}
	arena, err := sim.NewArena(rules, sim.Lineup{Party: []string{"warrior"}, Foes: []string{"6x2"}})
	if err != nil {
		t.Fatal(err)
	}
	const fights = 200
	reported := 0
	got, err := Run(t.Context(), Shared, fights, func(ctx context.Context, job *Job) (sim.Result, error) {
		job.Progress = func(played int) { reported = played }
		return arena.Run(ctx, job.Config(fights, 7))
	})
	want, _ := arena.Run(t.Context(), sim.Config{Fights: fights, Seed: 7})
	got.Seconds = want.Seconds
	if err != nil || reported != fights || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v after %d fights (%v), want %+v", got, reported, err, want)
	}
}
