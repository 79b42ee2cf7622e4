//go:build linux

package main

import (
	"bytes"
	"fmt"
	"strconv"

	json "github.com/goccy/go-json"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A seat is one person's connection to a table.
type seat struct {
	socket
	table *table
	// actor is the seat's hero, or the GM, who also runs the foes.
	actor engine.ID
	// asks counts those sent, and so gives each its ID.
	asks  int
	cache briefCache

	// version, view and roles are of the latest update. The view stops short of the roles, which are a JSON list.
	version     int
	view, roles rawJSON
	// preselected is the command that the page would have ready.
	preselected engine.Command
}

func (s *seat) send(ask wire.Ask) error {
	s.asks++
	ask.ID = strconv.Itoa(s.asks)
	body, err := json.Marshal(ask)
	if err != nil {
		return err
	}
	return s.writeFrame(textFrame, body)
}

// receive reads once, and passes on each whole message with its brief values expanded.
func (s *seat) receive(handle func(message rawJSON) error) error {
	return s.socket.receive(func(brief rawJSON) error {
		message, err := s.cache.expand(brief)
		if err != nil {
			return err
		}
		return handle(message)
	})
}

// ask sends an ask and waits for its reply.
func (s *seat) ask(ask wire.Ask) (*wire.Reply, error) {
	if err := s.send(ask); err != nil {
		return nil, err
	}
	id := strconv.Itoa(s.asks)
	var reply *wire.Reply
	keepReply := func(message rawJSON) error {
		if err := s.handle(message); err != nil || message.isUpdate() {
			return err
		}
		var parsed wire.Message
		err := json.Unmarshal(message, &parsed)
		if parsed.Reply != nil && parsed.Reply.ID == id {
			reply = parsed.Reply
		}
		return err
	}
	for reply == nil {
		if err := s.receive(keepReply); err != nil {
			return nil, err
		}
	}
	return reply, nil
}

// handle takes one message. A refusal fails the run, except in a preview, where it says what is left to choose.
func (s *seat) handle(message rawJSON) error {
	switch {
	case message.isUpdate():
		return s.handleUpdate(message)
	case message.has(`"preview":`):
		s.table.previews++
	case message.has(`"refusal":`), message.has(`"held":`), message.has(`"bye":`):
		return fmt.Errorf("playing %+v: the server said %s", s.table.step.commands, message)
	}
	return nil
}

func (s *seat) handleUpdate(update rawJSON) error {
	t := s.table
	version := update.version()
	if t.seatsBehind > 0 && version != s.version {
		if version != t.version {
			return fmt.Errorf("a seat went from version %d to %d", s.version, version)
		}
		t.seatsBehind--
	}
	s.version = version
	view, roles := update.after(`"game":{`).cut(`"roles":`)
	s.view = append(s.view[:0], view...)
	s.roles = append(s.roles[:0], roles...)
	if s.actor == engine.GM {
		t.board.read(s.view)
	}
	if t.workload.likeThePage {
		return s.previewPreselected()
	}
	return nil
}

// movesOf parses the moves that the latest update lists for an actor.
func (s *seat) movesOf(actor engine.ID) ([]engine.Move, error) {
	// Only that actor's role is parsed, since the GM's seat has many. A command has its verb where a role has its prompt.
	for _, field := range []string{"prompt", "notice", "moves"} {
		start := fmt.Appendf(nil, `{"actor":%d,%q:`, actor, field)
		if i := bytes.Index(s.roles, start); i >= 0 {
			var role engine.Role
			err := json.NewDecoder(bytes.NewReader(s.roles[i:])).Decode(&role)
			return role.Moves, err
		}
	}
	return nil, nil
}
