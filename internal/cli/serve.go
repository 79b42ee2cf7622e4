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

	"github.com/deckhand-rpg/deckhand/internal/notify"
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

// personalFlags are those that a GM might give on their own computer. With any other flag, the flags alone decide who
// can reach the server.
var personalFlags = []string{"data", "packs", "adventure", "notify-to", "no-browser", "log-format", "log-level"}

// A host key goes into a link and a header as it is.
var validHostKey = regexp.MustCompile(`^[\w-]{22,128}$`)

var errNoFolder = errors.New("name a folder for the tables with --data")

type serveOptions struct {
	addr, publicURL, metricsAddr, hostKey string
	lan, open, noBrowser                  bool
	drain                                 time.Duration
	notifyTo                              []string
	homebrew
	storage storage
	limits  limits
	logs    logOptions

	public *url.URL
	guard  notify.Guard
	// personal is set when only personalFlags were given. The host may then choose on the page who can join.
	personal bool
	// browse is set when the page is to be opened in a browser.
	browse bool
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
		RunE:        o.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&o.addr, "addr", defaultAddr, "listen on `HOST:PORT`; port 0 takes any free one")
	o.storage.addFlags(flags)
	flags.BoolVar(&o.lan, "lan", false, "let others on this network join; for another port, add --addr :PORT")
	flags.StringVar(&o.publicURL, "public-url", "", "the `URL` at which a proxy or a tunnel shows this server")
	flags.BoolVar(&o.open, "open", false, "let anyone who can reach the server make tables, without the host link")
	flags.StringVar(&o.hostKey, "host-key", "",
		"making tables takes this `KEY`, which is never printed; best given as a variable")
	flags.BoolVar(&o.noBrowser, "no-browser", false, "do not open the browser")
	flags.StringArrayVar(&o.folders, "packs", nil, packsUsage)
	flags.StringArrayVar(&o.adventures, "adventure", nil, "offer the adventure in `FILE` under Play solo; may be repeated")
	flags.StringArrayVar(&o.notifyTo, "notify-to", nil,
		"also send notices to addresses under this `URL`, such as your own ntfy; may be repeated")
	o.limits.addFlags(flags)
	flags.Var((*durationFlag)(&o.drain), "drain",
		"after SIGTERM, fail /readyz and play on for this `TIME`, so that a load balancer notices")
	flags.StringVar(&o.metricsAddr, "metrics-addr", "", "serve Prometheus /metrics on `HOST:PORT`")
	o.logs.addFlags(flags)
	return cmd
}

func (o *serveOptions) run(cmd *cobra.Command, _ []string) error {
	if err := o.resolve(cmd.Flags().Changed("addr")); err != nil {
		return err
	}
	log, err := o.logs.open(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	o.personal = hasOnlyPersonalFlags(cmd.Flags())
	started := thisLaunch(cmd.OutOrStdout())
	o.browse = o.personal && !o.noBrowser && started.onDesktop()
	err = o.serve(cmd.Context(), cmd.OutOrStdout(), log)
	if err == nil {
		return nil
	}
	fmt.Fprintln(cmd.ErrOrStderr(), "deckhand:", mentionVariables(cmd, err))
	if o.browse {
		started.showFailure(cmd, err)
	}
	return exitStatus(exitFailed)
}

func hasOnlyPersonalFlags(flags *pflag.FlagSet) bool {
	only := true
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains(personalFlags, flag.Name) {
			only = false
		}
	})
	return only
}

// defaultDataFolder is the system's usual place for a program's data, or empty if the user has none.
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

// resolve checks the flags, and fills in the options that follow from them.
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
	if o.hostKey != "" && !validHostKey.MatchString(o.hostKey) {
		return errors.New("--host-key must be 22 to 128 random letters, digits, - or _")
	}
	o.guard, err = notify.NewGuard(o.notifyTo)
	if err != nil {
		return fmt.Errorf("--notify-to %w", err)
	}
	if o.publicURL != "" {
		o.public, err = server.ParsePublicURL(o.publicURL)
		if err != nil {
			return fmt.Errorf("--public-url %w", err)
		}
	}
	return nil
}

func (o *serveOptions) listen() (net.Listener, error) {
	if o.personal {
		return listenOnFreePort(netip.MustParseAddrPort(defaultAddr))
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

	metrics := server.NewMetrics()
	httpServer := newHTTPServer(log)
	tables := table.Config{
		Store: db, Log: log, Games: games, Quota: o.limits.quota(), Stepped: metrics.Stepped,
		WakesTables: true, Guard: o.guard,
	}
	if o.configure != nil {
		o.configure(&tables)
	}
	hub := table.NewHub(tables)
	cfg := server.Config{
		Hub: hub, Library: hub.Library(),
		Page:    web.Files(),
		Limits:  o.limits.server,
		Proxies: server.Proxies(o.limits.proxies),
		Metrics: metrics,
		Log:     log,
		Address: server.Address{Listening: listener.Addr().(*net.TCPAddr).AddrPort(), Public: o.public},
		HostKey: o.hostKey,
	}
	defer cfg.Hub.Close()
	if err := o.installPictures(ctx, hub.Pictures()); err != nil {
		return err
	}
	if o.personal {
		cfg.ServeAlso = func(addr netip.AddrPort) (io.Closer, error) {
			return serveOn(httpServer, "--addr", addr.String())
		}
	}
	othersMayConnect := o.personal || o.lan || cfg.Address.Reachable()
	if othersMayConnect && !o.open && o.hostKey == "" {
		cfg.HostKey, err = db.Setting(ctx, hostKeySetting, rand.Text())
		if err != nil {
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
	defer handler.CloseInternet()
	stopSending := notify.NewSender(notify.Config{
		Store: db, Tables: hub, Guard: o.guard, Network: notify.SystemNetwork(),
		Base: handler.SharedBase, Log: log, Now: time.Now,
	}).Start()
	defer stopSending()
	if o.metricsAddr != "" {
		exporter, err := o.serveMetrics(metrics, log)
		if err != nil {
			return err
		}
		defer exporter.Close()
	}
	if cfg.Address.Reachable() {
		log.Info("started", "version", version(), "addr", listener.Addr().String(), "url", base)
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	// Closing the terminal must stop a tunnel too. Under nohup it stops nothing.
	if o.personal && !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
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
			o.waitForDrain(handler, log, signals)
		}
	}
	stopServer(httpServer, handler)
	fmt.Fprintln(stdout, "Deckhand has stopped. Every table is saved.")
	return nil
}

func (o *serveOptions) serveMetrics(metrics *server.Metrics, log *slog.Logger) (io.Closer, error) {
	exporter := newHTTPServer(log)
	exporter.Handler = metrics.Handler()
	listener, err := serveOn(exporter, "--metrics-addr", o.metricsAddr)
	if err != nil {
		return nil, err
	}
	log.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return exporter, nil
}

// waitForDrain fails /readyz and plays on, until the time of --drain is up or another signal comes.
func (o *serveOptions) waitForDrain(handler *server.Server, log *slog.Logger, signals <-chan os.Signal) {
	handler.Drain()
	log.Info("draining", "wait", o.drain)
	select {
	case <-time.After(o.drain):
	case <-signals:
	}
}

// newHub is for the commands that work on stored tables without serving them.
func newHub(db store.Store, log *slog.Logger, own homebrew) (*table.Hub, error) {
	games, err := own.load()
	if err != nil {
		return nil, err
	}
	return table.NewHub(table.Config{Store: db, Log: log, Games: games}), nil
}
