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
	insertStep    = `INSERT INTO steps (table_id, number, at, ask, first_entry, last_entry, undone, words, entries) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`
	insertTopic   = `INSERT INTO topics (table_id, topic, seq, number, lasting) VALUES (?, ?, ?, ?, ?)`
	insertState   = `INSERT INTO states (table_id, version, landmark, mark, content_ids, body) VALUES (?, ?, ?, ?, ?, ?)`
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
	j := &job{}
	if err := j.addStep(step); err != nil {
		return err
	}
	return s.writer.do(j)
}

func (j *job) addStep(step *Step) error {
	if err := j.addLog(step); err != nil {
		return err
	}
	if h := step.Header; h != nil {
		j.add(insertTable, step.Table, h.Owner, h.Game, h.Mode, step.Room)
	} else if step.Room != nil {
		j.add(updateRoom, step.Room, step.Table)
	}
	for _, page := range step.Pages {
		if page.Body == nil {
			j.add(`DELETE FROM pages WHERE table_id = ? AND id = ?`, step.Table, page.ID)
		} else {
			j.add(`INSERT INTO pages (table_id, id, body) VALUES (?, ?, ?) ON CONFLICT (table_id, id) DO UPDATE SET body = excluded.body`, step.Table, page.ID, page.Body)
		}
	}
	if step.Game == nil {
		return nil
	}
	return j.addGame(step.Table, step.Game, step.Undo)
}

func (j *job) addLog(step *Step) error {
	var ask, words, entries any
	if step.Ask != "" {
		ask = step.Ask
	}
	if len(step.Entries) > 0 {
		var err error
		if entries, err = pack(step.Entries); err != nil {
			return err
		}
		words = vocabulary(step.Entries)
	}
	if undo := step.Undo; undo != nil {
		// The first step may start with a lasting divider.
		j.add(`UPDATE steps SET undone = 1
			WHERE table_id = ?1 AND first_entry >= ?2 - 1 AND last_entry >= ?2 AND entries IS NOT NULL AND NOT undone`, step.Table, undo.Entry)
		j.add(`DELETE FROM topics WHERE table_id = ? AND seq >= ? AND NOT lasting`, step.Table, undo.Entry)
	}
	first := step.LastEntry - int64(len(step.Entries)) + 1
	j.add(insertStep, step.Table, step.Number, step.At, ask, first, step.LastEntry, step.Undone, words, entries)
	for i, entry := range step.Entries {
		for _, topic := range entry.topics() {
			if entry.Lasting || !step.Undone {
				j.add(insertTopic, step.Table, int(topic), first+int64(i), step.Number, entry.Lasting)
			}
		}
	}
	return nil
}

func (j *job) addGame(table string, game *Game, undo *Undo) error {
	ids, err := json.Marshal(slices.Collect(maps.Keys(game.Saved.Content)))
	if err != nil {
		return err
	}
	mark, err := json.Marshal(game.Mark)
	if err != nil {
		return err
	}
	expired := game.Version - KeptStates
	if undo != nil {
		j.add(`DELETE FROM states WHERE table_id = ? AND version BETWEEN ? AND ?`, table, undo.Version, expired)
		j.add(`UPDATE states SET mark = NULL, landmark = 0 WHERE table_id = ? AND version >= ? AND mark IS NOT NULL`, table, undo.Version)
	}
	if expired > 0 {
		j.add(deleteState, table, expired)
	}
	j.add(insertState, table, game.Version, len(game.Landmark) > 0, mark, string(ids), []byte(game.Saved.State))
	for _, id := range game.NewContent {
		j.add(insertContent, table, id, []byte(game.Saved.Content[id]))
	}
	return nil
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
	for _, query := range []string{insertTable, updateRoom, insertStep, insertTopic, insertState, deleteState, insertContent} {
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
		return <-j.done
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
			if err := w.exec(tx, s); err != nil {
				if s.query == insertStep && primaryCode(err) == sqlite3.SQLITE_CONSTRAINT {
					return ErrConflict
				}
				return err
			}
		}
	}
	return tx.Commit()
}

// exec uses a prepared statement for what most steps do.
func (w *writer) exec(tx *sql.Tx, s statement) (err error) {
	if prepared := w.prepared[s.query]; prepared != nil {
		_, err = tx.Stmt(prepared).Exec(s.args...)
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
