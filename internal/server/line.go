package server

import (
	"bufio"
	"encoding/binary"
	"math"
	"net"
	"net/http"
	"sync"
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

	mu       sync.Mutex
	deadline time.Time
	closed   bool
}

// send writes the frames that fill makes.
func (l *line) send(fill func(*frames)) (err error) {
	const largestSpare = 64 << 10
	f := spareFrames.Get().(*frames)
	if fill(f); len(f.bytes) > 0 {
		_, err = l.Write(f.bytes)
	}
	if f.bytes = f.bytes[:0]; cap(f.bytes) <= largestSpare {
		spareFrames.Put(f)
	}
	return err
}

func (l *line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return 0, net.ErrClosed
	}
	if time.Until(l.deadline) < l.patience {
		l.deadline = time.Now().Add(l.patience + l.patience/8)
		if err := l.SetWriteDeadline(l.deadline); err != nil {
			return 0, err
		}
	}
	n, err := l.Conn.Write(p)
	// Nothing may follow a close, or a part of a frame.
	l.closed = err != nil || len(p) > 0 && p[0] == closeFrame
	return n, err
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
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, lineBuffer)
	}
	return t.line, bufio.NewReadWriter(reader, bufio.NewWriterSize(t.line, lineBuffer)), nil
}
