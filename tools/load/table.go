//go:build linux

package main

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A table is a GM and four heroes, who play scripted fights.
type table struct {
	// seats starts with the GM's.
	seats  []*seat
	script script
	felt   felt

	// version is that of the game once step is played, and unseen counts the seats that still lack it.
	step    []engine.Command
	version int
	unseen  int
	// sent is when the step was, and due when the latest move was meant to be.
	sent, due time.Time
}

// A seat has what it needs from its latest update.
type seat struct {
	socket
	table                   *table
	version, decision, blow int
	hand                    card.Pile
}

// openTable also starts the first fight, since the peer's tables are made in one.
func openTable(server netip.AddrPort) (*table, error) {
	t := &table{}
	if err := t.gather(server); err != nil {
		return nil, err
	}
	for _, s := range t.seats {
		if _, err := s.ask(wire.Ask{Type: wire.AskPing}); err != nil {
			return nil, err
		}
	}
	t.version = t.seats[0].version
	return t, t.playAlone()
}

func (t *table) gather(server netip.AddrPort) error {
	var pass wire.Pass
	sit := func(route string, body any) (s *seat, err error) {
		if pass, err = servertest.Post[wire.Pass](fmt.Sprintf("http://%s/api/tables%s", server, route), body); err != nil {
			return nil, err
		}
		s = &seat{table: t}
		if s.socket, err = dial(server, "/api/tables/"+pass.Table+"/socket"); err != nil {
			return nil, err
		}
		t.seats = append(t.seats, s)
		_, err = s.ask(wire.Ask{Type: wire.AskHello, Secret: pass.Secret})
		return s, err
	}
	gm, err := sit("", wire.NewTable{Owner: rand.Text(), Game: "suits", Preset: "as-written"})
	if err != nil {
		return err
	}
	invited, err := gm.ask(wire.Ask{Type: wire.AskInvite})
	if err != nil {
		return err
	}
	invite := invited.Link.URL[strings.LastIndex(invited.Link.URL, "/")+1:]
	for i, hero := range heroes {
		s, err := sit("/"+pass.Table+"/seats", wire.Join{Invite: invite, Secret: rand.Text(), Hero: &wire.NewHero{Name: hero.name, Class: hero.class}})
		if err == nil && hero.window != "" {
			_, err = s.ask(wire.Ask{Type: wire.AskOrders, Character: engine.ID(i + 1), Orders: engine.Options{hero.window: "never"}})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *seat) say(ask wire.Ask) error {
	body, err := json.Marshal(ask)
	if err != nil {
		return err
	}
	return s.send(textFrame, body)
}

// ask waits for the reply.
func (s *seat) ask(ask wire.Ask) (*wire.Reply, error) {
	var answer wire.Message
	ask.ID = rand.Text()
	err := s.say(ask)
	for err == nil && answer.Reply == nil {
		err = s.receive(func(message glance) error {
			if err := s.hear(message); err != nil || isUpdate(message) {
				return err
			}
			return json.Unmarshal(message, &answer)
		})
	}
	return answer.Reply, err
}

func isUpdate(message glance) bool { return bytes.HasPrefix(message, []byte(`{"update":`)) }

func (s *seat) hear(message glance) error {
	t := s.table
	if !isUpdate(message) {
		if message.has(`"refusal":`) || message.has(`"held":`) || message.has(`"bye":`) {
			return fmt.Errorf("playing %+v: the server said %s", t.step, message)
		}
		return nil
	}
	switch version := message.version(); {
	case version == s.version: // someone came or went
		return nil
	case t.unseen > 0 && version != t.version:
		return fmt.Errorf("a seat went from version %d to %d", s.version, version)
	default:
		s.version, t.unseen = version, max(t.unseen-1, 0)
	}
	game := message.after(`"game":{`)
	table, roles := game.cut(`"roles":[{`)
	if s.decision = roles.decision(); s == t.seats[0] {
		t.felt.read(table)
	} else {
		s.blow, s.hand = roles.blow(), table.hand(s.hand[:0])
	}
	return nil
}

// seatOf is the seat that runs an actor.
func (t *table) seatOf(actor engine.ID) *seat {
	if actor == engine.GM || int(actor) > len(heroes) {
		return t.seats[0]
	}
	return t.seats[actor]
}

// play sends the next step. It is over when unseen is zero again.
func (t *table) play() error {
	t.step = t.script.next(t.felt, t.seatOf)
	mover := t.seatOf(t.step[0].Actor)
	t.step[0].Decision, t.unseen = mover.decision, len(t.seats)
	t.version++
	t.sent = time.Now()
	return mover.say(wire.Ask{Type: wire.AskMove, ID: strconv.Itoa(t.version), Command: &t.step[0], More: t.step[1:]})
}

// playAlone waits for its step, while no other table plays. The mover, who may be refused, is heard first.
func (t *table) playAlone() error {
	err := t.play()
	for _, s := range append([]*seat{t.seatOf(t.step[0].Actor)}, t.seats...) {
		for err == nil && s.version != t.version {
			err = s.receive(s.hear)
		}
	}
	if err == nil {
		// A step that was refused part way is followed by its refusal, which a ping brings in.
		_, err = t.seatOf(t.step[0].Actor).ask(wire.Ask{Type: wire.AskPing})
	}
	return err
}
