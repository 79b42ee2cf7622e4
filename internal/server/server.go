// Package server is Deckhand's HTTP and WebSocket. It knows nothing about rules.
package server

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/deckhand-rpg/deckhand/internal/library"
	"github.com/deckhand-rpg/deckhand/internal/table"
)

// Config is what a server is made of.
type Config struct {
	Hub     *table.Hub
	Library *library.Library
	Page    fs.FS
	Address Address
	// HostKey is what making a table takes. If it is empty, anyone may.
	HostKey string
	// ServeAlso starts serving on one more address. With it, the host key can open a server on loopback to others,
	// and until it has done so, making a table does not take it.
	ServeAlso func(netip.AddrPort) (io.Closer, error)
	Limits    Limits
	Proxies   Proxies
	// The rest have defaults.
	Metrics *Metrics
	Log     *slog.Logger
	Now     func() time.Time
}

// Sizes in bytes.
const (
	MaxMessage = 64 << 10
	// maxRead is the size up to which a message is read, so that its refusal can name it. A larger one ends the connection.
	maxRead = 1 << 20
)

// Server is an http.Handler.
type Server struct {
	http.Handler
	cfg     Config
	address atomic.Pointer[Address]
	routes  http.Handler
	fixed   map[string]*resource

	needsHostKey atomic.Bool
	sharing      sharing

	allowances    recent[allowance]
	open, uploads tally
	told          chan struct{}
	complaints    *rate.Limiter
	proxyHint     sync.Once

	draining atomic.Bool
	// closing ends when Shutdown begins.
	closing      context.Context
	beginClosing context.CancelFunc
	mu           sync.Mutex
	sockets      sync.WaitGroup
}

func New(cfg Config) (*Server, error) {
	cfg.Limits.Hello, cfg.Limits.Ping = cmp.Or(cfg.Limits.Hello, 10*time.Second), cmp.Or(cfg.Limits.Ping, 15*time.Second)
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	if cfg.Metrics == nil {
		cfg.Metrics = NewMetrics()
	}
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	s := &Server{
		cfg: cfg, fixed: map[string]*resource{},
		told: make(chan struct{}, maxTold), complaints: rate.NewLimiter(1, 20),
	}
	s.closing, s.beginClosing = context.WithCancel(context.Background())
	s.address.Store(&cfg.Address)
	s.needsHostKey.Store(cfg.HostKey != "" && cfg.ServeAlso == nil)
	s.sharing.sockets = map[net.Conn]caller{}
	s.Handler = cfg.Metrics.count(s.logRequests(s.serve))
	cfg.Metrics.watch(s)
	if err := cmp.Or(s.addPage(), s.addGames()); err != nil {
		return nil, err
	}
	notFound := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		problem(w, http.StatusNotFound, "There is nothing at this address.")
	})
	s.routes = s.mux(s.underPrefix(s.mux(notFound), notFound))
	return s, nil
}

func (s *Server) mux(otherwise http.Handler) http.Handler {
	mux := http.NewServeMux()
	for path, res := range s.fixed {
		mux.Handle("GET "+path, res)
	}
	mux.HandleFunc("GET /healthz", healthy)
	mux.HandleFunc("GET /readyz", s.ready)
	mux.HandleFunc("GET /api/site", s.site)
	mux.Handle("POST /api/sharing", post(s.share))
	mux.Handle("POST /api/tables", post(s.createTable))
	mux.Handle("POST /api/shelf", post(s.shelf))
	mux.Handle("POST /api/tables/{table}/host", post(s.host))
	mux.Handle("POST /api/tables/{table}/lobby", post(s.lobby))
	mux.Handle("POST /api/tables/{table}/seats", post(s.join))
	mux.Handle("POST /api/tables/{table}/keep", post(s.keep))
	mux.Handle("POST /api/tables/{table}/export", withBody(s.export))
	mux.Handle("POST /api/tables/{table}/journal", serveDownload("text/markdown; charset=utf-8", s.journal))
	mux.Handle("POST /api/tables/{table}/lonelog", serveDownload("text/markdown; charset=utf-8", s.lonelog))
	mux.HandleFunc("POST /api/import", s.importTable)
	mux.HandleFunc("GET /api/tables/{table}/socket", s.socket)
	lab := http.NewServeMux()
	s.routeLab(lab)
	lab.Handle("/", otherwise)
	mux.Handle("/api/lab/", s.countLab(lab))
	s.routePacks(mux)
	mux.Handle("/", otherwise)
	return noteRoute(mux)
}

// underPrefix serves the routes again below the public URL's path, for a proxy that does not strip it.
func (s *Server) underPrefix(routes, otherwise http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		prefix := s.address.Load().prefix()
		switch {
		case r.URL.Path == prefix:
			// The page's links are relative, so they need the slash.
			http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusTemporaryRedirect)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			http.StripPrefix(prefix, routes).ServeHTTP(w, r)
		default:
			otherwise.ServeHTTP(w, r)
		}
	})
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	switch address := s.address.Load(); {
	case r.URL.Path == "/healthz" || r.URL.Path == "/readyz":
		// A load balancer calls the server by any name, and must never be refused.
		s.routes.ServeHTTP(w, r)
	case !address.acceptsHost(r.Host):
		problem(w, http.StatusForbidden, "This server does not answer to that name. "+s.advice())
	case !address.acceptsOrigin(r.Header.Get("Origin"), r.Host):
		problem(w, http.StatusForbidden, "That request came from a page at an address that this server does not know. "+s.advice())
	default:
		s.noticeProxy(r)
		if e := s.countRequest(r); e != nil {
			s.turnAway(w, r, e)
		} else {
			s.routes.ServeHTTP(w, r)
		}
	}
}

// noticeProxy says once that everyone behind a proxy is being counted as one.
func (s *Server) noticeProxy(r *http.Request) {
	if s.cfg.Address.Public != nil && len(s.cfg.Proxies) == 0 && r.Header.Get("X-Forwarded-For") != "" {
		s.proxyHint.Do(func() {
			s.cfg.Log.Warn("everyone behind this proxy shares the limits of one address: if it is yours, name it with --trusted-proxy", "address", parseHop(r.RemoteAddr).String())
		})
	}
}
