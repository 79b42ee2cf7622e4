package store

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestADamagedPageIsCalledDamage(t *testing.T) {
	t.Parallel()
	const pageSize = 4096
	ctx := t.Context()
	dir := t.TempDir()
	s := open(t, dir)
	commitSteps(t, s, "t", 3)
	check(t, s.Close())
	whole, err := os.ReadFile(filepath.Join(dir, File))
	check(t, err)
	met := map[string]bool{}
	for at := 0; at < len(whole); at += pageSize {
		dir := t.TempDir()
		damaged := bytes.Clone(whole)
		copy(damaged[at:], bytes.Repeat([]byte{0xA5}, pageSize))
		check(t, os.WriteFile(filepath.Join(dir, File), damaged, 0o600))
		s, err := Open(ctx, dir)
		outcomes := map[string]error{"opening": err}
		if err == nil {
			_, outcomes["loading"] = s.Load(ctx, "t")
			_, outcomes["the log"] = entriesBefore(t, s, 0, 10)
			_, outcomes["the library"] = s.Packs(ctx, "o")
			outcomes["a backup"] = s.Backup(ctx, filepath.Join(dir, "backup"))
			outcomes["a step"] = s.Commit(step("t", 4))
			if outcomes["a step"] != nil {
				wantError(t, "readiness", s.Ready(ctx), ErrCorrupt)
			}
			check(t, s.Close())
		}
		for what, err := range outcomes {
			if err != nil {
				met[what] = true
				wantError(t, what, err, ErrCorrupt)
			}
		}
	}
	if len(met) != 6 {
		t.Errorf("only these met any damage: %v", met)
	}
}

func TestALockedFileIsCalledLocked(t *testing.T) {
	ctx := t.Context()
	dir := t.TempDir()
	s := open(t, dir)
	other := open(t, dir)
	_, err := s.exec(ctx, "PRAGMA busy_timeout = 50")
	check(t, err)
	lock, err := other.write.Begin()
	check(t, err)
	wantError(t, "a step", s.Commit(step("t", 1)), ErrBusy)
	wantError(t, "a setting", s.SetSetting(ctx, "a", "b"), ErrBusy)
	wantError(t, "readiness", s.Ready(ctx), ErrBusy)
	shortCtx, cancel := context.WithTimeout(ctx, time.Millisecond)
	defer cancel()
	wantError(t, "readiness in a hurry", s.Ready(shortCtx), ErrBusy)
	check(t, lock.Rollback())
	check(t, s.Ready(ctx))
	check(t, s.Commit(step("t", 1)))
}

func TestAFullFileIsNotReadyUntilThereIsRoom(t *testing.T) {
	ctx := t.Context()
	s := open(t, t.TempDir())
	before := dump(t, &s.database)
	_, err := s.exec(ctx, "PRAGMA max_page_count = 1")
	check(t, err)
	large := step("t", 1)
	large.Room = make([]byte, 50_000)
	wantError(t, "a step", s.Commit(large), ErrFull)
	wantError(t, "readiness", s.Ready(ctx), ErrFull)
	_, err = s.exec(ctx, "PRAGMA max_page_count = 100000")
	check(t, err)
	check(t, s.Ready(ctx))
	if after := dump(t, &s.database); len(after) != len(before) {
		t.Errorf("the check left %d rows behind", len(after)-len(before))
	}
	check(t, s.Commit(large))
}
