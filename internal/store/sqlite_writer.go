package store

import (
	"database/sql"
	"runtime"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// targetBatch is the size at which the writer stops waiting for more jobs.
	// Committing then lets other tables prepare their steps during the flush.
	targetBatch = 64
	maxBatch    = 512
)

// A writer commits the waiting steps of all tables together, so that they share one flush to disk (group commit).
type writer struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	jobs     chan *job
	stopped  chan struct{}
	stop     func()
}

func startWriter(db *sql.DB) (*writer, error) {
	w := &writer{db: db, prepared: map[string]*sql.Stmt{}, jobs: make(chan *job), stopped: make(chan struct{})}
	frequent := []string{
		insertHead, updateHead, insertTable, updateRoom, insertStep, insertTopic, insertState, deleteState, insertContent,
	}
	for _, query := range frequent {
		stmt, err := db.Prepare(query)
		if err != nil {
			return nil, err
		}
		w.prepared[query] = stmt
	}
	var running sync.WaitGroup
	running.Go(w.run)
	w.stop = sync.OnceFunc(func() {
		close(w.stopped)
		running.Wait()
	})
	return w, nil
}

// submit hands a job to the writer, and waits until it is committed or has failed.
func (w *writer) submit(j *job) error {
	j.done = make(chan error, 1)
	select {
	case w.jobs <- j:
		return explainSQLite(<-j.done)
	case <-w.stopped:
		return ErrClosed
	}
}

func (w *writer) run() {
	for {
		select {
		case first := <-w.jobs:
			w.commitAndReply(w.gather(first))
		case <-w.stopped:
			return
		}
	}
}

// gather makes a batch. A flush costs as much as several steps, so it lets goroutines that are ready to run add
// their jobs first. On an idle server there are none, and the first job does not wait.
func (w *writer) gather(first *job) []*job {
	batch := w.appendWaiting([]*job{first})
	for before := 0; len(batch) > before && len(batch) < targetBatch; {
		before = len(batch)
		batch = w.appendReady(batch)
	}
	return batch
}

// appendReady takes jobs until every runnable goroutine has had a turn, or the batch reaches targetBatch.
// A second goroutine yields to detect that. If the writer itself yielded, it would resume only when every step was
// waiting for it, and the other cores would be idle during its commit.
func (w *writer) appendReady(batch []*job) []*job {
	yielded := make(chan struct{})
	go func() {
		runtime.Gosched()
		close(yielded)
	}()
	for len(batch) < targetBatch {
		select {
		case j := <-w.jobs:
			batch = append(batch, j)
		case <-yielded:
			return batch
		}
	}
	return batch
}

// appendWaiting takes the jobs that have been submitted already, without blocking.
func (w *writer) appendWaiting(batch []*job) []*job {
	for len(batch) < maxBatch {
		select {
		case j := <-w.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

// commitAndReply commits a batch, and sends each job its result.
func (w *writer) commitAndReply(batch []*job) {
	conflicts, err := w.commit(batch)
	// One table's fault must not fail the others. A locked file would fail each in turn, after a long wait.
	separately := err != nil && len(batch) > 1 && primaryCode(err) != sqlite3.SQLITE_BUSY
	for i, j := range batch {
		switch {
		case separately:
			w.commitAndReply(batch[i : i+1])
		case err == nil && conflicts[j]:
			j.done <- ErrConflict
		default:
			j.done <- err
		}
	}
}

// commit writes a batch in one transaction. It skips and reports the jobs whose step conflicts with a stored one.
func (w *writer) commit(batch []*job) (conflicts map[*job]bool, err error) {
	tx, err := w.db.Begin()
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // After Commit this does nothing.
	conflicts = map[*job]bool{}
	prepared := map[string]*sql.Stmt{}
	for _, j := range batch {
		for _, s := range j.statements {
			err := w.exec(tx, prepared, s)
			if err != nil && s.query == insertStep && primaryCode(err) == sqlite3.SQLITE_CONSTRAINT {
				conflicts[j] = true
				break
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return conflicts, tx.Commit()
}

// exec uses a prepared statement for what most steps do. It binds each to the transaction once.
func (w *writer) exec(tx *sql.Tx, bound map[string]*sql.Stmt, s statement) (err error) {
	stmt := bound[s.query]
	if stmt == nil && w.prepared[s.query] != nil {
		stmt = tx.Stmt(w.prepared[s.query])
		bound[s.query] = stmt
	}
	if stmt != nil {
		_, err = stmt.Exec(s.args...)
	} else {
		_, err = tx.Exec(s.query, s.args...)
	}
	return err
}
