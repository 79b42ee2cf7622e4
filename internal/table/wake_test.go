package table

import (
	"context"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/store/storetest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// wakeAfter lets time pass, and then has the hub wake the tables that are due.
func (f *fixture) wakeAfter(d time.Duration) {
	f.clock.advance(d)
	f.hub.wakeDueTables(f.Context())
	f.hub.waker.running.Wait()
}

func (f *fixture) dueWithin(d time.Duration) []string {
	due, err := f.store.Due(f.Context(), f.clock.now.Add(d).UnixMilli(), maxDue)
	f.check(err)
	return due
}

func (f *fixture) neverWakes() bool { return len(f.dueWithin(1000*time.Hour)) == 0 }

func (f *fixture) everyoneLeaves() {
	for _, c := range f.clients {
		if c.conn != nil {
			c.leave()
		}
	}
}

func (f *fixture) storedSteps() int64 {
	heads, err := f.store.Heads(f.Context(), f.id)
	f.check(err)
	return heads[f.id].Step
}

// askAgainAndAgain has the table wait for ann, who gets an hour for each of an endless run of turns.
func askAgainAndAgain(f *fixture) (gm *client) {
	gm = f.host
	f.join(hero("Ann"))
	gm.setDeadline(anHour)
	gm.do(question(ann, "endless", "turns"))
	f.everyoneLeaves()
	return gm
}

func TestAClosedTablePassesItsDeadlinesAndThenRests(t *testing.T) {
	f := newTable(t, "")
	display := lastPart(f.host.do(wire.Ask{Type: wire.AskDisplay}).Link)
	gm := askAgainAndAgain(f)
	f.restart(100 * time.Hour)
	f.wakeAfter(0)
	f.equal("tables in memory", f.hub.TablesInMemory(), 0)
	f.equal("due again after the outage", len(f.dueWithin(time.Hour-time.Second)), 0)

	television := f.connect(display)
	f.wakeAfter(time.Hour)
	f.equal("resting after two", television.sees().Room.Resting, false)
	f.wakeAfter(time.Hour)
	f.equal("resting after three", television.sees().Room.Resting, true)
	f.equal("it never wakes", f.neverWakes(), true)
	television.reads(3, deadlinePasses)
	television.reads(1, "the table rests")

	f.wakeAfter(50 * time.Hour)
	gm.open()
	f.equal("resting", gm.sees().Room.Resting, false)
	f.equal("due", gm.update.Room.Due, f.clock.now.Add(time.Hour).UnixMilli())

	gm.leave()
	for range maxUnwatchedDeadlines {
		f.wakeAfter(time.Hour)
	}
	f.equal("resting after three more", television.sees().Room.Resting, true)
}

func TestSomebodyWhoLooksInKeepsATableGoing(t *testing.T) {
	f := newTable(t, "")
	gm := askAgainAndAgain(f)
	for range 3 {
		f.wakeAfter(time.Hour)
		f.wakeAfter(time.Hour)
		gm.open()
		gm.leave()
	}
	f.store.elsewhere = []string{gm.update.Room.You}
	for range 5 {
		f.wakeAfter(time.Hour)
	}
	gm.open()
	gm.reads(11, deadlinePasses)
	gm.reads(0, "rests")
}

func TestAnArchivedTableDoesNotWake(t *testing.T) {
	f := newTable(t, "")
	askAgainAndAgain(f)
	for _, archived := range []bool{true, false} {
		f.check(f.hub.Manage(f.Context(), f.id, &wire.ManageRequest{Owner: owner, Archived: &archived}))
		f.equal("it never wakes", f.neverWakes(), archived)
	}
}

func TestOnlyAServerWakesTables(t *testing.T) {
	f := newTable(t, "")
	askAgainAndAgain(f)
	steps := f.storedSteps()
	f.restart(2 * time.Hour)
	f.check(f.hub.withTable(f.Context(), f.id, func(*table) error { return nil }))
	f.clock.advance(wakeEvery)
	f.hub.waker.running.Wait()
	f.equal("steps beside a command", f.storedSteps(), steps)

	cfg := f.hub.cfg
	cfg.WakesTables = true
	server := NewHub(cfg)
	defer server.Close()
	f.clock.advance(wakeEvery)
	server.waker.running.Wait()
	f.equal("steps on a server", f.storedSteps(), steps+1)
}

func TestSeveralNodesPassADeadlineOnce(t *testing.T) {
	t.Run("SQLite", func(t *testing.T) {
		f := newTable(t, "")
		raceToWake(f, func() store.Store { return f.store })
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		if os.Getenv("DECKHAND_SOAK") == "" {
			t.Skip("it starts a database server: set DECKHAND_SOAK=1")
		}
		url, err := storetest.For(t).NewDatabase("")
		f := newTable(t, "")
		f.check(err)
		connect := func() store.Store {
			db, err := store.OpenPostgres(t.Context(), url)
			f.check(err)
			t.Cleanup(func() { f.check(db.Close()) })
			return db
		}
		f.everyoneLeaves()
		f.store = &faultyStore{Store: connect()}
		f.restart(0)
		pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy"})
		f.check(err)
		f.sit(pass)
		raceToWake(f, connect)
	})
}

func raceToWake(f *fixture, connect func() store.Store) {
	gm := askAgainAndAgain(f)
	var nodes []*Hub
	for range 3 {
		cfg := f.hub.cfg
		cfg.Store = connect()
		nodes = append(nodes, NewHub(cfg))
	}
	for range 2 {
		f.clock.advance(time.Hour)
		var racing sync.WaitGroup
		for _, node := range nodes {
			racing.Go(func() {
				node.wakeDueTables(f.Context())
				node.waker.running.Wait()
			})
		}
		racing.Wait()
	}
	gm.open()
	gm.reads(2, deadlinePasses)
	gm.reads(2, "Ann answers")
}

func TestATableThatFailsIsPutOff(t *testing.T) {
	f := newTable(t, "")
	askAgainAndAgain(f)
	damaged := f.id
	pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "toy"})
	f.check(err)
	f.sit(pass)
	gm := askAgainAndAgain(f)
	f.restart(0)
	f.store.corrupt = func(id string, snap *store.Snapshot) {
		if id == damaged {
			snap.Room = nil
		}
	}
	f.store.failBefore = true
	f.wakeAfter(time.Hour)
	f.equal("due at once", len(f.dueWithin(wakeEvery)), 0)
	f.store.failBefore = false
	f.wakeAfter(failedBackoff)
	f.equal("due later", f.dueWithin(brokenBackoff), []string{damaged})
	gm.open()
	gm.reads(1, deadlinePasses)
}

