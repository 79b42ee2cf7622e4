package store

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
)

// importBatch is how many statements of an import are committed at once, so that live tables get their turn.
const importBatch = 2000

func (s *SQLite) Import(steps iter.Seq2[*Step, error]) error {
	var table string
	jobs := []*job{{}}
	for step, err := range steps {
		if err != nil {
			return err
		}
		if len(jobs[len(jobs)-1].statements) >= importBatch {
			jobs = append(jobs, &job{})
		}
		if err := jobs[len(jobs)-1].addStep(step); err != nil {
			return err
		}
		table = step.Table
	}
	for _, j := range jobs {
		if err := s.writer.do(j); err != nil {
			return errors.Join(err, s.Delete(table))
		}
	}
	return nil
}

func (s *SQLite) Delete(table string) error {
	j := &job{}
	j.add(`DELETE FROM tables WHERE id = ?`, table)
	for _, part := range []string{"steps", "topics", "states", "content", "pages"} {
		j.add(`DELETE FROM `+part+` WHERE table_id = ?`, table)
	}
	return s.writer.do(j)
}

// Backup copies the whole database, as it was at one moment, to an empty file.
func (s *SQLite) Backup(ctx context.Context, path string) error {
	path, err := filepath.Abs(path)
	if err == nil {
		_, err = s.write.ExecContext(ctx, `VACUUM INTO ?`, path)
	}
	return err
}

// OpenExisting is Open for a folder that a server has used. It makes nothing.
func OpenExisting(ctx context.Context, dir string) (*SQLite, error) {
	if _, err := os.Stat(filepath.Join(dir, File)); errors.Is(err, os.ErrNotExist) {
		return nil, fmt.Errorf("there are no tables in %s: name the server's folder with --data", dir)
	}
	return Open(ctx, dir)
}
