package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/bot"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

const (
	MaxFights  = 1_000_000_000
	MaxWorkers = 256
	// batch is how many quick fights a worker takes at a time.
	batch = 64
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

func (c *Config) slow() bool { return c.HeroBot != bot.Quick || c.FoeBot != bot.Quick }

// check fills in the defaults.
func (c *Config) check() error {
	c.HeroBot, c.FoeBot = cmp.Or(c.HeroBot, bot.Quick), cmp.Or(c.FoeBot, bot.Quick)
	switch c.Workers = cmp.Or(c.Workers, min(runtime.GOMAXPROCS(0), MaxWorkers)); {
	case c.Fights < 1 || c.Fights > MaxFights:
		return fmt.Errorf("the number of fights must be from 1 to %d, not %d", MaxFights, c.Fights)
	case c.Workers < 1 || c.Workers > MaxWorkers:
		return fmt.Errorf("the number of workers must be from 1 to %d, not %d", MaxWorkers, c.Workers)
	}
	_, heroes := bot.ParseStrength(string(c.HeroBot))
	_, foes := bot.ParseStrength(string(c.FoeBot))
	return cmp.Or(heroes, foes)
}

// Run plays the fights. When the context ends it gives those done so far, marked Interrupted, and the context's error.
func (a *Arena) Run(ctx context.Context, config Config) (Result, error) {
	if err := config.check(); err != nil {
		return Result{}, err
	}
	var (
		began   = time.Now()
		claimed atomic.Int64
		workers sync.WaitGroup
		mu      sync.Mutex
		total   tally
		failure error
	)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	progress := func(more int) {
		if config.Progress != nil {
			mu.Lock()
			defer mu.Unlock()
			config.Progress(more)
		}
	}
	for range min(config.Workers, config.Fights) {
		workers.Go(func() {
			own, err := newPlayer(a, config).work(ctx, &claimed, progress)
			mu.Lock()
			defer mu.Unlock()
			if total.merge(&own); err != nil && failure == nil {
				failure = err
				stop()
			}
		})
	}
	workers.Wait()
	result := total.result(a.roster, config)
	result.LeftOut = a.start.LeftOut()
	result.Seconds = time.Since(began).Seconds()
	return result, failure
}

// work plays fights until all are claimed. A fault in a game is an error, since no caller can recover from this goroutine.
func (p *player) work(ctx context.Context, claimed *atomic.Int64, progress func(int)) (own tally, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the simulation failed: %v", fault)
		}
	}()
	size := batch
	if p.config.slow() {
		size = 1
	}
	for {
		end := int(claimed.Add(int64(size)))
		first, last := end-size+1, min(end, p.config.Fights)
		if first > last {
			return own, nil
		}
		if err := ctx.Err(); err != nil {
			return own, err
		}
		for number := first; number <= last; number++ {
			f, err := p.play(ctx, number)
			if err != nil {
				return own, err
			}
			own.add(f, p.shares)
		}
		progress(last - first + 1)
	}
}

// Replay is one fight with its log, in which nothing is kept secret.
type Replay struct {
	Fight   int            `json:"fight"`
	Outcome Outcome        `json:"outcome"`
	Rounds  int            `json:"rounds"`
	Events  []engine.Event `json:"events"`
}

// Replay plays one fight of a run again. Fights count from 1, and Result.Worst names one.
func (a *Arena) Replay(ctx context.Context, config Config, number int) (Replay, error) {
	if err := config.check(); err != nil {
		return Replay{}, err
	}
	if number < 1 || number > config.Fights {
		return Replay{}, fmt.Errorf("there is no fight %d: they run from 1 to %d", number, config.Fights)
	}
	everyone := engine.Viewer{Watches: []engine.ID{engine.GM, engine.Nobody}}
	for _, m := range a.roster {
		everyone.Watches = append(everyone.Watches, m.ID)
	}
	p, replay := newPlayer(a, config), Replay{Fight: number}
	p.env.OnEvent = func(event engine.Event) {
		if seen, ok := event.For(everyone); ok {
			replay.Events = append(replay.Events, seen)
		}
	}
	f, err := p.play(ctx, number)
	replay.Outcome, replay.Rounds = f.outcome, f.rounds
	return replay, err
}
