package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"syscall"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/server"
)

const (
	// portsToTry is how many ports are tried, from the default one up, for someone who gave no flags.
	portsToTry  = 20
	stopTimeout = 3 * time.Second
	// Windows has a number of its own for EADDRINUSE.
	windowsAddrInUse = syscall.Errno(10048)
)

func checkAddr(flag, addr, examplePort string) error {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%s %q is not HOST:PORT, such as 127.0.0.1:%s", flag, addr, examplePort)
	}
	return nil
}

func listen(flag, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		host, port, _ := net.SplitHostPort(addr) // it has been checked
		return nil, fmt.Errorf(
			"port %s is already in use, perhaps by another Deckhand: stop that, or pick another port with %s %s",
			port, flag, net.JoinHostPort(host, "PORT"))
	}
	return listener, err
}

// listenOnFreePort listens on the address's port, or else on the first free one above it.
func listenOnFreePort(addr netip.AddrPort) (net.Listener, error) {
	for step := range uint16(portsToTry) {
		candidate := netip.AddrPortFrom(addr.Addr(), addr.Port()+step)
		if listener, err := net.Listen("tcp", candidate.String()); err == nil {
			return listener, nil
		}
	}
	return listen("--addr", addr.String())
}

func newHTTPServer(log *slog.Logger) *http.Server {
	return &http.Server{
		ConnContext: server.ConnContext, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
}

// serveOn serves one more address, until its listener or the server is closed.
func serveOn(httpServer *http.Server, flag, addr string) (net.Listener, error) {
	listener, err := listen(flag, addr)
	if err == nil {
		go func() { _ = httpServer.Serve(listener) }() // it ends when closed
	}
	return listener, err
}

// stopServer closes the port before the sockets, so that a proxy takes the pages that reconnect to another node.
func stopServer(httpServer *http.Server, handler *server.Server) {
	grace, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	socketsClosed := make(chan struct{})
	httpServer.RegisterOnShutdown(func() {
		handler.Shutdown(grace)
		close(socketsClosed)
	})
	if httpServer.Shutdown(grace) != nil {
		_ = httpServer.Close() // whatever is cut off was never acknowledged
	}
	<-socketsClosed
}
