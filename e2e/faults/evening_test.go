//go:build linux

package faults

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/table"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An evening is a table of each game, whose seats all move and chat at once, as fast as they can.
type evening struct {
	*cluster
	tables  []*party
	over    atomic.Bool
	playing sync.WaitGroup
}

type party struct {
	id    string
	seats []*seat
	// steps is how many the table had before play.
	steps int64
}

// A seat does as the page does: it reconnects, to any node, and sends an ask again until it has a definite reply.
type seat struct {
	*cluster
	pass   wire.Pass
	dice   *engine.Seeded
	place  int
	client *servertest.Client
	// log is what earlier connections were sent.
	log          []wire.Entry
	acknowledged []wire.Ask

	done, unsure, unsaved atomic.Int64
	// setback is what last went wrong, for the report of a seat that is stuck.
	setback atomic.Value
}

func (c *cluster) gather() *evening {
	e := &evening{cluster: c}
	for _, game := range games.All {
		e.tables = append(e.tables, c.newParty(game.Info().ID))
	}
	return e
}

func (c *cluster) newParty(game string) *party {
	base := c.node(0).base
	pass, err := servertest.Post[wire.Pass](base+"api/tables", wire.NewTable{Owner: rand.Text(), HostKey: c.node(0).hostKey, Game: game, Mode: engine.ModeSample})
	check(c.T, err)
	p := &party{id: pass.Table}
	gm := p.add(c, pass)
	link := gm.ask(wire.Ask{Type: wire.AskInvite}).Link.URL
	for i, figure := range gm.client.Update.Game.Cast[:2] {
		join := wire.Join{Invite: link[strings.LastIndex(link, "/")+1:], Secret: rand.Text()}
		pass, err := servertest.Post[wire.Pass](c.node(i).base+"api/tables/"+p.id+"/seats", join)
		check(c.T, err)
		player := p.add(c, pass)
		if reply := gm.ask(wire.Ask{Type: wire.AskAssign, Character: figure.ID, Seat: player.client.Update.Room.You}); reply.Refusal != nil {
			c.Fatal(reply.Refusal)
		}
	}
	p.steps = c.stepsOf(p.id)
	return p
}

