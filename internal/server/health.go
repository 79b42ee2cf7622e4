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
	case store.DatabaseFailure(err) != nil:
		problem(w, http.StatusServiceUnavailable, fault.Of(err).Reason)
	default:
		problem(w, http.StatusServiceUnavailable, "The database does not answer.")
	}
}
