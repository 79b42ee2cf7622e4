package table

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// maxStepsAtOnce is enough to share one flush to disk while as many more steps are being made.
	maxStepsAtOnce = 192
	// stepLimiterTimeout keeps steps that hang on the database from delaying every other table's news of that.
	stepLimiterTimeout = time.Second
)

// A stepLimiter bounds the memory of an overloaded server. Tables wait before their steps, when they hold nothing,
// and not in the middle, when each holds a copy of its game and an update for every seat.
type stepLimiter struct{ slots *semaphore.Weighted }

func newStepLimiter() stepLimiter { return stepLimiter{semaphore.NewWeighted(maxStepsAtOnce)} }

// acquire waits for a slot. It gives false after the timeout, and the step then goes ahead without one.
func (l stepLimiter) acquire() bool {
	if l.slots.TryAcquire(1) {
		return true
	}
	ctx, cancel := context.WithTimeout(context.Background(), stepLimiterTimeout)
	defer cancel()
	return l.slots.Acquire(ctx, 1) == nil
}

func (l stepLimiter) release() { l.slots.Release(1) }
