package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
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
	now    time.Time
	timers []*fakeTimer
}

type fakeTimer struct {
	at time.Time
	do func()
}

func (c *fakeClock) Now() time.Time { return c.now }

func (c *fakeClock) After(d time.Duration, do func()) func() bool {
	timer := &fakeTimer{c.now.Add(d), do}
	c.timers = append(c.timers, timer)
	return func() bool {
		c.timers = copyWithout(c.timers, timer)
		return true
	}
}

func (c *fakeClock) advance(d time.Duration) {
	c.now = c.now.Add(d)
	for {
		i := slices.IndexFunc(c.timers, func(timer *fakeTimer) bool { return !timer.at.After(c.now) })
		if i < 0 {
			return
		}
		timer := c.timers[i]
		c.timers = copyWithout(c.timers, timer)
		timer.do()
	}
}

// A faultyStore can fail commits, before or after they are written, and spoil what it loads.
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
	f.hub = NewHub(Config{Store: f.store, Games: []*editor.Game{f.rules}, Chance: f.chance, Clock: f.clock, Quota: f.quota, Log: slog.New(slog.DiscardHandler)})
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
	join.Invite, join.Secret = cmp.Or(join.Invite, f.invite), cmp.Or(join.Secret, rand.Text())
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

// A client keeps what its seat was sent.
type client struct {
	f            *fixture
	conn         *Conn
	secret, bye  string
	update       wire.Update
	entries      []wire.Entry
	received     string
	foundTooSlow bool
}

func (c *client) open() {
	c.f.Helper()
	hello := &wire.Ask{Secret: c.secret}
	if len(c.entries) > 0 {
		hello.After = c.entries[len(c.entries)-1].Seq
	}
	var err error
	c.conn, err = c.f.hub.Connect(c.f.Context(), c.f.id, hello, func() { c.foundTooSlow = true })
	c.f.check(err)
	c.sees()
}

func (c *client) leave() {
	c.sees()
	c.conn.Close()
	c.conn = nil
}

// sees takes in the waiting messages, and gives the latest update.
func (c *client) sees() *wire.Update {
	for body, _ := c.conn.Next(); body != nil; body, _ = c.conn.Next() {
		var message wire.Message
		c.f.check(json.Unmarshal(body, &message))
		if c.bye, c.received = message.Bye, c.received+string(body); message.Update != nil {
			c.update, c.entries = *message.Update, append(c.entries, message.Update.Entries...)
		}
	}
	return &c.update
}

func (c *client) ask(ask wire.Ask) wire.Reply {
	defer c.sees()
	return c.conn.Ask(c.f.Context(), &ask)
}

func (c *client) do(ask wire.Ask) wire.Reply {
	c.f.Helper()
	reply := c.ask(ask)
	if reply.Refusal != nil {
		c.f.Fatalf("%s was refused: %v", ask.Type, reply.Refusal)
	}
	return reply
}

// refused makes sure that an ask is refused with some words, and that nothing was stored.
func (c *client) refused(ask wire.Ask, words string) {
	c.f.Helper()
	before := c.conn.table.stepNumber
	if reply := c.ask(ask); reply.Refusal == nil || !strings.Contains(reply.Refusal.Reason, words) {
		c.f.Fatalf("%s: got the refusal %v, want %q", ask.Type, reply.Refusal, words)
	}
	c.f.equal("steps", c.conn.table.stepNumber, before)
}

func (c *client) seat() string { return c.sees().Room.You }

func (c *client) seatOf(other *client) wire.Seat {
	seats := c.sees().Room.Seats
	if i := slices.IndexFunc(seats, func(st wire.Seat) bool { return st.ID == other.update.Room.You }); i >= 0 {
		return seats[i]
	}
	return wire.Seat{}
}

// hand is the cards of a character that this seat can see.
func (c *client) hand(id engine.ID) (hand card.Pile) {
	for _, figure := range c.sees().Game.Cast {
		if figure.ID == id {
			for _, shown := range figure.Zones[0].Cards {
				hand.Add(shown.Card)
			}
		}
	}
	return hand
}

// log is the seat's log as text, an entry a line.
func (c *client) log() string {
	c.sees()
	var log strings.Builder
	for _, e := range c.entries {
		log.WriteString(e.Kind + "|" + e.Head.String())
		for _, line := range e.Lines {
			log.WriteString("|" + line.String())
		}
		log.WriteString("\n")
	}
	return log.String()
}

func (c *client) reads(times int, words string) {
	c.f.Helper()
	if got := strings.Count(c.log(), words); got != times {
		c.f.Fatalf("%q is %d times in the log, want %d:\n%s", words, got, times, c.log())
	}
}

func (c *client) shutOut(words string) {
	c.f.Helper()
	c.sees()
	if _, open := c.conn.Next(); open || !strings.Contains(c.bye, words) {
		c.f.Fatalf("the bye was %q, want %q", c.bye, words)
	}
	c.refused(say("still here"), "no longer opens")
	c.f.fails(c.f.tryConnect(c.secret), fault.Denied, "no longer opens")
}

func move(actor engine.ID, verb string, flags ...string) wire.Ask {
	cmd := &engine.Command{Actor: actor, Verb: verb, Args: map[string]string{}}
	for _, flag := range flags {
		cmd.Args[flag] = "true"
	}
	return wire.Ask{Type: wire.AskMove, Command: cmd}
}

// question is the GM asking a hero for an answer.
func question(of engine.ID, flags ...string) wire.Ask {
	ask := move(engine.GM, "ask", flags...)
	ask.Command.Targets = []engine.ID{of}
	return ask
}

func say(text string, to ...engine.ID) wire.Ask {
	return wire.Ask{Type: wire.AskChat, Text: text, To: to}
}

func settings(s wire.Settings) wire.Ask {
	s.Name = cmp.Or(s.Name, "Table")
	return wire.Ask{Type: wire.AskSettings, Settings: &s}
}