func TestBotsGoOnAloneOnlyByPost(t *testing.T) {
	for _, flowName := range []string{wire.FlowAuto, wire.FlowPost} {
		t.Run(flowName, func(t *testing.T) {
			f, host := botDuel(t)
			host.do(flow(flowName))
			passTurn(host)
			host.leave()
			f.restart(0)
			f.wakeAfter(botWakeDelay)
			f.equal("it never wakes again", f.neverWakes(), true)
			f.equal("the bot has moved", f.ownedTables()[0].YourMove, flowName == wire.FlowPost)
		})
	}
}

func TestBotsKeepTheirPaceForSomeoneOnAnotherNode(t *testing.T) {
	f, host := botDuel(t)
	host.do(flow(wire.FlowPost))
	passTurn(host)
	host.leave()
	f.store.elsewhere = []string{host.update.Room.You}
	steps := f.storedSteps()
	f.wakeAfter(botWakeDelay)
	f.equal("steps", f.storedSteps(), steps)
	f.store.elsewhere = nil
	f.wakeAfter(watchedBackoff)
	f.equal("the bot has moved", f.storedSteps() > steps, true)
}

func TestBotsDoNotPlayForEverWithNobodyThere(t *testing.T) {
	f, host := botDuel(t)
	host.do(flow(wire.FlowPost))
	host.do(toBot(ann, true))
	host.leave()
	f.check(f.hub.withTable(f.Context(), f.id, func(t *table) error {
		return t.apply(f.Context(), "", func(s *step) error {
			s.room.Unwatched.BotMoves = maxUnwatchedBotMoves - 2
			return nil
		})
	}))
	steps := f.storedSteps()
	f.wakeAfter(botWakeDelay)
	f.equal("steps", f.storedSteps(), steps+2)
	f.equal("it never wakes again", f.neverWakes(), true)
	host.open()
	host.reads(1, "the table rests")
	f.equal("resting", host.update.Room.Resting, false)
}

