package server

import (
	"bufio"
	"net"
	"net/http"
)

// The sizes of a socket's buffers. Asks are short. Most updates fit the write buffer, and so take one system call.
const (
	readBufferSize  = 256
	writeBufferSize = 6 << 10
)

// A resizingHijacker gives the WebSocket that takes over a response buffers of those sizes.
type resizingHijacker struct{ http.ResponseWriter }

func (h resizingHijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, readBufferSize)
	}
	return conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(conn, writeBufferSize)), nil
}
