//go:build linux

package main

import (
	"crypto/rand"
	"fmt"
	"net/netip"
	"path"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A table is a GM and four heroes, who play by a script.
type table struct {
	workload *workload
	server   netip.AddrPort
	// seats starts with the GM's.
	seats  []*seat
	script script
	board  board

	// step is the latest that was sent, and queued is those that the script has already chosen to follow it.
	step   step
	queued []step
	// version is that of the game once step is played, and seatsBehind counts the seats that still lack it.
	version     int
	seatsBehind int
	// sent is when the step was sent, and due is when the latest move was meant to be.
	sent, due time.Time
	// previews counts those that were answered since the driver last looked.
	previews int
}

// openTable also plays the first step, since the peer's tables are made with their first fight begun.
func openTable(server netip.AddrPort, w *workload) (*table, error) {
	t := &table{workload: w, server: server, script: w.newScript()}
	if err := t.seatEveryone(); err != nil {
		return nil, err
	}
	// The reply to a ping follows every update so far.
	for _, s := range t.seats {
		if _, err := s.ask(wire.Ask{Type: wire.AskPing}); err != nil {
			return nil, err
		}
	}
	t.version = t.seats[0].version
	return t, t.playAndWait()
}

func (t *table) seatEveryone() error {
	w := t.workload
	create := wire.NewTable{Owner: rand.Text(), Game: w.game, Mode: w.story, Preset: w.preset}
	gm, id, err := t.addSeat(engine.GM, "", create)
	if err != nil {
		return err
	}
	if w.story != "" {
		if _, err := gm.ask(wire.Ask{Type: wire.AskTakeGM, On: true}); err != nil {
			return err
		}
	}
	invited, err := gm.ask(wire.Ask{Type: wire.AskInvite})
	if err != nil {
		return err
	}
	for _, hero := range w.heroes {
		if err := t.seatHero(hero, id, path.Base(invited.Link.URL)); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) seatHero(h hero, tableID, invite string) error {
	id := engine.ID(len(t.seats))
	join := wire.Join{Invite: invite, Secret: rand.Text(), Hero: &wire.NewHero{Name: h.name, Class: h.class}}
	s, _, err := t.addSeat(id, "/"+tableID+"/seats", join)
	if err != nil || h.unusedSpecial == "" {
		return err
	}
	_, err = s.ask(wire.Ask{Type: wire.AskOrders, Character: id, Orders: engine.Options{h.unusedSpecial: "never"}})
	return err
}

// addSeat posts a request that is answered with a pass, and connects with it.
func (t *table) addSeat(actor engine.ID, route string, body any) (s *seat, tableID string, err error) {
	pass, err := servertest.Post[wire.Pass](fmt.Sprintf("http://%s/api/tables%s", t.server, route), body)
	if err != nil {
		return nil, "", err
	}
	connection, err := dial(t.server, "/api/tables/"+pass.Table+"/socket")
	if err != nil {
		return nil, "", err
	}
	s = &seat{socket: connection, table: t, actor: actor, cache: briefCache{}}
	t.seats = append(t.seats, s)
	_, err = s.ask(wire.Ask{Type: wire.AskHello, Secret: pass.Secret, Brief: true})
	return s, pass.Table, err
}

// seatOf is the seat that runs an actor.
func (t *table) seatOf(actor engine.ID) *seat {
	if actor == engine.GM || int(actor) >= len(t.seats) {
		return t.seats[0]
	}
	return t.seats[actor]
}

// mover is the seat that sends the step.
func (t *table) mover() *seat { return t.seatOf(t.step.commands[0].Actor) }

func (t *table) chooseStep() error {
	if len(t.queued) == 0 {
		chosen, err := t.script.next(t)
		if err != nil {
			return err
		}
		t.queued = []step{chosen}
		if t.workload.likeThePage {
			t.queued = chosen.split()
		}
	}
	t.step = t.queued[0]
	t.queued = t.queued[1:]
	return nil
}

// play sends the next step. It is over when no seat is behind.
func (t *table) play() error {
	if err := t.chooseStep(); err != nil {
		return err
	}
	mover := t.mover()
	first := &t.step.commands[0]
	if first.Decision == 0 {
		first.Decision = mover.roles.decision()
	}
	if t.workload.likeThePage {
		if err := mover.previewTaps(*first); err != nil {
			return err
		}
	}
	t.version++
	t.seatsBehind = len(t.seats)
	t.sent = time.Now()
	return mover.send(wire.Ask{Type: wire.AskMove, Command: first, More: t.step.commands[1:]})
}

// playAndWait plays one step while no other table plays. It reads the mover's socket first, in case of a refusal.
func (t *table) playAndWait() error {
	if err := t.play(); err != nil {
		return err
	}
	for _, s := range append([]*seat{t.mover()}, t.seats...) {
		for s.version != t.version {
			if err := s.receive(s.handle); err != nil {
				return err
			}
		}
	}
	// A step that was refused part way is followed by its refusal, which a ping brings in.
	_, err := t.mover().ask(wire.Ask{Type: wire.AskPing})
	return err
}
