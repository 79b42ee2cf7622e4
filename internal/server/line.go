package server

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"
)

// lineBuffer is all the room that an idle socket keeps for reading, and for writing. It holds a move or a control frame.
const lineBuffer = 256

// batches lends a socket room for its messages while it writes them.
var batches = sync.Pool{New: func() any { return bufio.NewWriterSize(nil, 16<<10) }}

// A line is the connection under a WebSocket. It can send several messages in one system call.
type line struct {
	patientConn
	mu    sync.Mutex
	batch *bufio.Writer
}

// gather holds back what is written until flush.
func (l *line) gather() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.batch = batches.Get().(*bufio.Writer)
	l.batch.Reset(&l.patientConn)
}

func (l *line) flush() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.batch.Flush()
	l.batch.Reset(nil)
	batches.Put(l.batch)
	l.batch = nil
	return err
}

func (l *line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.batch != nil {
		return l.batch.Write(p)
	}
	return l.patientConn.Write(p)
}

// A patientConn gives up on a write that takes too long.
type patientConn struct {
	net.Conn
	patience time.Duration
}

func (c *patientConn) Write(p []byte) (int, error) {
	if err := c.SetWriteDeadline(time.Now().Add(c.patience)); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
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
