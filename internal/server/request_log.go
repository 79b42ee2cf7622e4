package server

import (
	"cmp"
	"log/slog"
	"net/http"
)

// A loggedResponse records a response's route and status for the log.
type loggedResponse struct {
	http.ResponseWriter
	route  string
	status int
}

func (w *loggedResponse) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *loggedResponse) WriteHeader(status int) {
	w.status = cmp.Or(w.status, status)
	w.ResponseWriter.WriteHeader(status)
}

// logRequests writes the route and never the path, where a mangled link could have put its secret.
func (s *Server) logRequests(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !s.cfg.Log.Enabled(r.Context(), slog.LevelDebug) {
			next(w, r)
			return
		}
		response := &loggedResponse{ResponseWriter: w}
		start := s.cfg.Now()
		next(response, r)
		s.cfg.Log.Debug("request", "route", response.route, "status", cmp.Or(response.status, http.StatusOK),
			"address", s.clientIP(r).String(), "took", s.cfg.Now().Sub(start))
	}
}

// recordRoute keeps the pattern of the innermost mux, which returns first.
func recordRoute(mux *http.ServeMux) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mux.ServeHTTP(w, r)
		if response, ok := w.(*loggedResponse); ok {
			response.route = cmp.Or(response.route, r.Pattern)
		}
	})
}
