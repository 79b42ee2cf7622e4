package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func is(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v, want %v", what, got, want)
	}
}

func TestADamagedPageIsCalledDamage(t *testing.T) {
	t.Parallel()
	const pageSize = 4096
	ctx, dir := t.Context(), t.TempDir()
	s := open(t, dir)
	commitSteps(t, s, "t", 3)
	check(t, s.Close())
	whole, err := os.ReadFile(filepath.Join(dir, File))
	check(t, err)
	met := map[string]bool{}
	for at := 0; at < len(whole); at += pageSize {
		dir, spoilt := t.TempDir(), bytes.Clone(whole)
		copy(spoilt[at:], bytes.Repeat([]byte{0xA5}, pageSize))
		check(t, os.WriteFile(filepath.Join(dir, File), spoilt, 0o600))
		s, err := Open(ctx, dir)
		outcomes := map[string]error{"opening": err}
		if err == nil {
			_, outcomes["loading"] = s.Load(ctx, "t")
			_, outcomes["the log"] = entriesBefore(t, s, 0, 10)
			_, outcomes["the library"] = s.Packs(ctx, "o")
			outcomes["a backup"] = s.Backup(ctx, filepath.Join(dir, "backup"))
			outcomes["a step"] = s.Commit(step("t", 4))
			if outcomes["a step"] != nil {
				is(t, "readiness", s.Ready(ctx), ErrCorrupt)
			}
			check(t, s.Close())
		}
		for what, err := range outcomes {
			if err != nil {
				met[what] = true
				is(t, what, err, ErrCorrupt)
			}
		}
	}
	if len(met) != 6 {
		t.Errorf("only these met any damage: %v", met)
	}
}

func TestALockedFileIsCalledLocked(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	s, other := open(t, dir), open(t, dir)
	_, err := s.exec(ctx, "PRAGMA busy_timeout = 50")
	check(t, err)
	lock, err := other.write.Begin()
	check(t, err)
	is(t, "a step", s.Commit(step("t", 1)), ErrBusy)
	is(t, "a setting", s.SetSetting(ctx, "a", "b"), ErrBusy)
	is(t, "readiness", s.Ready(ctx), ErrBusy)
	hasty, cancel := context.WithTimeout(ctx, time.Millisecond)
	defer cancel()
	is(t, "readiness in a hurry", s.Ready(hasty), ErrBusy)
	check(t, lock.Rollback())
	check(t, s.Ready(ctx))
	check(t, s.Commit(step("t", 1)))
}

func TestAFullFileIsNotReadyUntilThereIsRoom(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir())
	before := dump(t, &s.database)
	_, err := s.exec(ctx, "PRAGMA max_page_count = 1")
	check(t, err)
	large := step("t", 1)
	large.Room = make([]byte, 50_000)
	is(t, "a step", s.Commit(large), ErrFull)
	is(t, "readiness", s.Ready(ctx), ErrFull)
	_, err = s.exec(ctx, "PRAGMA max_page_count = 100000")
	check(t, err)
	check(t, s.Ready(ctx))
	if after := dump(t, &s.database); len(after) != len(before) {
		t.Errorf("the check left %d rows behind", len(after)-len(before))
	}
	check(t, s.Commit(large))
}

func TestAFaultyURLIsExplainedWithoutItsPassword(t *testing.T) {
	const good = "postgres://ann:albatross@127.0.0.1/db?"
	for url, want := range map[string]string{
		good + "sslmode=on": "sslmode must be disable, allow",
		good + "sslmode=verify-full&sslrootcert=missing.pem":    "missing.pem",
		good + "sslcert=mine.pem":                               `"sslkey"`,
		good + "pool_max_conns=many":                            "pool_max_conns",
		good + "pool_max_conns=0":                               "pool_max_conns too small",
		good + "pool_health_check_period=0s":                    "pool_health_check_period",
		good + "connect_timeout=soon":                           "connect_timeout",
		good + "target_session_attrs=best":                      "target_session_attrs",
		"postgres://127.0.0.1/db?password=albatross&sslmode=on": "sslmode must be",
		"postgres://127.0.0.1/db?password=alba&tross":           "not a URL",
		"postgres://ann:albatross@127.0.0.1:99999/db":           "its port",
		"postgres://ann:alba@tross@127.0.0.1/db":                "not a URL",
		"postgres://ann:12/albatross@127.0.0.1/db":              "not a URL",
		"postgres://ann:12/alba?tross=1@127.0.0.1/db":           "not a URL",
		"postgres://ann:alba%tross@127.0.0.1/db":                "not a URL",
		"host=127.0.0.1 password=albatross":                     "not a URL",
	} {
		_, err := NamePostgres(url)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "alba") || strings.Contains(err.Error(), "tross") {
			t.Errorf("%s gave %v, want %q", url, err, want)
		}
	}
	for _, url := range []string{good, "postgresql://127.0.0.1/db?user=ann@home&password=a@b", "postgres://ann%40home:a%2Fb@127.0.0.1/a%40b"} {
		_, err := NamePostgres(url)
		check(t, err)
	}
}
