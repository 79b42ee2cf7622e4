//go:build linux

package faults

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/engine/enginetest"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A seat does as the page does: it reconnects, to any node, and sends an ask again until it has a definite reply.
type seat struct {
	*cluster
	pass wire.Pass
	rng  *engine.Seeded
	// nodeIndex is the node that the seat is connected to, or will try next.
	nodeIndex int
	client    *servertest.Client
	// log is what earlier connections were sent.
	log          []wire.Entry
	acknowledged []wire.Ask

	// These count the asks that were acknowledged, that got an unsure reply, and that met a full disk.
	done, unsure, unsaved atomic.Int64
	// lastProblem is what last went wrong, for the report of a seat that is stuck.
	lastProblem atomic.Value
}

func (s *seat) entries() []wire.Entry { return slices.Concat(s.log, s.client.Entries) }

func (s *seat) connect() {
	hello := wire.Ask{Type: wire.AskHello, Secret: s.pass.Secret}
	if s.client != nil {
		s.client.Close()
		s.log = s.entries()
		s.client.Entries = nil
	}
	if len(s.log) > 0 {
		hello.After = s.log[len(s.log)-1].Seq
	}
	for ; s.Context().Err() == nil; s.nodeIndex++ {
		client, err := s.dial(hello)
		if err == nil {
			s.client = client
			return
		}
		s.recordProblem("connecting", err)
		time.Sleep(10 * time.Millisecond)
	}
}

func (s *seat) dial(hello wire.Ask) (*servertest.Client, error) {
	client, err := servertest.Dial(s.node(s.nodeIndex).base, s.pass.Table)
	if err != nil {
		return nil, err
	}
	_, err = client.Do(hello)
	if err == nil {
		err = fetchMissedEntries(client, hello.After)
	}
	if err != nil {
		client.Close()
		return nil, err
	}
	return client, nil
}

func (s *seat) recordProblem(doing string, cause any) {
	s.lastProblem.Store(fmt.Sprintf("at %s, %s: %v", time.Now().Format(time.TimeOnly), doing, cause))
}

// fetchMissedEntries reads what a first update left out.
func fetchMissedEntries(c *servertest.Client, after int64) error {
	for more := len(c.Entries) > 0; more; {
		reply, err := c.Do(wire.Ask{Type: wire.AskHistory, Before: c.Entries[0].Seq})
		if err != nil {
			return err
		}
		earlier := slices.DeleteFunc(slices.Clone(reply.Entries), func(e wire.Entry) bool { return e.Seq <= after })
		c.Entries = append(earlier, c.Entries...)
		more = reply.More && len(earlier) == len(reply.Entries)
	}
	return nil
}

func (s *seat) ask(ask wire.Ask) wire.Reply {
	for s.Context().Err() == nil {
		reply, err := s.client.Ask(ask)
		switch {
		case err != nil:
			s.recordProblem("asking", err)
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

// moveOrChat makes a random move, or sends a chat whose text is the ask's ID.
func (s *seat) moveOrChat() {
	ask := wire.Ask{Type: wire.AskChat, ID: rand.Text()}
	cmd, found := enginetest.Pick(enginetest.Moves(s.client.Update.Game), s.rng)
	if found && s.rng.IntN(4) > 0 {
		ask.Type, ask.Command = wire.AskMove, &cmd
	} else {
		ask.Text = ask.ID
	}
	refusal := s.ask(ask).Refusal
	switch {
	case refusal == nil:
		s.acknowledged = append(s.acknowledged, ask)
		s.done.Add(1)
	case strings.Contains(refusal.Reason, "disk is full"):
		s.unsaved.Add(1)
	default:
		s.recordProblem("asking", refusal.Reason)
	}
}
