// Package server is Deckhand's HTTP and WebSocket. It knows nothing about rules.
package server

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/table"
)

// Config is what a server is made of.
type Config struct {
	Hub     *table.Hub
	Page    fs.FS
	Address Address
	// HostKey is what making a table takes. If it is empty, anyone may.
	HostKey string
	Limits  Limits
}

// Limits apply to each connection. Those left zero take their defaults.
type Limits struct {
	// Rate is the asks a second that can be kept up, and Burst how many can come at once.
	Rate  float64
	Burst int
	// Hello is the time allowed for the first message.
	Hello time.Duration
	// Ping is the time between pings, and also the time allowed for a pong or a write.
	Ping time.Duration
}

// Sizes in bytes.
const (
	MaxMessage = 64 << 10
	// maxRead is the size up to which a message is read, so that its refusal can name it. A larger one ends the connection.
	maxRead = 1 << 20
)

// Server is an http.Handler.
type Server struct {
	cfg     Config
	routes  http.Handler
	fixed   map[string]*resource
	closing chan struct{}
	uploads chan struct{}

	mu      sync.Mutex
	sockets sync.WaitGroup
}

func New(cfg Config) (*Server, error) {
	given := cfg.Limits
	cfg.Limits = Limits{
		Rate: cmp.Or(given.Rate, 40), Burst: cmp.Or(given.Burst, 200),
		Hello: cmp.Or(given.Hello, 10*time.Second), Ping: cmp.Or(given.Ping, 15*time.Second),
	}
	s := &Server{cfg: cfg, fixed: map[string]*resource{}, closing: make(chan struct{}), uploads: make(chan struct{}, maxUploads)}
	if err := cmp.Or(s.addPage(), s.addGames()); err != nil {
		return nil, err
	}
	notFound := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		problem(w, http.StatusNotFound, "There is nothing at this address.")
	})
	s.routes = s.mux(notFound)
	if prefix := cfg.Address.prefix(); prefix != "" {
		s.routes = s.mux(under(prefix, s.routes, notFound))
	}
	return s, nil
}

func (s *Server) mux(otherwise http.Handler) http.Handler {
	mux := http.NewServeMux()
	for path, res := range s.fixed {
		mux.Handle("GET "+path, res)
	}
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	mux.Handle("POST /api/tables", post(s.createTable))
	mux.Handle("POST /api/shelf", post(s.shelf))
	mux.Handle("POST /api/tables/{table}/host", post(s.host))
	mux.Handle("POST /api/tables/{table}/lobby", post(s.lobby))
	mux.Handle("POST /api/tables/{table}/seats", post(s.join))
	mux.Handle("POST /api/tables/{table}/keep", post(s.keep))
	mux.Handle("POST /api/tables/{table}/export", download("application/octet-stream", s.export))
	mux.Handle("POST /api/tables/{table}/journal", download("text/markdown; charset=utf-8", s.journal))
	mux.Handle("POST /api/tables/{table}/lonelog", download("text/markdown; charset=utf-8", s.lonelog))
	mux.HandleFunc("POST /api/import", s.importTable)
	mux.HandleFunc("GET /api/tables/{table}/socket", s.socket)
	s.routeLab(mux)
	s.routePacks(mux)
	mux.Handle("/", otherwise)
	return mux
}

// under serves the routes again below the public URL's path, for a proxy that does not strip it.
func under(prefix string, routes, otherwise http.Handler) http.Handler {
	stripped := http.StripPrefix(prefix, routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == prefix:
			// The page's links are relative, so they need the slash.
			http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusTemporaryRedirect)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			stripped.ServeHTTP(w, r)
		default:
			otherwise.ServeHTTP(w, r)
		}
	})
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	switch {
	case r.URL.Path != "/healthz" && !s.cfg.Address.acceptsHost(r.Host):
		problem(w, http.StatusForbidden, "This server does not answer to that name. To reach it through a proxy or a tunnel, start it with --public-url and that address.")
	case !s.cfg.Address.acceptsOrigin(r.Header.Get("Origin"), r.Host):
		problem(w, http.StatusForbidden, "That request came from a page at another address. If that is this server’s own, start it with --public-url and that address.")
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// Shutdown closes the sockets, which http.Server leaves alone, and waits for them as long as ctx allows.
func (s *Server) Shutdown(ctx context.Context) {
	s.mu.Lock()
	if !s.isClosing() {
		close(s.closing)
	}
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

func (s *Server) isClosing() bool {
	select {
	case <-s.closing:
		return true
	default:
		return false
	}
}

// admit counts a socket in, unless the server is stopping.
func (s *Server) admit() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosing() {
		return false
	}
	s.sockets.Add(1)
	return true
}
