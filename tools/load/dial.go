package main

import (
	"bufio"
	"context"
	"net"
	"net/http"
	"runtime/debug"
)

// readBuffer holds an update. The WebSocket library's own would take several system calls to read one.
const readBuffer = 16 << 10

type bufferedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c bufferedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }

// spareTheCores makes the players cheap, since they share their cores with the server. It inherits none of this.
func spareTheCores() {
	debug.SetGCPercent(200)
	http.DefaultTransport = &http.Transport{
		MaxIdleConnsPerHost: openers,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return bufferedConn{conn, bufio.NewReaderSize(conn, readBuffer)}, nil
		},
	}
}
