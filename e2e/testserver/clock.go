package main

import (
	"sync"
	"time"
)

// A clock tells the real time, and counts the timers that are due at once. Those are the bots' moves, since the bots
// never pause, and each move sets the next one's timer before its own has finished.
type clock struct {
	changed *sync.Cond
	due     int
}

func newClock() *clock { return &clock{changed: sync.NewCond(new(sync.Mutex))} }

func (c *clock) Now() time.Time { return time.Now() }

func (c *clock) After(pause time.Duration, do func()) (stop func() bool) {
	if pause > 0 {
		return time.AfterFunc(pause, do).Stop
	}
	c.addDue(1)
	timer := time.AfterFunc(0, func() {
		defer c.addDue(-1)
		do()
	})
	return func() bool {
		stopped := timer.Stop()
		if stopped {
			c.addDue(-1)
		}
		return stopped
	}
}

func (c *clock) addDue(n int) {
	c.changed.L.Lock()
	defer c.changed.L.Unlock()
	c.due += n
	c.changed.Broadcast()
}

func (c *clock) waitUntilIdle() {
	c.changed.L.Lock()
	defer c.changed.L.Unlock()
	for c.due > 0 {
		c.changed.Wait()
	}
}
