package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/deckhand-rpg/deckhand/internal/bot"
)

const (
	MaxFights  = 1_000_000_000
	MaxWorkers = 256
	// batchSize is how many quick fights a worker takes at a time.
	batchSize = 64
)

// Config says how an Arena's fights are played. Neither Workers nor Progress changes a result.
type Config struct {
	Fights int    `json:"fights"`
	Seed   uint64 `json:"seed"`
	// HeroBot and FoeBot are quick unless given.
	HeroBot bot.Strength `json:"hero_bot,omitempty"`
	FoeBot  bot.Strength `json:"foe_bot,omitempty"`
	// Workers is one for each core unless given.
	Workers int `json:"-"`
	// Progress is told of each further number of fights done, by one goroutine at a time. It may be nil.
	Progress func(more int) `json:"-"`
}

func (c *Config) hasSlowBot() bool { return c.HeroBot != bot.Quick || c.FoeBot != bot.Quick }

// normalize fills in the defaults, and refuses what is out of bounds.
func (c *Config) normalize() error {
	c.HeroBot = cmp.Or(c.HeroBot, bot.Quick)
	c.FoeBot = cmp.Or(c.FoeBot, bot.Quick)
	c.Workers = cmp.Or(c.Workers, min(runtime.GOMAXPROCS(0), MaxWorkers))
	switch {
	case c.Fights < 1 || c.Fights > MaxFights:
		return fmt.Errorf("the number of fights must be from 1 to %d, not %d", MaxFights, c.Fights)
	case c.Workers < 1 || c.Workers > MaxWorkers:
		return fmt.Errorf("the number of workers must be from 1 to %d, not %d", MaxWorkers, c.Workers)
	}
	_, heroErr := bot.ParseStrength(string(c.HeroBot))
	_, foeErr := bot.ParseStrength(string(c.FoeBot))
	return cmp.Or(heroErr, foeErr)
}

// Run plays the fights. When the context ends it gives those done so far, marked Interrupted, and the context's error.
func (a *Arena) Run(ctx context.Context, config Config) (Result, error) {
	if err := config.normalize(); err != nil {
		return Result{}, err
	}
	began := time.Now()
	shared := &sharedRun{arena: a, config: config}
	workers, ctx := errgroup.WithContext(ctx)
	for range min(config.Workers, config.Fights) {
		workers.Go(func() error { return shared.work(ctx) })
	}
	err := workers.Wait()
	result := shared.totals.result(a.roster, config)
	result.LeftOut = a.start.LeftOut()
	result.Seconds = time.Since(began).Seconds()
	return result, err
}

// A sharedRun is what the workers of one run have in common.
type sharedRun struct {
	arena  *Arena
	config Config
	// claimed is the number of the last fight that a worker has taken.
	claimed atomic.Int64

	// mu guards totals, and keeps calls of config.Progress apart.
	mu     sync.Mutex
	totals totals
}

// work plays fights until all are claimed. A panic in a game becomes an error, since no caller could recover from it.
func (s *sharedRun) work(ctx context.Context) (err error) {
	var own totals
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the simulation failed: %v", cause)
		}
		s.merge(&own)
	}()
	r := newRunner(s.arena, s.config)
	for {
		first, last := s.claimFights()
		if first > last {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		for number := first; number <= last; number++ {
			fight, err := r.playFight(ctx, number)
			if err != nil {
				return err
			}
			own.add(fight, r.fighters)
		}
		s.reportProgress(last - first + 1)
	}
}

// claimFights takes the next few numbers. There are none left if first is after last.
func (s *sharedRun) claimFights() (first, last int) {
	size := batchSize
	if s.config.hasSlowBot() {
		size = 1
	}
	end := int(s.claimed.Add(int64(size)))
	return end - size + 1, min(end, s.config.Fights)
}

func (s *sharedRun) reportProgress(more int) {
	if s.config.Progress == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.config.Progress(more)
}

func (s *sharedRun) merge(own *totals) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.totals.merge(own)
}
