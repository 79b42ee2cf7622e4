package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/server"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/web"
)

const (
	defaultPort = "8484"
	stopTimeout = 3 * time.Second
	// Windows has a number of its own for EADDRINUSE.
	windowsAddrInUse = syscall.Errno(10048)
)

var errNoFolder = errors.New("name a folder for the tables with --data")

type serveOptions struct {
	addr, publicURL string
	lan, open       bool
	homebrew
	storage     storage
	limits      limits
	drain       time.Duration
	metricsAddr string

	public *url.URL
}

func serveCommand() *cobra.Command {
	var o serveOptions
	cmd := &cobra.Command{
		Use:         "serve",
		Short:       "Start the server (the default)",
		Long:        "Starts the server.\n\n" + environmentHelp,
		Args:        cobra.NoArgs,
		Annotations: map[string]string{allFromEnvironment: "yes"},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := o.resolve(cmd.Flags().Changed("addr")); err != nil {
				return err
			}
			if err := o.serve(cmd.Context(), cmd.OutOrStdout(), cmd.ErrOrStderr()); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", err)
				return exitStatus(exitFailed)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.addr, "addr", "127.0.0.1:"+defaultPort, "listen on `HOST:PORT`; port 0 takes any free one")
	o.storage.addFlags(flags)
	flags.BoolVar(&o.lan, "lan", false, "let others on this network join; for another port, add --addr :PORT")
	flags.StringVar(&o.publicURL, "public-url", "", "the `URL` at which a proxy or a tunnel shows this server")
	flags.BoolVar(&o.open, "open", false, "let anyone who can reach the server make tables, without the host link")
	flags.StringArrayVar(&o.folders, "packs", nil, packsUsage)
	flags.StringArrayVar(&o.adventures, "adventure", nil, "offer the adventure in `FILE` under Play solo; may be repeated")
	o.limits.addFlags(flags)
	flags.Var((*span)(&o.drain), "drain", "after SIGTERM, fail /readyz and play on for this `TIME`, so that a load balancer notices")
	flags.StringVar(&o.metricsAddr, "metrics-addr", "", "serve Prometheus /metrics on `HOST:PORT`")
	return cmd
}

func defaultDataFolder() string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		if dir, err := os.UserConfigDir(); err == nil {
			return filepath.Join(dir, "Deckhand")
		}
	} else if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "deckhand")
	} else if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share", "deckhand")
	}
	return ""
}

func (o *serveOptions) resolve(addrGiven bool) error {
	if o.lan && !addrGiven {
		o.addr = ":" + defaultPort
	}
	err := checkAddr("--addr", o.addr, defaultPort)
	if err == nil && o.metricsAddr != "" {
		err = checkAddr("--metrics-addr", o.metricsAddr, "9484")
	}
	if err != nil {
		return err
	}
	if err := cmp.Or(o.storage.check(), o.limits.check()); err != nil {
		return err
	}
	if o.publicURL != "" {
		if o.public, err = server.ParsePublicURL(o.publicURL); err != nil {
			return fmt.Errorf("--public-url %w", err)
		}
	}
	return nil
}

func checkAddr(flag, addr, usualPort string) error {
	_, port, err := net.SplitHostPort(addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%s %q is not HOST:PORT, such as 127.0.0.1:%s", flag, addr, usualPort)
	}
	return nil
}

func listen(flag, addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		host, port, _ := net.SplitHostPort(addr) // it has been checked
		return nil, fmt.Errorf("port %s is already in use, perhaps by another Deckhand: stop that, or pick another port with %s %s",
			port, flag, net.JoinHostPort(host, "PORT"))
	}
	return listener, err
}

func (o *serveOptions) serve(ctx context.Context, stdout, stderr io.Writer) error {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)
	listener, err := listen("--addr", o.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	db, lock, err := o.storage.openToServe(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	defer db.Close()

	games, err := o.load()
	if err != nil {
		return err
	}
	log, metrics := slog.New(slog.NewTextHandler(stderr, nil)), server.NewMetrics()
	cfg := server.Config{
		Hub:  table.NewHub(table.Config{Store: db, Log: log, Games: games, Quota: o.limits.quota(), Stepped: metrics.Stepped}),
		Page: web.Files(), Limits: o.limits.server, Proxies: server.Proxies(o.limits.proxies), Metrics: metrics, Log: log,
		Address: server.Address{Listening: listener.Addr().(*net.TCPAddr).AddrPort(), Public: o.public},
	}
	defer cfg.Hub.Close()
	if (o.lan || cfg.Address.Reachable()) && !o.open {
		if cfg.HostKey, err = db.Setting(ctx, "host-key", rand.Text()); err != nil {
			return err
		}
	}
	base, _ := cfg.Address.Base()
	if err := db.SetSetting(ctx, baseSetting, base); err != nil {
		return err
	}
	handler, err := server.New(cfg)
	if err != nil {
		return err
	}
	if o.metricsAddr != "" {
		scraped, err := listen("--metrics-addr", o.metricsAddr)
		if err != nil {
			return err
		}
		exporter := newHTTPServer(metrics.Handler(), log)
		defer exporter.Close()
		go func() { _ = exporter.Serve(scraped) }() // it ends when closed
		log.Info("serving metrics", "url", "http://"+scraped.Addr().String()+"/metrics")
	}
	o.announce(stdout, cfg.Address, cfg.HostKey)
	httpServer, failed := newHTTPServer(handler, log), make(chan error, 1)
	go func() { failed <- httpServer.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	case received := <-signals:
		if received == syscall.SIGTERM && o.drain > 0 {
			handler.Drain()
			log.Info("draining", "wait", o.drain)
			select {
			case <-time.After(o.drain):
			case <-signals:
			}
		}
	}
	stop(httpServer, handler)
	fmt.Fprintln(stdout, "Deckhand has stopped. Every table is saved.")
	return nil
}

func newHub(db store.Store, log *slog.Logger, own homebrew) (*table.Hub, error) {
	games, err := own.load()
	if err != nil {
		return nil, err
	}
	cfg := table.Config{Store: db, Log: log, Games: games}
	return table.NewHub(cfg), nil
}

func newHTTPServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelError),
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
}

// stop closes the port before the sockets, so that a proxy takes the pages that reconnect to another node.
func stop(httpServer *http.Server, handler *server.Server) {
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

func (o *serveOptions) announce(w io.Writer, address server.Address, hostKey string) {
	base, onlyLocal := address.Base()
	fragment, lead := "", "Deckhand is ready. Open this link:"
	if hostKey != "" {
		fragment, lead = "#/host/"+hostKey, "Deckhand is ready. Open this host link, and keep it to yourself, since it makes tables:"
	}
	fmt.Fprintf(w, "%s\n\n  %s%s\n\n", lead, address.Local(), fragment)
	switch {
	case base != address.Local():
		fmt.Fprintf(w, "Or, from any device:\n\n  %s%s\n\n", base, fragment)
	case !onlyLocal:
	case address.Reachable():
		fmt.Fprintln(w, "This computer is on no network, so for now only it can join.")
	case o.lan:
		fmt.Fprintf(w, "Only this computer can join, because --addr names a local address. Use --addr :%d.\n", address.Listening.Port())
	default:
		fmt.Fprintln(w, "Only this computer can join. For friends on your Wi-Fi, start it with --lan.")
	}
	fmt.Fprintf(w, "Tables are kept in %s. Press Ctrl+C to stop.\n", &o.storage)
}
