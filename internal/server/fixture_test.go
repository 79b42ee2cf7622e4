package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	owner       = "the owner's own long key"
	awkwardName = `Zoë/Ли: "the <b>old"`
	indexPage   = "<!doctype html><title>Deckhand</title>"
)

var script = strings.Repeat("deal();", 100)

// A fixture is a real server on loopback, with one real game.
type fixture struct {
	*testing.T
	rules  *editor.Game
	store  *faultyStore
	server *Server
	base   string
}

func (f *fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) wantError(err error, words string) {
	f.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		f.Fatalf("got %v, want %q", err, words)
	}
}

// start serves the first game, unless told another.
func start(t *testing.T, cfg Config, game ...schema.Game) *fixture {
	served := append(game, games.All...)[0]
	plain, err := pack.Builtin(served)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := editor.New(served, plain)
	if err != nil {
		t.Fatal(err)
	}
	return serve(t, cfg, rules)
}

func serve(t *testing.T, cfg Config, rules *editor.Game) *fixture {
	f := &fixture{T: t, rules: rules}
	db, err := store.Open(t.Context(), t.TempDir())
	f.check(err)
	f.store = &faultyStore{Store: db}

	listener := httptest.NewUnstartedServer(nil)
	cfg.Address.Listening = cmp.Or(cfg.Address.Listening, netip.MustParseAddrPort(listener.Listener.Addr().String()))
	cfg.Metrics = NewMetrics()
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	cfg.Hub = table.NewHub(table.Config{Store: f.store, Games: []*editor.Game{f.rules}, Stepped: cfg.Metrics.Stepped})
	cfg.Library = cfg.Hub.Library()
	cfg.Page = fstest.MapFS{"index.html": {Data: []byte(indexPage)}, "assets/main-1A.js": {Data: []byte(script)}}
	f.server, err = New(cfg)
	f.check(err)
	listener.Config.Handler, listener.Config.ConnContext = f.server, ConnContext
	listener.Start()
	f.base = listener.URL + "/"
	t.Cleanup(func() {
		f.server.Shutdown(context.Background())
		listener.Close()
		cfg.Hub.Close()
		f.check(f.store.Close())
	})
	return f
}

func eachGame(t *testing.T, test func(*fixture)) {
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) {
			t.Parallel()
			test(start(t, Config{}, game))
		})
	}
}

type client struct {
	*servertest.Client
	f    *fixture
	pass wire.Pass
}

func (f *fixture) sit(pass wire.Pass) *client {
	f.Helper()
	c, err := servertest.Sit(f.base, pass)
	f.check(err)
	f.Cleanup(c.Close)
	return &client{c, f, pass}
}

// host makes a table and sits at it.
func (f *fixture) host(mode string) *client {
	f.Helper()
	request := wire.NewTable{
		Owner: owner, HostKey: f.server.cfg.HostKey, Game: f.rules.Info().ID, Mode: mode, Name: awkwardName,
	}
	pass, err := servertest.Post[wire.Pass](f.base+"api/tables", request)
	f.check(err)
	return f.sit(pass)
}

func (c *client) do(ask wire.Ask) wire.Reply {
	c.f.Helper()
	reply, err := c.Do(ask)
	c.f.check(err)
	return reply
}

// sync takes in every update that was made before now.
func (c *client) sync() *wire.Update {
	c.f.Helper()
	c.do(wire.Ask{Type: wire.AskPing})
	return &c.Update
}

func (c *client) invite() string {
	link := c.do(wire.Ask{Type: wire.AskInvite}).Link.URL
	return link[strings.LastIndex(link, "/")+1:]
}

// guest seats a hero of the nth class at the host's table, or with no name a spectator.
func (c *client) guest(name string, n int) *client {
	c.f.Helper()
	join := wire.Join{Invite: c.invite(), Secret: rand.Text()}
	if classes := c.f.rules.Catalog().Classes; name != "" {
		join.Hero = &wire.NewHero{Name: name, Class: classes[n%len(classes)].ID}
	}
	pass, err := servertest.Post[wire.Pass](c.f.base+"api/tables/"+c.pass.Table+"/seats", join)
	c.f.check(err)
	return c.f.sit(pass)
}

func (c *client) seatOf(other *client) wire.Seat {
	for _, seat := range c.Update.Room.Seats {
		if seat.ID == other.Update.Room.You {
			return seat
		}
	}
	return wire.Seat{}
}
