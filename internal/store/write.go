package store

import (
	"database/sql"
	"errors"
	"runtime"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// fairBatch is enough steps that waiting for more is not worth it. It leaves room for others to be made meanwhile.
	fairBatch = 64
	maxBatch  = 512
)

// SQLite's one writer commits the waiting steps of all tables together, so that they share one flush to disk.
type writer struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	jobs     chan *job
	stopped  chan struct{}
	stop     func()
}

func startWriter(db *sql.DB) (*writer, error) {
	w := &writer{db: db, prepared: map[string]*sql.Stmt{}, jobs: make(chan *job), stopped: make(chan struct{})}
	for _, query := range []string{insertHead, updateHead, insertTable, updateRoom, insertStep, insertTopic, insertState, deleteState, insertContent} {
		var err error
		if w.prepared[query], err = db.Prepare(query); err != nil {
			return nil, err
		}
	}
	var running sync.WaitGroup
	running.Go(w.run)
	w.stop = sync.OnceFunc(func() {
		close(w.stopped)
		running.Wait()
	})
	return w, nil
}

func (w *writer) do(j *job) error {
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
			w.settle(w.gather(first))
		case <-w.stopped:
			return
		}
	}
}

// gather lets the steps that are ready to run catch up, since each flush costs as much as several. An idle server has none.
func (w *writer) gather(first *job) []*job {
	batch := w.appendWaiting([]*job{first})
	for before := 0; len(batch) > before && len(batch) < fairBatch; {
		before = len(batch)
		batch = w.appendReady(batch)
	}
	return batch
}

// appendReady takes jobs until all that were ready to run have had a turn, or the batch is fair.
// If the writer itself yielded, it would come back only when every step was waiting for it, and then work alone.
func (w *writer) appendReady(batch []*job) []*job {
	turned := make(chan struct{})
	go func() {
		runtime.Gosched()
		close(turned)
	}()
	for len(batch) < fairBatch {
		select {
		case j := <-w.jobs:
			batch = append(batch, j)
		case <-turned:
			return batch
		}
	}
	return batch
}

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

func (w *writer) settle(batch []*job) {
	lost, err := w.commit(batch)
	// One table's fault must not fail the others. A locked file would fail each in turn, after a long wait.
	separately := err != nil && len(batch) > 1 && primaryCode(err) != sqlite3.SQLITE_BUSY
	for i, j := range batch {
		switch {
		case separately:
			w.settle(batch[i : i+1])
		case err == nil && lost[j]:
			j.done <- ErrConflict
		default:
			j.done <- err
		}
	}
}

// commit writes a batch but for the jobs that have lost a race.
func (w *writer) commit(batch []*job) (lost map[*job]bool, err error) {
	tx, err := w.db.Begin()
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	lost = map[*job]bool{}
	prepared := map[string]*sql.Stmt{}
	for _, j := range batch {
		for _, s := range j.statements {
			err := w.exec(tx, prepared, s)
			if err != nil && s.query == insertStep && primaryCode(err) == sqlite3.SQLITE_CONSTRAINT {
				lost[j] = true
				break
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return lost, tx.Commit()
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

func primaryCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}
