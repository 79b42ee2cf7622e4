// Package spool holds bytes that are written once and then read, without letting a large amount fill the memory.
package spool

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// maxInMemory is enough for a long campaign, so that a server seldom needs a temporary file.
const maxInMemory = 16 << 20

// ErrNoRoom wraps any failure to write the temporary file.
var ErrNoRoom = errors.New("a temporary file could not be written")

// A Buffer keeps its start in memory and the rest in a temporary file. The zero value is empty. It must be closed.
type Buffer struct {
	start []byte
	rest  *os.File
	size  int64
}

func (b *Buffer) Write(p []byte) (int, error) {
	kept := min(len(p), maxInMemory-len(b.start))
	b.start = append(b.start, p[:kept]...)
	b.size += int64(kept)
	if kept == len(p) {
		return kept, nil
	}
	written, err := b.writeRest(p[kept:])
	b.size += int64(written)
	if err != nil {
		err = fmt.Errorf("%w: %w", ErrNoRoom, err)
	}
	return kept + written, err
}

func (b *Buffer) writeRest(p []byte) (int, error) {
	if b.rest == nil {
		file, err := os.CreateTemp("", "deckhand-*")
		if err != nil {
			return 0, err
		}
		b.rest = file
		// A file that is removed while open is freed even if the process is killed.
		// Windows does not allow this, so there Close removes it.
		_ = os.Remove(file.Name())
	}
	return b.rest.Write(p)
}

func (b *Buffer) ReadAt(p []byte, offset int64) (int, error) {
	n := copy(p, b.start[min(offset, int64(len(b.start))):])
	switch {
	case n == len(p):
		return n, nil
	case b.rest == nil:
		return n, io.EOF
	}
	more, err := b.rest.ReadAt(p[n:], max(0, offset-maxInMemory))
	return n + more, err
}

// Size is how many bytes have been written.
func (b *Buffer) Size() int64 { return b.size }

// Reader reads all that has been written so far.
func (b *Buffer) Reader() io.Reader { return io.NewSectionReader(b, 0, b.size) }

// Close drops the temporary file, whose contents nobody needs any more.
func (b *Buffer) Close() {
	if b.rest != nil {
		_ = b.rest.Close()
		_ = os.Remove(b.rest.Name())
	}
}
