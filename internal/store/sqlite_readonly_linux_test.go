package store

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// withoutPrivilege makes file permissions apply even to root, on this goroutine alone.
func withoutPrivilege(t *testing.T, do func()) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if os.Geteuid() == 0 {
		check(t, syscall.Setfsuid(65534))
		defer func() { check(t, syscall.Setfsuid(0)) }()
	}
	do()
}

func TestAReadOnlyFileOrFolderIsCalledReadOnly(t *testing.T) {
	for name, modes := range map[string]struct{ folder, file os.FileMode }{
		"file": {0o777, 0o444}, "folder": {0o555, 0o666}, "both": {0o555, 0o444}, "empty folder": {0o555, 0},
	} {
		dir := t.TempDir()
		if modes.file != 0 {
			check(t, open(t, dir).Close())
			check(t, os.Chmod(filepath.Join(dir, File), modes.file))
		}
		check(t, os.Chmod(filepath.Dir(dir), 0o755))
		check(t, os.Chmod(dir, modes.folder))
		withoutPrivilege(t, func() {
			s, err := Open(t.Context(), dir)
			if err == nil {
				err = s.Commit(step("t", 1))
				wantError(t, "readiness with a read-only "+name, s.Ready(t.Context()), ErrReadOnly)
				check(t, s.Close())
			}
			wantError(t, "a read-only "+name, err, ErrReadOnly)
			if modes.folder == 0o555 {
				_, err = Reserve(dir)
				wantError(t, "reserving a read-only "+name, err, ErrReadOnly)
			}
		})
		check(t, os.Chmod(dir, 0o700))
	}
}
