package store

import (
	"os"
	"path/filepath"
	"testing"
)

// stepInCopy is how far the table "t" has got in a plain copy of the database's file, or -1 if the copy has no schema.
func stepInCopy(t *testing.T, dir string) (number int64) {
	t.Helper()
	body, err := os.ReadFile(filepath.Join(dir, File))
	check(t, err)
	path := filepath.Join(t.TempDir(), File)
	check(t, os.WriteFile(path, body, 0o600))
	db, err := connect(path, 1, "")
	check(t, err)
	defer db.Close()
	if db.QueryRow(`SELECT coalesce(max(number), 0) FROM heads`).Scan(&number) != nil {
		return -1
	}
	return number
}

func TestACopyOfAnIdleFileHoldsEverything(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	server := open(t, dir)
	if got := stepInCopy(t, dir); got != 0 {
		t.Fatalf("a copy of a new database gave %d", got)
	}
	commitSteps(t, server, "t", 3)
	eventually(t, "the copy has the server's steps", func() bool { return stepInCopy(t, dir) == 3 })

	killed := open(t, dir)
	check(t, killed.checkpointer.stop())
	check(t, killed.Commit(step("t", 4)))
	eventually(t, "the copy has the step of a terminal that was killed", func() bool { return stepInCopy(t, dir) == 4 })

	check(t, server.checkpointer.stop())
	command := open(t, dir)
	check(t, command.Commit(step("t", 5)))
	check(t, command.Close())
	if got := stepInCopy(t, dir); got != 5 {
		t.Errorf("when a command had ended, the copy was at step %d", got)
	}
}

func TestACheckpointWaitsForAPauseAndOutlastsARead(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	check(t, s.checkpointer.stop())
	db, err := connect(filepath.Join(dir, File), 1, "")
	check(t, err)
	defer db.Close()
	c := &checkpointer{db: db}
	pollAndExpect := func(want int64) {
		t.Helper()
		check(t, c.checkpointIfIdle())
		if got := stepInCopy(t, dir); got != want {
			t.Fatalf("the copy is at step %d, want %d", got, want)
		}
	}
	for n := range int64(3) {
		check(t, s.Commit(step("t", n+1)))
		pollAndExpect(0)
	}
	pollAndExpect(3)
	check(t, s.Commit(step("t", 4)))
	check(t, s.View(t.Context(), func(r Reader) error {
		_, err := r.Load(t.Context(), "t")
		check(t, s.Commit(step("t", 5)))
		check(t, c.checkpointIfIdle())
		check(t, c.checkpointIfIdle())
		return err
	}))
	pollAndExpect(5)
}

func TestEveryConnectionAsksForAFullSync(t *testing.T) {
	s := open(t, t.TempDir())
	for _, pragma := range []string{"fullfsync", "checkpoint_fullfsync"} {
		var writer, checkpointer bool
		check(t, s.write.QueryRow("PRAGMA "+pragma).Scan(&writer))
		check(t, s.checkpointer.db.QueryRow("PRAGMA "+pragma).Scan(&checkpointer))
		if !writer || !checkpointer {
			t.Errorf("%s is %v for the writer and %v for checkpoints", pragma, writer, checkpointer)
		}
	}
}
