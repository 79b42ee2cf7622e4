// Package load plays scripted Four Suits fights against a server, over a WebSocket for each of five seats.
package load

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Table is a GM and four heroes. It is not safe for concurrent use.
type Table struct {
	// Passes starts with the GM's.
	Passes []wire.Pass
	// Fights counts those that were played to the end.
	Fights int

	seats  []*seat
	script script
	// version is that of the game once the latest command is played, and unseen counts the seats that still lack it.
	version atomic.Int64
	unseen  atomic.Int32
	allSeen chan time.Time
	failed  chan error
}

type seat struct {
	socket *websocket.Conn
	// update is the first at the table's version.
	update atomic.Pointer[bytes.Buffer]
}

// Open makes a table and seats its players. The base URL ends in a slash.
func Open(base string) (*Table, error) {
	t := &Table{allSeen: make(chan time.Time, 1), failed: make(chan error, 1)}
	clients, err := t.gather(base)
	for _, c := range clients {
		if err == nil {
			err = t.listen(c)
		}
	}
	if err != nil {
		for _, c := range clients {
			c.Close()
		}
		return nil, err
	}
	return t, nil
}

// gather gives the clients that it has seated, even if it fails.
func (t *Table) gather(base string) (clients []*servertest.Client, err error) {
	sit := func(route string, body any) (*servertest.Client, error) {
		pass, err := servertest.Post[wire.Pass](base+route, body)
		if err != nil {
			return nil, err
		}
		c, err := servertest.Sit(base, pass)
		if err == nil {
			t.Passes, clients = append(t.Passes, pass), append(clients, c)
		}
		return c, err
	}
	gm, err := sit("api/tables", wire.NewTable{Owner: rand.Text(), Game: "suits", Preset: "as-written"})
	if err != nil {
		return clients, err
	}
	invited, err := gm.Do(wire.Ask{Type: wire.AskInvite})
	if err != nil {
		return clients, err
	}
	invite := invited.Link.URL[strings.LastIndex(invited.Link.URL, "/")+1:]
	for i, hero := range heroes {
		join := wire.Join{Invite: invite, Secret: rand.Text(), Hero: &wire.NewHero{Name: hero.name, Class: hero.class}}
		c, err := sit("api/tables/"+t.Passes[0].Table+"/seats", join)
		if err == nil && hero.window != "" {
			_, err = c.Do(wire.Ask{Type: wire.AskOrders, Character: engine.ID(i + 1), Orders: engine.Options{hero.window: "never"}})
		}
		if err != nil {
			return clients, err
		}
	}
	return clients, nil
}

// listen takes over a client's socket, once it has read all that it was sent.
func (t *Table) listen(c *servertest.Client) error {
	if _, err := c.Do(wire.Ask{Type: wire.AskPing}); err != nil {
		return err
	}
	first, err := wire.Encode(wire.Message{Update: &c.Update})
	if err != nil {
		return err
	}
	s, version := &seat{socket: c.Socket}, c.Update.Room.Version
	s.update.Store(bytes.NewBuffer(first))
	t.seats = append(t.seats, s)
	t.version.Store(version)
	go func() {
		select {
		case t.failed <- t.read(s, version):
		default:
		}
	}()
	return nil
}

func (t *Table) read(s *seat, seen int64) error {
	for buffer := new(bytes.Buffer); ; buffer.Reset() {
		_, r, err := s.socket.Reader(context.Background())
		if err == nil {
			_, err = buffer.ReadFrom(r)
		}
		if err != nil {
			return err
		}
		message := glance(buffer.Bytes())
		if !bytes.HasPrefix(message, []byte(`{"update":`)) {
			if message.has(`"refusal":`) || message.has(`"held":`) || message.has(`"bye":`) {
				return fmt.Errorf("the server said %s", message)
			}
			continue
		}
		switch version := int64(message.version()); version {
		case seen: // someone came or went
		case t.version.Load():
			seen, buffer = version, s.update.Swap(buffer)
			if t.unseen.Add(-1) == 0 {
				t.allSeen <- time.Now()
			}
		default:
			return fmt.Errorf("a seat went from version %d to %d", seen, version)
		}
	}
}

// seatOf is the seat that runs an actor.
func (t *Table) seatOf(actor engine.ID) *seat {
	if actor == engine.GM || int(actor) > len(heroes) {
		return t.seats[0]
	}
	return t.seats[actor]
}

func (t *Table) seenBy(actor engine.ID) glance { return t.seatOf(actor).update.Load().Bytes() }

// Version counts the changes to the game, including that of a command which Play did not see through.
func (t *Table) Version() int64 { return t.version.Load() }

// Played is one command, and the time from sending it until the last seat had its update.
type Played struct {
	Command engine.Command
	Took    time.Duration
	// Move is set if the peer needs a move for the same thing.
	Move bool
}

// Play sends the next command, and waits until every seat has seen it. After an error the table can only be closed.
func (t *Table) Play(ctx context.Context) (Played, error) {
	cmd := t.script.next(t.seenBy(engine.GM).felt(), t.seenBy)
	cmd.Decision = t.seenBy(cmd.Actor).decision()
	t.unseen.Store(int32(len(t.seats)))
	ask, err := json.Marshal(wire.Ask{Type: wire.AskMove, ID: strconv.FormatInt(t.version.Add(1), 10), Command: &cmd})
	sent := time.Now()
	if err == nil {
		// A context that can end would cost a timer for each message, and so little cannot block.
		err = t.seatOf(cmd.Actor).socket.Write(context.Background(), websocket.MessageText, ask)
	}
	if err == nil {
		select {
		case seen := <-t.allSeen:
			if cmd.Verb == "end" {
				t.Fights++
			}
			return Played{cmd, seen.Sub(sent), isMove(&cmd)}, nil
		case err = <-t.failed:
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}
	return Played{}, fmt.Errorf("playing %s: %w", ask, err)
}

func (t *Table) Close() {
	for _, s := range t.seats {
		_ = s.socket.CloseNow() // it may be closed already
	}
}
