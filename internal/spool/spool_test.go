package spool

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

func useTempDir(t *testing.T, dir string) {
	t.Setenv("TMPDIR", dir)
	t.Setenv("TMP", dir)
}

func TestWhatIsWrittenIsReadBackAndLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	useTempDir(t, dir)
	all := make([]byte, maxInMemory+1000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(all) // It cannot fail.
	for _, size := range []int{0, 10, maxInMemory, len(all)} {
		var b Buffer
		for _, part := range [][]byte{all[:size/3], all[size/3 : size]} {
			if _, err := b.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		got, err := io.ReadAll(b.Reader())
		if err != nil || !bytes.Equal(got, all[:size]) || len(b.start) > maxInMemory {
			t.Errorf("of %d bytes, %d came back and %d were in memory: %v", size, len(got), len(b.start), err)
		}
		b.Close()
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left behind", left)
	}
}

func TestOnlyALargeBufferNeedsATemporaryFolder(t *testing.T) {
	useTempDir(t, filepath.Join(t.TempDir(), "missing"))
	var b Buffer
	defer b.Close()
	if _, err := b.Write(make([]byte, maxInMemory)); err != nil {
		t.Fatal(err)
	}
	if _, err := b.Write([]byte{0}); !errors.Is(err, ErrNoRoom) {
		t.Errorf("got %v, want %v", err, ErrNoRoom)
	}
}
