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
	"net/netip"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckhand-rpg/deckhand/internal/server"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/web"
)

const (
	defaultPort    = "8484"
	defaultAddr    = "127.0.0.1:" + defaultPort
	hostKeySetting = "host-key"
	hostFragment   = "#/host/"
)

// personalFlags are those that a GM might give on their own computer. Any other makes it a server that its flags alone govern.
var personalFlags = []string{"data", "packs", "adventure", "no-browser", "log-format", "log-level"}

// A host key goes into a link and a header as it is.
var fitHostKey = regexp.MustCompile(`^[\w-]{22,128}$`)

var errNoFolder = errors.New("name a folder for the tables with --data")

type serveOptions struct {
	addr, publicURL, metricsAddr, hostKey string
	lan, open, noBrowser                  bool
	drain                                 time.Duration
	homebrew
	storage storage
	limits  limits
	logs    logOptions

	public *url.URL
	// personal lets the host choose on the page who can reach the server, and browse opens that page.
	personal, browse bool
	// configure is nil except in the browser tests' build: see MainWith.
	configure func(*table.Config)
}

func serveCommand(configure func(*table.Config)) *cobra.Command {
	o := serveOptions{configure: configure}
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
			log, err := o.logs.open(cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			o.personal = true
			cmd.Flags().VisitAll(func(flag *pflag.Flag) {
				o.personal = o.personal && (!flag.Changed || slices.Contains(personalFlags, flag.Name))
			})
			started := thisLaunch(cmd.OutOrStdout())
			o.browse = o.personal && !o.noBrowser && started.onDesktop()
			if err := o.serve(cmd.Context(), cmd.OutOrStdout(), log); err != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", blameVariables(cmd, err))
				if o.browse {
					started.showFailure(cmd, err)
				}
				return exitStatus(exitFailed)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.addr, "addr", defaultAddr, "listen on `HOST:PORT`; port 0 takes any free one")
	o.storage.addFlags(flags)
	flags.BoolVar(&o.lan, "lan", false, "let others on this network join; for another port, add --addr :PORT")
	flags.StringVar(&o.publicURL, "public-url", "", "the `URL` at which a proxy or a tunnel shows this server")
	flags.BoolVar(&o.open, "open", false, "let anyone who can reach the server make tables, without the host link")
	flags.StringVar(&o.hostKey, "host-key", "", "making tables takes this `KEY`, which is never printed; best given as a variable")
	flags.BoolVar(&o.noBrowser, "no-browser", false, "do not open the browser")
	flags.StringArrayVar(&o.folders, "packs", nil, packsUsage)
	flags.StringArrayVar(&o.adventures, "adventure", nil, "offer the adventure in `FILE` under Play solo; may be repeated")
	o.limits.addFlags(flags)
	flags.Var((*span)(&o.drain), "drain", "after SIGTERM, fail /readyz and play on for this `TIME`, so that a load balancer notices")
	flags.StringVar(&o.metricsAddr, "metrics-addr", "", "serve Prometheus /metrics on `HOST:PORT`")
	o.logs.addFlags(flags)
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
	if o.hostKey != "" && o.open {
		return errors.New("--open lets anyone make tables, and --host-key only those who have it: give one of them")
	}
	if o.hostKey != "" && !fitHostKey.MatchString(o.hostKey) {
		return errors.New("--host-key must be 22 to 128 random letters, digits, - or _")
	}
	if o.publicURL != "" {
		if o.public, err = server.ParsePublicURL(o.publicURL); err != nil {
			return fmt.Errorf("--public-url %w", err)
		}
	}
	return nil
}

func (o *serveOptions) listen() (net.Listener, error) {
	if o.personal {
		return listenNear(netip.MustParseAddrPort(defaultAddr))
	}
	return listen("--addr", o.addr)
}

func (o *serveOptions) serve(ctx context.Context, stdout io.Writer, log *slog.Logger) error {
	if o.browse {
		if link, running := runningLink(ctx, o.storage.data); running {
			fmt.Fprintf(stdout, "Deckhand is already running. Open this link:\n\n  %s\n\n", link)
			openBrowser(stdout, link)
			return nil
		}
	}
	slog.SetDefault(log)
	listener, err := o.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	games, err := o.load()
	if err != nil {
		return err
	}
	db, lock, err := o.storage.openToServe(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	defer db.Close()

	metrics, httpServer := server.NewMetrics(), newHTTPServer(log)
	tables := table.Config{Store: db, Log: log, Games: games, Quota: o.limits.quota(), Stepped: metrics.Stepped}
	if o.configure != nil {
		o.configure(&tables)
	}
	hub := table.NewHub(tables)
	cfg := server.Config{
		Hub: hub, Library: hub.Library(),
		Page: web.Files(), Limits: o.limits.server, Proxies: server.Proxies(o.limits.proxies), Metrics: metrics, Log: log,
		Address: server.Address{Listening: listener.Addr().(*net.TCPAddr).AddrPort(), Public: o.public},
		HostKey: o.hostKey,
	}
	defer cfg.Hub.Close()
	if o.personal {
		cfg.ServeAlso = func(addr netip.AddrPort) (io.Closer, error) { return serveOn(httpServer, "--addr", addr.String()) }
	}
	if (o.personal || o.lan || cfg.Address.Reachable()) && !o.open && o.hostKey == "" {
		if cfg.HostKey, err = db.Setting(ctx, hostKeySetting, rand.Text()); err != nil {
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
		exporter := newHTTPServer(log)
		exporter.Handler = metrics.Handler()
		defer exporter.Close()
		scraped, err := serveOn(exporter, "--metrics-addr", o.metricsAddr)
		if err != nil {
			return err
		}
		log.Info("serving metrics", "url", "http://"+scraped.Addr().String()+"/metrics")
	}
	if cfg.Address.Reachable() {
		log.Info("started", "version", version(), "addr", listener.Addr().String(), "url", base)
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)
	o.announce(stdout, cfg.Address, cfg.HostKey)

	httpServer.Handler = handler
	failed := make(chan error, 1)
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
	return table.NewHub(table.Config{Store: db, Log: log, Games: games}), nil
}

func (o *serveOptions) announce(w io.Writer, address server.Address, hostKey string) {
	base, onlyLocal := address.Base()
	fragment, lead := "", "Deckhand is ready. Open this link:"
	switch {
	case o.hostKey != "":
		lead = "Deckhand is ready. To make tables, add " + hostFragment + " and your host key to this link:"
	case hostKey != "":
		fragment, lead = hostFragment+hostKey, "Deckhand is ready. Open this host link, and keep it to yourself, since it makes tables:"
	}
	fmt.Fprintf(w, "%s\n\n  %s%s\n\n", lead, address.Local(), fragment)
	if o.browse {
		openBrowser(w, address.Local()+fragment)
	}
	switch {
	case o.personal:
		if address.Listening.String() != defaultAddr {
			fmt.Fprintf(w, "Another program has port %s. Your browser remembers its tables by port, so at this one it may list none.\n", defaultPort)
		}
		fmt.Fprintln(w, "Only this computer can join, until you open it to your Wi-Fi under Invite a player.")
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
	fmt.Fprintf(w, "Tables are kept in %s. Keep this running while you play, and press Ctrl+C to stop.\n", &o.storage)
}
