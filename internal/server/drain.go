package server

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// readyTimeout keeps a database that hangs from hanging the load balancer's check too.
const readyTimeout = 2 * time.Second

func healthy(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") }

func (s *Server) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	if s.draining.Load() {
		problem(w, http.StatusServiceUnavailable, "The server is stopping.")
		return
	}
	switch err := s.cfg.Hub.Ready(ctx); {
	case err == nil:
		healthy(w, r)
	case store.Trouble(err) != nil:
		problem(w, http.StatusServiceUnavailable, fault.Of(err).Reason)
	default:
		problem(w, http.StatusServiceUnavailable, "The database does not answer.")
	}
}

// Drain tells load balancers to send nobody else. Play goes on.
func (s *Server) Drain() { s.draining.Store(true) }

// Shutdown closes the sockets, which http.Server leaves alone, each once it has answered the ask that it is working on.
// It waits for them as long as ctx allows.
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

// hold makes Shutdown wait for one more socket, unless it has begun.
func (s *Server) hold() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosing() {
		return false
	}
	s.sockets.Add(1)
	return true
}
