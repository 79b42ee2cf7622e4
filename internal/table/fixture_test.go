package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	owner = "the owner's own long key"
	// The heroes of seated.
	ann engine.ID = 1
	bob engine.ID = 2
)

// A fakeClock runs its timers on the goroutine that advances it.
type fakeClock struct {
	// mu guards timers, which the tables that a hub is waking set at once.
	mu     sync.Mutex
	now    time.Time
	timers []*fakeTimer
}

type fakeTimer struct {
	at time.Time
	do func()
}

func (c *fakeClock) Now() time.Time { return c.now }

func (c *fakeClock) After(d time.Duration, do func()) func() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	timer := &fakeTimer{c.now.Add(d), do}
	c.timers = append(c.timers, timer)
	return func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timers = copyWithout(c.timers, timer)
		return true
	}
}

func (c *fakeClock) advance(d time.Duration) {
	c.now = c.now.Add(d)
	for timer := c.takeDue(); timer != nil; timer = c.takeDue() {
		timer.do()
	}
}

func (c *fakeClock) takeDue() *fakeTimer {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.IndexFunc(c.timers, func(timer *fakeTimer) bool { return !timer.at.After(c.now) })
	if i < 0 {
		return nil
	}
	timer := c.timers[i]
	c.timers = copyWithout(c.timers, timer)
	return timer
}

// A faultyStore can fail commits, before or after they are written, and corrupt what it loads.
type faultyStore struct {
	store.Store
	failBefore, failAfter bool
	failure               error
	// elsewhere is who seems to be connected to another node.
	elsewhere []string
	corrupt   func(id string, snap *store.Snapshot)
}

func (s *faultyStore) Commit(step *store.Step) error {
	if s.failBefore {
		return cmp.Or(s.failure, errors.New("disk full"))
	}
	if err := s.Store.Commit(step); err != nil || !s.failAfter {
		return err
	}
	return cmp.Or(s.failure, errors.New("no word from the disk"))
}

func (s *faultyStore) Load(ctx context.Context, id string) (*store.Snapshot, error) {
	snap, err := s.Store.Load(ctx, id)
	if err == nil && s.corrupt != nil {
		s.corrupt(id, snap)
	}
	return snap, err
}

func (s *faultyStore) Heads(ctx context.Context, ids ...string) (map[string]store.Head, error) {
	heads, err := s.Store.Heads(ctx, ids...)
	for id, head := range heads {
		head.Elsewhere = s.elsewhere
		heads[id] = head
	}
	return heads, err
}

type fixture struct {
	testing.TB
	dir        string
	rules      *editor.Game
	chance     engine.Chance
	store      *faultyStore
	clock      *fakeClock
	hub        *Hub
	quota      Quota
	id, invite string
	host       *client
	clients    []*client
}

// newTable makes a table of the toy game, with its host connected.
func newTable(t *testing.T, mode string) *fixture {
	t.Parallel()
	return tableOf(t, toyGame(), mode, engine.Fair{})
}

func tableOf(tb testing.TB, rules *editor.Game, mode string, chance engine.Chance) *fixture {
	f := &fixture{TB: tb, dir: tb.TempDir(), rules: rules, chance: chance, clock: &fakeClock{now: time.Unix(1e9, 0)}}
	db, err := store.Open(tb.Context(), f.dir)
	f.check(err)
	tb.Cleanup(func() { f.check(db.Close()) })
	f.store = &faultyStore{Store: db}
	f.start()
	pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: rules.Info().ID, Mode: mode})
	f.check(err)
	f.sit(pass)
	return f
}

func (f *fixture) sit(host wire.Pass) {
	f.id = host.Table
	f.host = f.connect(host.Secret)
	f.invite = lastPart(f.host.do(wire.Ask{Type: wire.AskInvite}).Link)
}

// seated is a table with a GM and the players of ann and bob.
func seated(t *testing.T) (f *fixture, gm, annPlayer, bobPlayer *client) {
	f = newTable(t, engine.ModeTable)
	return f, f.host, f.join(hero("Ann")), f.join(hero("Bob"))
}

func hero(name string) wire.Join { return wire.Join{Hero: &wire.NewHero{Name: name}} }

func lastPart(link *wire.Link) string { return link.URL[strings.LastIndex(link.URL, "/")+1:] }

func (f *fixture) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if !reflect.DeepEqual(got, want) {
		f.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (f *fixture) fails(err error, cause fault.Cause, words string) {
	f.Helper()
	if got := fault.Of(err); err == nil || got.Cause != cause || !strings.Contains(got.Reason, words) {
		f.Fatalf("got %v, want a fault of cause %d with %q", err, cause, words)
	}
}

func (f *fixture) start() {
	f.hub = NewHub(Config{
		Store: f.store, Games: []*editor.Game{f.rules}, Chance: f.chance, Clock: f.clock, Quota: f.quota,
		Log: slog.New(slog.DiscardHandler), ProposalSeed: func() uint64 { return 1 },
	})
}

// restart forgets all that is not stored, lets time pass, and connects those who were connected.
func (f *fixture) restart(down time.Duration) {
	f.hub.Close()
	f.clock.advance(down)
	f.start()
	for _, c := range f.clients {
		if c.conn != nil {
			c.open()
		}
	}
}

func (f *fixture) tryJoin(join wire.Join) (wire.Pass, error) {
	join.Invite = cmp.Or(join.Invite, f.invite)
	join.Secret = cmp.Or(join.Secret, rand.Text())
	return f.hub.Join(f.Context(), f.id, &join)
}

func (f *fixture) join(join wire.Join) *client {
	f.Helper()
	pass, err := f.tryJoin(join)
	f.check(err)
	return f.connect(pass.Secret)
}

func (f *fixture) tryConnect(secret string) error {
	_, err := f.hub.Connect(f.Context(), f.id, &wire.Ask{Secret: secret}, func() {})
	return err
}

func (f *fixture) connect(secret string) *client {
	f.Helper()
	c := &client{f: f, secret: secret}
	f.clients = append(f.clients, c)
	c.open()
	return c
}

func realTable(tb testing.TB, game schema.Game, mode string, seed uint64) *fixture {
	rules, err := editor.Builtin(game)
	if err != nil {
		tb.Fatal(err)
	}
	return tableOf(tb, rules, mode, engine.NewSeeded(seed))
}

func eachGame(t *testing.T, mode string, test func(*fixture)) {
	t.Parallel()
	for _, game := range games.All {
		t.Run(game.Info().ID, func(t *testing.T) { test(realTable(t, game, mode, 1)) })
	}
}

func (f *fixture) newcomer(name string, class int) wire.Join {
	classes := f.rules.Catalog().Classes
	return wire.Join{Hero: &wire.NewHero{Name: name, Class: classes[class%len(classes)].ID}}
}
