package server

import (
	"context"
)

// Drain makes /readyz fail, so that load balancers send no new clients. Play goes on.
func (s *Server) Drain() { s.draining.Store(true) }

// Shutdown closes the sockets, which http.Server does not do. Each one first answers the ask that it is handling.
// Shutdown waits for them until ctx ends.
func (s *Server) Shutdown(ctx context.Context) {
	s.Drain()
	s.mu.Lock()
	s.beginClosing()
	s.mu.Unlock()
	done := make(chan struct{})
	go func() {
		s.sockets.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (s *Server) isClosing() bool { return s.closing.Err() != nil }

// registerSocket makes Shutdown wait for one more socket. It returns false if Shutdown has begun.
func (s *Server) registerSocket() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosing() {
		return false
	}
	s.sockets.Add(1)
	return true
}
