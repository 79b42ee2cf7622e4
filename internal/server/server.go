// Package server serves the page, the HTTP API and the tables' WebSockets. It knows nothing about any game's rules.
//
// Its files are grouped by job:
//   - server.go has the configuration and the routes, and json_handlers.go reads requests and writes responses.
//   - api_*.go are the routes for tables, files, pictures, packs, adventures, the lab and a browser's keys.
//     static.go serves what never changes.
//   - socket*.go and slow_asks.go run one client's WebSocket.
//   - address.go and sharing*.go decide who can reach the server, and limits.go and client_ip.go what each may use.
//   - health.go, shutdown.go, metrics.go and request_log.go are for whoever operates it.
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

// Config holds a server's parts and settings.
type Config struct {
	Hub     *table.Hub
	Library *library.Library
	Page    fs.FS
	Address Address
	// HostKey is the key that is needed to make a table. If it is empty, anyone may make one.
	HostKey string
	// ServeAlso starts serving on one more address. If it is set, whoever has the host key can open a server on
	// loopback to other computers. Until that happens, making a table needs no key.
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
	// maxRead is how much of an oversized message is read, to find the ID for its refusal. A message that is larger
	// still closes the connection.
	maxRead = 1 << 20
)

// Server is an http.Handler.
type Server struct {
	http.Handler
	cfg     Config
	address atomic.Pointer[Address]
	routes  http.Handler
	// static holds the responses that never change, by route.
	static map[string]*staticResponse

	needsHostKey atomic.Bool
	sharing      sharing

	limiters    ipCache[addressLimiters]
	connections connCounter
	uploads     connCounter
	pictures    *picturesAPI
	// refusedSockets is a semaphore for the sockets that are open only to be refused.
	refusedSockets chan struct{}
	logLimiter     *rate.Limiter
	proxyWarning   sync.Once

	draining atomic.Bool
	// closing ends when Shutdown begins.
	closing      context.Context
	beginClosing context.CancelFunc
	// mu keeps a socket from being added to sockets once Shutdown is waiting for them.
	mu      sync.Mutex
	sockets sync.WaitGroup
}

func New(cfg Config) (*Server, error) {
	cfg.Limits.Hello = cmp.Or(cfg.Limits.Hello, 10*time.Second)
	cfg.Limits.Ping = cmp.Or(cfg.Limits.Ping, 15*time.Second)
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	if cfg.Metrics == nil {
		cfg.Metrics = NewMetrics()
	}
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	s := &Server{
		cfg:            cfg,
		static:         map[string]*staticResponse{},
		limiters:       newIPCache[addressLimiters](),
		refusedSockets: make(chan struct{}, maxRefusedSockets),
		logLimiter:     rate.NewLimiter(1, 20),
	}
	s.closing, s.beginClosing = context.WithCancel(context.Background())
	s.pictures = newPicturesAPI(s)
	s.address.Store(&cfg.Address)
	s.needsHostKey.Store(cfg.HostKey != "" && cfg.ServeAlso == nil)
	s.sharing.sockets = map[net.Conn]socketSource{}
	s.Handler = cfg.Metrics.countRequests(s.logRequests(s.checkAndRoute))
	cfg.Metrics.addGauges(s)
	if err := cmp.Or(s.addPage(), s.addGames()); err != nil {
		return nil, err
	}
	notFound := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		problem(w, http.StatusNotFound, "There is nothing at this address.")
	})
	s.routes = s.mux(s.underPrefix(s.mux(notFound), notFound))
	return s, nil
}

func (s *Server) mux(fallback http.Handler) http.Handler {
	mux := http.NewServeMux()
	for path, res := range s.static {
		mux.Handle("GET "+path, res)
	}
	mux.HandleFunc("GET /healthz", healthy)
	mux.HandleFunc("GET /readyz", s.ready)
	mux.HandleFunc("GET /api/site", s.site)
	mux.Handle("POST /api/sharing", post(s.share))
	mux.Handle("POST /api/keys/backup", withBody(backUpKeys))
	mux.Handle("POST /api/tables", post(s.createTable))
	mux.Handle("POST /api/shelf", post(s.listTables))
	mux.Handle("POST /api/tables/{table}/host", post(s.ownerPass))
	mux.Handle("POST /api/tables/{table}/lobby", post(s.lobby))
	mux.Handle("POST /api/tables/{table}/seats", post(s.join))
	mux.Handle("POST /api/tables/{table}/keep", post(s.manageTable))
	mux.Handle("POST /api/tables/{table}/export", withBody(s.export))
	mux.Handle("POST /api/tables/{table}/journal", serveDownload("text/markdown; charset=utf-8", s.journal))
	mux.Handle("POST /api/tables/{table}/lonelog", serveDownload("text/markdown; charset=utf-8", s.lonelog))
	mux.HandleFunc("POST /api/import", s.importTable)
	mux.HandleFunc("GET /api/tables/{table}/socket", s.serveSocket)
	lab := http.NewServeMux()
	s.routeLab(lab)
	lab.Handle("/", fallback)
	mux.Handle("/api/lab/", s.limitLabTime(lab))
	s.routePacks(mux)
	s.pictures.route(mux)
	mux.Handle("/", fallback)
	return recordRoute(mux)
}

// underPrefix serves the routes again below the public URL's path, for a proxy that does not strip it.
func (s *Server) underPrefix(routes, fallback http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		prefix := s.address.Load().prefix()
		switch {
		case r.URL.Path == prefix:
			// The page's links are relative, so they need the slash.
			http.Redirect(w, r, r.URL.EscapedPath()+"/", http.StatusTemporaryRedirect)
		case strings.HasPrefix(r.URL.Path, prefix+"/"):
			http.StripPrefix(prefix, routes).ServeHTTP(w, r)
		default:
			fallback.ServeHTTP(w, r)
		}
	})
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// checkAndRoute sets the security headers, checks a request's Host, Origin and rate, and then routes it.
func (s *Server) checkAndRoute(w http.ResponseWriter, r *http.Request) {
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
		problem(w, http.StatusForbidden, "This server does not answer to that name. "+s.hostAdvice())
	case !address.acceptsOrigin(r.Header.Get("Origin"), r.Host):
		const unknownOrigin = "That request came from a page at an address that this server does not know. "
		problem(w, http.StatusForbidden, unknownOrigin+s.hostAdvice())
	default:
		s.warnOfUntrustedProxy(r)
		if e := s.limitRequest(r); e != nil {
			s.refuse(w, r, e)
		} else {
			s.routes.ServeHTTP(w, r)
		}
	}
}

// warnOfUntrustedProxy logs, once, that everyone behind a proxy is being counted as one address.
func (s *Server) warnOfUntrustedProxy(r *http.Request) {
	trustsNoProxy := s.cfg.Address.Public != nil && len(s.cfg.Proxies) == 0
	if !trustsNoProxy || r.Header.Get("X-Forwarded-For") == "" {
		return
	}
	s.proxyWarning.Do(func() {
		s.cfg.Log.Warn(
			"everyone behind this proxy shares the limits of one address: if it is yours, name it with --trusted-proxy",
			"address", parseHop(r.RemoteAddr).String())
	})
}
