package server

import (
	"runtime"
	"time"
)

// Handling an ask makes a goroutine's stack grow. A reader that did the work itself would hold a large stack while
// idle, and thousands of readers are idle at once. So readers hand their work to a pool of workers.

// workerIdleTimeout is how long a worker waits for another job before it ends.
const workerIdleTimeout = 100 * time.Millisecond

type job struct {
	work func()
	done chan struct{}
}

// idleWorkers takes a job only when a worker is waiting for one.
var idleWorkers = make(chan job)

// onWorker runs work on an idle worker, or else on a new one, and waits for it.
func onWorker(work func()) {
	yieldToWorkInProgress()
	next := job{work: work, done: make(chan struct{})}
	select {
	case idleWorkers <- next:
	default:
		go runWorker(next)
	}
	<-next.done
}

// maxYielding is how many new jobs can be in the scheduler's queue at once.
const maxYielding = 8

var yielding = make(chan struct{}, maxYielding)

// yieldToWorkInProgress lets every goroutine that is ready run first. When the cores are full, as they can be during a
// garbage collection, new asks then wait here in order. Otherwise they would fill the scheduler's queue, and a move
// would wait behind them all again for its commit, and again to be sent.
func yieldToWorkInProgress() {
	yielding <- struct{}{}
	runtime.Gosched()
	<-yielding
}

func runWorker(next job) {
	idle := time.NewTimer(workerIdleTimeout)
	for {
		next.work()
		close(next.done)
		idle.Reset(workerIdleTimeout)
		select {
		case next = <-idleWorkers:
		case <-idle.C:
			return
		}
	}
}
