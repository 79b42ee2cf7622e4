package server

import "time"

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
	next := job{work: work, done: make(chan struct{})}
	select {
	case idleWorkers <- next:
	default:
		go runWorker(next)
	}
	<-next.done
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
