package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	insertTable   = `INSERT INTO tables (id, owner, game, mode, room) VALUES (?, ?, ?, ?, ?)`
	updateRoom    = `UPDATE tables SET room = ? WHERE id = ?`
	insertStep    = `INSERT INTO steps (table_id, number, at, ask, first_entry, last_entry, entries) VALUES (?, ?, ?, ?, ?, ?, ?)`
	insertState   = `INSERT INTO states (table_id, version, step, landmark, content_ids, body) VALUES (?, ?, ?, ?, ?, ?)`
	deleteState   = `DELETE FROM states WHERE table_id = ? AND version = ? AND NOT landmark`
	insertContent = `INSERT INTO content (table_id, id, body) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`

	maxBatch = 512
)

type statement struct {
	query string
	args  []any
}

// A job is one step's statements, encoded by its table so that the writer does nothing but write.
type job struct {
	statements []statement
	done       chan error
}

func (j *job) add(query string, args ...any) {
	j.statements = append(j.statements, statement{query, args})
}

func (s *SQLite) Commit(step *Step) error {
	j, err := newJob(step)
	if err != nil {
		return err
	}
	select {
	case s.writer.jobs <- j:
		return <-j.done
	case <-s.writer.stopped:
		return ErrClosed
	}
}

func newJob(step *Step) (*job, error) {
	j := &job{done: make(chan error, 1)}
	var ask, entries any
	if step.Ask != "" {
		ask = step.Ask
	}
	if len(step.Entries) > 0 {
		var err error
		if entries, err = pack(step.Entries); err != nil {
			return nil, err
		}
	}
	j.add(insertStep, step.Table, step.Number, step.At, ask, step.LastEntry-int64(len(step.Entries))+1, step.LastEntry, entries)
	if h := step.Header; h != nil {
		j.add(insertTable, step.Table, h.Owner, h.Game, h.Mode, step.Room)
	} else if step.Room != nil {
		j.add(updateRoom, step.Room, step.Table)
	}
	if game := step.Game; game != nil {
		ids, err := json.Marshal(slices.Collect(maps.Keys(game.Saved.Content)))
		if err != nil {
			return nil, err
		}
		if game.Version > KeptStates {
			j.add(deleteState, step.Table, game.Version-KeptStates)
		}
		j.add(insertState, step.Table, game.Version, step.Number, game.Landmark, string(ids), []byte(game.Saved.State))
		for _, id := range game.NewContent {
			j.add(insertContent, step.Table, id, []byte(game.Saved.Content[id]))
		}
	}
	return j, nil
}

// The writer commits the waiting steps of all tables together, so that they share one flush to disk.
type writer struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	jobs     chan *job
	stopped  chan struct{}
	stop     func()
}

func startWriter(db *sql.DB) (*writer, error) {
	w := &writer{db: db, prepared: map[string]*sql.Stmt{}, jobs: make(chan *job), stopped: make(chan struct{})}
	for _, query := range []string{insertTable, updateRoom, insertStep, insertState, deleteState, insertContent} {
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

func (w *writer) gather(first *job) []*job {
	batch := []*job{first}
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
	err := w.commit(batch...)
	// One table's fault must not fail the others. A locked file would fail each in turn, after a long wait.
	separately := err != nil && len(batch) > 1 && primaryCode(err) != sqlite3.SQLITE_BUSY
	for _, j := range batch {
		if separately {
			err = w.commit(j)
		}
		j.done <- err
	}
}

func (w *writer) commit(batch ...*job) error {
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after Commit
	for _, j := range batch {
		for _, s := range j.statements {
			if _, err := tx.Stmt(w.prepared[s.query]).Exec(s.args...); err != nil {
				if s.query == insertStep && primaryCode(err) == sqlite3.SQLITE_CONSTRAINT {
					return ErrConflict
				}
				return err
			}
		}
	}
	return tx.Commit()
}

func primaryCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}
