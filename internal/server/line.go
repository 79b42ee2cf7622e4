package server

import (
	"bufio"
	"encoding/binary"
	"math"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"
)

// lineBuffer is all the room that an idle socket keeps for reading, and for writing. It holds a move, or any control frame whole.
const lineBuffer = 256

// From RFC 6455, section 5.2.
const (
	textFrame, closeFrame = 0x81, 0x88
	longestInOneByte      = 125
	twoMoreBytes          = 126
	eightMoreBytes        = 127
)

// frames is text messages, ready to send in one system call. The WebSocket library would take one for each, and copy each twice more.
type frames struct{ bytes []byte }

var spareFrames = sync.Pool{New: func() any { return new(frames) }}

// header starts a message of some length, which the caller then appends.
func (f *frames) header(length int) {
	switch {
	case length <= longestInOneByte:
		f.bytes = append(f.bytes, textFrame, byte(length))
	case length <= math.MaxUint16:
		f.bytes = binary.BigEndian.AppendUint16(append(f.bytes, textFrame, twoMoreBytes), uint16(length))
	default:
		f.bytes = binary.BigEndian.AppendUint64(append(f.bytes, textFrame, eightMoreBytes), uint64(length))
	}
}

func (f *frames) add(message []byte) {
	f.header(len(message))
	f.bytes = append(f.bytes, message...)
}

// A line is the connection under a WebSocket, which the library reads, pings and closes. Each write is whole frames.
type line struct {
	net.Conn
	// A write is given up after patience, or up to an eighth more, so that few have to move the deadline.
	patience time.Duration

	raw syscall.RawConn

	mu       sync.Mutex
	deadline time.Time
	closed   bool
	// unsent is what an offer left over. It goes before anything else.
	unsent []byte
}

func (f *frames) recycle() {
	const largestSpare = 64 << 10
	if f.bytes = f.bytes[:0]; cap(f.bytes) <= largestSpare {
		spareFrames.Put(f)
	}
}

// send writes the frames that fill makes.
func (l *line) send(fill func(*frames)) error {
	f := spareFrames.Get().(*frames)
	defer f.recycle()
	fill(f)
	_, err := l.Write(f.bytes)
	return err
}

// offer is send for a caller that must not wait. If it gives false, a send must follow.
func (l *line) offer(fill func(*frames)) (sent bool) {
	if !l.mu.TryLock() {
		return false
	}
	defer l.mu.Unlock()
	if l.raw == nil || len(l.unsent) > 0 || l.prepare() != nil {
		return false
	}
	f := spareFrames.Get().(*frames)
	defer f.recycle()
	fill(f)
	l.unsent = append(l.unsent, f.bytes[writeAtOnce(l.raw, f.bytes):]...)
	return len(l.unsent) == 0
}

func (l *line) prepare() error {
	if l.closed {
		return net.ErrClosed
	}
	if time.Until(l.deadline) >= l.patience {
		return nil
	}
	l.deadline = time.Now().Add(l.patience + l.patience/8)
	return l.SetWriteDeadline(l.deadline)
}

func (l *line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.prepare()
	for _, part := range [...][]byte{l.unsent, p} {
		if err == nil && len(part) > 0 {
			_, err = l.Conn.Write(part)
		}
	}
	// Nothing may follow a close, or a part of a frame.
	if l.unsent, l.closed = nil, err != nil || len(p) > 0 && p[0] == closeFrame; err != nil {
		return 0, err
	}
	return len(p), nil
}

// A lineTaker puts a line under the WebSocket that takes over a response.
type lineTaker struct {
	http.ResponseWriter
	line *line
}

func (t lineTaker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(t.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	t.line.Conn = conn
	if direct, is := conn.(syscall.Conn); is {
		t.line.raw, _ = direct.SyscallConn() // without it, no offer succeeds
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, lineBuffer)
	}
	return t.line, bufio.NewReadWriter(reader, bufio.NewWriterSize(t.line, lineBuffer)), nil
}
