package table

import "time"

const (
	// stepsAtOnce is enough to share a flush to disk while as many more are being made.
	stepsAtOnce = 192
	// gatePatience keeps steps that hang on a database from delaying the news of that for other tables.
	gatePatience = time.Second
)

// A gate has an overloaded server's tables wait before their steps, when they hold nothing, instead of in the middle,
// when each holds a copy of its game and an update for every seat.
type gate chan struct{}

// enter waits for a turn, though not for ever.
func (g gate) enter() (admitted bool) {
	select {
	case g <- struct{}{}:
		return true
	default:
	}
	late := time.NewTimer(gatePatience)
	defer late.Stop()
	select {
	case g <- struct{}{}:
		return true
	case <-late.C:
		return false
	}
}

func (g gate) leave() { <-g }
