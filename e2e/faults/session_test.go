//go:build linux

package faults

import (
	"crypto/rand"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A session is a table of each game, whose seats all move and chat at once, as fast as they can.
type session struct {
	*cluster
	tables  []*testTable
	stopped atomic.Bool
	playing sync.WaitGroup
}

// A testTable is one table and its seats. The first seat is the GM's.
type testTable struct {
	id    string
	seats []*seat
	// steps is how many the table had before play.
	steps int64
}

func (c *cluster) newSession() *session {
	run := &session{cluster: c}
	for _, game := range games.All {
		run.tables = append(run.tables, c.newTable(game.Info().ID))
	}
	return run
}

func (c *cluster) newTable(game string) *testTable {
	request := wire.NewTable{Owner: rand.Text(), HostKey: c.node(0).hostKey, Game: game, Mode: engine.ModeSample}
	pass, err := servertest.Post[wire.Pass](c.node(0).base+"api/tables", request)
	check(c.T, err)
	p := &testTable{id: pass.Table}
	gm := p.add(c, pass)
	link := gm.ask(wire.Ask{Type: wire.AskInvite}).Link.URL
	for i, character := range gm.client.Update.Game.Cast[:2] {
		join := wire.Join{Invite: link[strings.LastIndex(link, "/")+1:], Secret: rand.Text()}
		pass, err := servertest.Post[wire.Pass](c.node(i).base+"api/tables/"+p.id+"/seats", join)
		check(c.T, err)
		player := p.add(c, pass)
		assign := wire.Ask{Type: wire.AskAssign, Character: character.ID, Seat: player.client.Update.Room.You}
		if reply := gm.ask(assign); reply.Refusal != nil {
			c.Fatal(reply.Refusal)
		}
	}
	p.steps = c.stepsOf(p.id)
	return p
}

// add connects a new seat. Each goes to the next node, so that a table's seats are spread over all of them.
func (p *testTable) add(c *cluster, pass wire.Pass) *seat {
	s := &seat{cluster: c, pass: pass, nodeIndex: len(p.seats), rng: engine.NewSeeded(uint64(len(p.seats)))}
	p.seats = append(p.seats, s)
	s.connect()
	return s
}

func (c *cluster) stepsOf(id string) int64 {
	printed, err := c.command("tables", "show", id, "--json").Output()
	check(c.T, err)
	var listing table.Listing
	check(c.T, json.Unmarshal(printed, &listing))
	return listing.Steps
}

func (run *session) seats() (all []*seat) {
	for _, p := range run.tables {
		all = append(all, p.seats...)
	}
	return all
}

func (run *session) play() *session {
	run.stopped.Store(false)
	for _, s := range run.seats() {
		run.playing.Go(func() {
			for !run.stopped.Load() && run.Context().Err() == nil {
				s.moveOrChat()
			}
		})
	}
	run.Cleanup(func() {
		for i := range run.nodes {
			_ = run.node(i).Process.Kill() // so that no seat is left waiting
		}
		run.playing.Wait()
	})
	run.awaitProgress()
	return run
}

// awaitCount waits for a count to rise at each of some seats.
func (run *session) awaitCount(what string, seats []*seat, count func(*seat) *atomic.Int64, rise int64) {
	run.Helper()
	goals := map[*seat]int64{}
	for _, s := range seats {
		goals[s] = count(s).Load() + rise
	}
	isBehind := func(s *seat) bool { return count(s).Load() < goals[s] }
	defer func() {
		for i, s := range seats {
			if isBehind(s) {
				run.Logf("seat %d has %d of %d. Its last problem was %v", i, count(s).Load(), goals[s], s.lastProblem.Load())
			}
		}
	}()
	eventually(run.T, what, func() bool { return !slices.ContainsFunc(seats, isBehind) })
}

func done(s *seat) *atomic.Int64    { return &s.done }
func unsure(s *seat) *atomic.Int64  { return &s.unsure }
func unsaved(s *seat) *atomic.Int64 { return &s.unsaved }

func (run *session) awaitProgress() {
	run.Helper()
	run.awaitCount("play goes on", run.seats(), done, 5)
}

// pause stops play, and waits until every seat has caught up.
func (run *session) pause() {
	run.stopped.Store(true)
	run.playing.Wait()
	for _, p := range run.tables {
		p.awaitFinalChat()
	}
}