// A countingStore counts the queries that a hub makes by itself.
type countingStore struct {
	store.Store
	queries atomic.Int64
}

func (s *countingStore) Due(ctx context.Context, now int64, limit int) ([]string, error) {
	s.queries.Add(1)
	return s.Store.Due(ctx, now, limit)
}

func (s *countingStore) Heads(ctx context.Context, ids ...string) (map[string]store.Head, error) {
	s.queries.Add(1)
	return s.Store.Heads(ctx, ids...)
}

func TestClosedTablesCostNoMemoryAndOneQuery(t *testing.T) {
	t.Parallel()
	tables := 12
	if os.Getenv("DECKHAND_SOAK") != "" {
		tables = 10_000
	}
	f := realTable(t, games.Suits, engine.ModeTable, 1)
	f.everyoneLeaves()
	for range tables {
		pass, err := f.hub.Create(&wire.NewTable{Owner: owner, Game: "suits", Mode: "sample", Deadline: anHour})
		f.check(err)
		f.hub.evict(f.hub.inMemory(pass.Table))
	}
	f.hub.Close()
	counted := &countingStore{Store: f.store}
	cfg := f.hub.cfg
	cfg.Store = counted
	cfg.Chance = engine.Fair{}
	cfg.WakesTables = true
	f.hub = NewHub(cfg)
	for range 10 {
		f.clock.advance(wakeEvery)
	}
	f.equal("queries in ten seconds", counted.queries.Load(), int64(10))

	start := time.Now()
	f.clock.advance(time.Hour)
	for f.hub.waker.running.Wait(); len(f.dueWithin(0)) > 0; f.hub.waker.running.Wait() {
		f.clock.advance(wakeEvery)
	}
	t.Logf("%d deadlines took %v", tables, time.Since(start))
	f.equal("tables in memory", f.hub.TablesInMemory(), 0)
	movedOn := 0
	listings, err := f.hub.ListAllTables(f.Context())
	f.check(err)
	for _, listed := range listings {
		if listed.Mode == "sample" && listed.Steps == 2 {
			movedOn++
		}
	}
	f.equal("tables whose deadline passed once", movedOn, tables)
}

func TestDeadlinesPlayAStoryToItsEnd(t *testing.T) {
	if os.Getenv("DECKHAND_SOAK") == "" {
		t.Skip("it plays a whole adventure: set DECKHAND_SOAK=1")
	}
	f, host, friend := gathering(t)
	host.do(settings(wire.Settings{Flow: wire.FlowPost, Deadline: anHour}))
	f.everyoneLeaves()
	hours := 0
	for ; !f.neverWakes(); hours++ {
		f.equal("it ends in time", hours < 500, true)
		f.wakeAfter(time.Hour)
		friend.open()
		friend.leave()
	}
	friend.open()
	f.equal("the prompt", friend.sees().Game.Prompt.Title, "The end")
	t.Logf("%d hours, %d deadlines", hours, strings.Count(friend.log(), deadlinePasses))
}