// add seats each person at the node after the last one's.
func (p *party) add(c *cluster, pass wire.Pass) *seat {
	s := &seat{cluster: c, pass: pass, place: len(p.seats), dice: engine.NewSeeded(uint64(len(p.seats)))}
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

func (s *seat) entries() []wire.Entry { return slices.Concat(s.log, s.client.Entries) }

func (s *seat) connect() {
	hello := wire.Ask{Type: wire.AskHello, Secret: s.pass.Secret}
	if s.client != nil {
		s.client.Close()
		s.log, s.client.Entries = s.entries(), nil
	}
	if len(s.log) > 0 {
		hello.After = s.log[len(s.log)-1].Seq
	}
	for ; s.Context().Err() == nil; s.place++ {
		client, err := s.dial(hello)
		if err == nil {
			s.client = client
			return
		}
		s.note("connecting", err)
		time.Sleep(10 * time.Millisecond)
	}
}

func (s *seat) dial(hello wire.Ask) (*servertest.Client, error) {
	client, err := servertest.Dial(s.node(s.place).base, s.pass.Table)
	if err != nil {
		return nil, err
	}
	if _, err = client.Do(hello); err == nil {
		err = fillGap(client, hello.After)
	}
	if err != nil {
		client.Close()
		return nil, err
	}
	return client, nil
}

func (s *seat) note(doing string, cause any) {
	s.setback.Store(fmt.Sprintf("at %s, %s: %v", time.Now().Format(time.TimeOnly), doing, cause))
}

// fillGap reads what a first update left out.
func fillGap(c *servertest.Client, after int64) error {
	for more := len(c.Entries) > 0; more; {
		reply, err := c.Do(wire.Ask{Type: wire.AskHistory, Before: c.Entries[0].Seq})
		if err != nil {
			return err
		}
		earlier := slices.DeleteFunc(slices.Clone(reply.Entries), func(e wire.Entry) bool { return e.Seq <= after })
		c.Entries, more = append(earlier, c.Entries...), reply.More && len(earlier) == len(reply.Entries)
	}
	return nil
}

func (s *seat) ask(ask wire.Ask) wire.Reply {
	for s.Context().Err() == nil {
		switch reply, err := s.client.Ask(ask); {
		case err != nil:
			s.note("asking", err)
			s.connect()
		case reply.Unsure:
			s.unsure.Add(1)
			time.Sleep(10 * time.Millisecond)
		default:
			s.client.Received.Reset()
			return reply
		}
	}
	return wire.Reply{Refusal: &engine.Refusal{Reason: "the test has ended"}}
}

// change makes a random move, or chats, saying the ask's own id.
func (s *seat) change() {
	ask := wire.Ask{Type: wire.AskChat, ID: rand.Text()}
	if cmd, found := enginetest.Pick(enginetest.Moves(s.client.Update.Game), s.dice); found && s.dice.IntN(4) > 0 {
		ask.Type, ask.Command = wire.AskMove, &cmd
	} else {
		ask.Text = ask.ID
	}
	switch refusal := s.ask(ask).Refusal; {
	case refusal == nil:
		s.acknowledged = append(s.acknowledged, ask)
		s.done.Add(1)
	case strings.Contains(refusal.Reason, "disk is full"):
		s.unsaved.Add(1)
	default:
		s.note("asking", refusal.Reason)
	}
}

func (e *evening) seats() (all []*seat) {
	for _, p := range e.tables {
		all = append(all, p.seats...)
	}
	return all
}

func (e *evening) play() *evening {
	e.over.Store(false)
	for _, s := range e.seats() {
		e.playing.Go(func() {
			for !e.over.Load() && e.Context().Err() == nil {
				s.change()
			}
		})
	}
	e.Cleanup(func() {
		for i := range e.nodes {
			_ = e.node(i).Process.Kill() // so that no seat is left waiting
		}
		e.playing.Wait()
	})
	e.goesOn()
	return e
}

// until waits for a count to rise at each of some seats.
func (e *evening) until(what string, seats []*seat, count func(*seat) *atomic.Int64, rise int64) {
	e.Helper()
	goals := map[*seat]int64{}
	for _, s := range seats {
		goals[s] = count(s).Load() + rise
	}
	short := func(s *seat) bool { return count(s).Load() < goals[s] }
	defer func() {
		for i, s := range seats {
			if short(s) {
				e.Logf("seat %d has %d of %d. Its last setback was %v", i, count(s).Load(), goals[s], s.setback.Load())
			}
		}
	}()
	eventually(e.T, what, func() bool { return !slices.ContainsFunc(seats, short) })
}

func done(s *seat) *atomic.Int64    { return &s.done }
func unsure(s *seat) *atomic.Int64  { return &s.unsure }
func unsaved(s *seat) *atomic.Int64 { return &s.unsaved }

func (e *evening) goesOn() {
	e.Helper()
	e.until("play goes on", e.seats(), done, 5)
}

func (e *evening) rest() {
	e.over.Store(true)
	e.playing.Wait()
	for _, p := range e.tables {
		p.allHearTheLastWord()
	}
}

// audit ends play and checks every promise.
func (e *evening) audit() {
	e.Helper()
	e.rest()
	for _, p := range e.tables {
		var said []string
		steps, moves := p.steps, 0
		for _, s := range p.seats {
			steps += int64(len(s.acknowledged))
			for _, ask := range s.acknowledged {
				if ask.Type == wire.AskChat {
					said = append(said, ask.Text)
				} else {
					moves++
				}
			}
		}
		if got := e.stepsOf(p.id); got != steps || moves == 0 {
			e.Fatalf("the table has %d steps, and %d were acknowledged, %d of them moves", got, steps, moves)
		}
		slices.Sort(said)
		for i, s := range p.seats {
			if err := s.agrees(said, &p.seats[0].client.Update); err != nil {
				e.Fatalf("seat %d: %v", i, err)
			}
		}
	}
}

// allHearTheLastWord has the seats only listen, so that it is for their nodes to find out.
func (p *party) allHearTheLastWord() {
	gm, last := p.seats[0], wire.Ask{Type: wire.AskChat, ID: rand.Text()}
	last.Text = last.ID
	if refusal := gm.ask(last).Refusal; refusal != nil {
		gm.Fatal(refusal)
	}
	gm.acknowledged = append(gm.acknowledged, last)
	for _, s := range p.seats {
		eventually(s.T, "every seat has heard the last word", func() bool {
			if !slices.Contains(chats(s.client.Entries), last.Text) {
				if _, err := s.client.Next(); err != nil {
					s.connect()
				}
				return false
			}
			return true
		})
	}
}

func chats(entries []wire.Entry) (said []string) {
	for _, e := range entries {
		if e.Kind == wire.KindChat {
			said = append(said, e.Lines[0].String())
		}
	}
	return said
}

// agrees compares what a seat was sent along the way with the GM's table, and with what another node reads from the database.
func (s *seat) agrees(said []string, gm *wire.Update) error {
	fresh := &seat{cluster: s.cluster, pass: s.pass, place: s.place + 1}
	fresh.connect()
	defer fresh.client.Close()
	own, stored := s.client.Update, fresh.client.Update
	seqs := func(entries []wire.Entry) (all []int64) {
		for _, e := range entries {
			if e.Kind == wire.KindChat {
				all = append(all, e.Seq)
			}
		}
		return all
	}
	switch heard := slices.Sorted(slices.Values(chats(s.entries()))); {
	case !slices.Equal(heard, said):
		return fmt.Errorf("it heard %d chats of the %d acknowledged", len(heard), len(said))
	case !slices.Equal(seqs(s.entries()), seqs(fresh.entries())):
		return errors.New("its log is in another order than the stored one")
	case own.Room.Version != gm.Room.Version || own.Game.Deck != gm.Game.Deck || !slices.Equal(own.Game.Discards, gm.Game.Discards):
		return fmt.Errorf("it has version %d, and the GM %d", own.Room.Version, gm.Room.Version)
	case !reflect.DeepEqual(own.Game, stored.Game):
		return fmt.Errorf("it has\n%+v\nbut the database has\n%+v", own.Game, stored.Game)
	}
	// The latest are those that a page might send again.
	for _, ask := range s.acknowledged[max(0, len(s.acknowledged)-20):] {
		if reply := fresh.ask(ask); reply.Refusal != nil || fresh.client.Update.Room.Version != stored.Room.Version {
			return fmt.Errorf("%+v was not known again: %+v", ask, reply)
		}
	}
	return nil
}
