package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func open(t testing.TB, dir string) *SQLite {
	t.Helper()
	s, err := Open(t.Context(), dir)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func TestCommitsAreFlushedToAWriteAheadLog(t *testing.T) {
	var mode string
	var synchronous int
	row := open(t, t.TempDir()).write.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous")
	check(t, row.Scan(&mode, &synchronous))
	if mode != "wal" || synchronous != 2 {
		t.Errorf("journal_mode %s, synchronous %d", mode, synchronous)
	}
}

func TestAConflictFailsAloneInItsBatch(t *testing.T) {
	s := open(t, t.TempDir())
	commitSteps(t, s, "a", 2)
	resent := step("a", 3)
	resent.Ask = "ask1"
	resent.Room = []byte("never stored")
	var batch []*job
	for _, st := range []*Step{step("b", 1), step("a", 2), resent, step("c", 1)} {
		j := &job{done: make(chan error, 1)}
		check(t, j.addStep(st))
		batch = append(batch, j)
	}
	s.writer.commitAndReply(batch)
	for i, want := range []error{nil, ErrConflict, ErrConflict, nil} {
		if got := <-batch[i].done; !errors.Is(got, want) {
			t.Errorf("step %d gave %v, want %v", i, got, want)
		}
	}
	list, err := s.List(t.Context(), "", []string{"a", "b", "c"})
	if err != nil || len(list) != 3 || string(list[0].Room) != "first room" {
		t.Errorf("stored %+v, %v", list, err)
	}
}

func TestANewerOrForeignFileIsRefusedUntouched(t *testing.T) {
	newer := t.TempDir()
	foreign := t.TempDir()
	s := open(t, newer)
	_, err := s.write.Exec("INSERT INTO deckhand_schema (version_id, is_applied) VALUES (999, 1)")
	check(t, errors.Join(err, s.Close()))
	check(t, os.WriteFile(filepath.Join(foreign, File), bytes.Repeat([]byte("a shopping list\n"), 100), 0o600))

	for dir, want := range map[string]string{newer: "newer Deckhand (schema 999", foreign: "not a database"} {
		before, err := os.ReadFile(filepath.Join(dir, File))
		check(t, err)
		if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if after, _ := os.ReadFile(filepath.Join(dir, File)); !bytes.Equal(before, after) {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestAReservedFolderTakesNoSecondServerButStaysReadable(t *testing.T) {
	dir := t.TempDir()
	lock, err := Reserve(dir)
	check(t, err)
	commitSteps(t, open(t, dir), "t", 1)
	if _, err := Reserve(dir); err == nil || !strings.Contains(err.Error(), "another Deckhand server") {
		t.Errorf("a second server got %v", err)
	}
	_, err = open(t, dir).Load(t.Context(), "t")
	check(t, errors.Join(err, lock.Close()))
	lock, err = Reserve(dir)
	check(t, err)
	check(t, lock.Close())
}

// BenchmarkCommit writes steps with a 3 KB state from many tables at once.
func BenchmarkCommit(b *testing.B) {
	s := open(b, b.TempDir())
	state := bytes.Repeat([]byte("state "), 512)
	var tables atomic.Int64
	b.SetParallelism(100)
	b.RunParallel(func(pb *testing.PB) {
		id := fmt.Sprint(tables.Add(1))
		for n := int64(1); pb.Next(); n++ {
			st := step(id, n)
			st.Game.Saved.State = state
			if err := s.Commit(st); err != nil {
				b.Error(err)
			}
		}
	})
}
