package store

import (
	"context"
	"database/sql"
	"errors"
	"iter"
	"log/slog"
	"slices"
	"sync"
	"time"
)

const (
	// importBatch is how many statements of an import are committed at once, so that live tables get their turn.
	importBatch = 2000
	// importCleanupInterval is far longer than the time between two commits of an import that is still running.
	importCleanupInterval = 5 * time.Minute
)

func (d *database) Import(steps iter.Seq2[*Step, error]) error {
	var table string
	current := &job{}
	jobs := []*job{current}
	for step, err := range steps {
		if err != nil {
			return err
		}
		if len(current.statements) >= importBatch {
			current = &job{}
			jobs = append(jobs, current)
		}
		if err := current.addStep(step); err != nil {
			return err
		}
		table = step.Table
	}
	for _, j := range jobs {
		if err := d.run(j); err != nil {
			return errors.Join(err, d.Delete(table))
		}
	}
	return nil
}

// An unfinishedImport has stored its steps up to latestStep, but not the last one, which creates the table.
// Either it is still running, perhaps in another process, or its process was killed.
type unfinishedImport struct {
	table      string
	latestStep int64
}

// startImportCleanup deletes, at each interval, the rows of the imports that made no progress during it.
func (d *database) startImportCleanup(interval time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() {
		var seen []unfinishedImport
		for {
			select {
			case <-time.After(interval):
			case <-ctx.Done():
				return
			}
			var err error
			seen, err = d.deleteStalledImports(ctx, seen)
			if err != nil && ctx.Err() == nil {
				slog.Warn("cannot clean up after interrupted imports", "error", err)
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// deleteStalledImports deletes the imports that are still where the previous call saw them, and gives what it sees.
func (d *database) deleteStalledImports(ctx context.Context, previous []unfinishedImport) ([]unfinishedImport, error) {
	current, err := collect(ctx, d.reader, func(rows *sql.Rows, u *unfinishedImport) error {
		return rows.Scan(&u.table, &u.latestStep)
	}, `SELECT table_id, number FROM heads WHERE NOT EXISTS (SELECT 1 FROM tables WHERE id = table_id)`)
	for _, unfinished := range current {
		if slices.Contains(previous, unfinished) {
			err = errors.Join(err, d.deleteImport(unfinished))
		}
	}
	return current, err
}

// deleteImport deletes nothing if the import has stored another step meanwhile.
// Once its head is deleted, an import that resumes fails with ErrConflict, so no table is made with parts missing.
func (d *database) deleteImport(unfinished unfinishedImport) error {
	j := &job{}
	j.add(`DELETE FROM heads WHERE table_id = $1 AND number = $2`, unfinished.table, unfinished.latestStep)
	for _, part := range tableParts {
		j.add(`DELETE FROM `+part+` WHERE table_id = $1 AND NOT EXISTS (SELECT 1 FROM heads WHERE table_id = $1)`,
			unfinished.table)
	}
	j.add(`DELETE FROM picture_uses WHERE holder = $1 AND NOT EXISTS (SELECT 1 FROM heads WHERE table_id = $1)`,
		unfinished.table)
	return d.run(j)
}
