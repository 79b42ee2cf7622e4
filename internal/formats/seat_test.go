package formats

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// must fails the test if a call failed, or else gives its value. Use it as must(call())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// A seat is a connection that fails its test when an ask is refused.
type seat struct {
	*servertest.Client
	t    *testing.T
	pass wire.Pass
}

func sit(t *testing.T, base string, pass wire.Pass) *seat {
	t.Helper()
	client := must(servertest.Sit(base, pass))(t)
	t.Cleanup(client.Close)
	return &seat{client, t, pass}
}

func (s *seat) do(ask wire.Ask) wire.Reply {
	s.t.Helper()
	return must(s.Do(ask))(s.t)
}

// view is the game, once every update so far has been read.
func (s *seat) view() engine.View {
	s.t.Helper()
	s.do(wire.Ask{Type: wire.AskPing})
	return s.Update.Game
}

func (s *seat) move(cmd engine.Command) {
	s.t.Helper()
	s.do(wire.Ask{Type: wire.AskMove, Command: &cmd})
}

func (s *seat) invite() string {
	s.t.Helper()
	link := s.do(wire.Ask{Type: wire.AskInvite}).Link.URL
	return link[strings.LastIndex(link, "/")+1:]
}

// awaited is a character of this seat's for whom the table waits, or Nobody.
func (s *seat) awaited() engine.ID {
	s.t.Helper()
	view := s.view()
	for _, role := range view.Roles {
		if role.Actor != engine.GM && slices.Contains(view.Waiting, role.Actor) {
			return role.Actor
		}
	}
	return engine.Nobody
}

// takeHint makes the move that a bot would, if the table waits for one of this seat's characters.
func (s *seat) takeHint() bool {
	s.t.Helper()
	actor := s.awaited()
	if s.Update.Room.Deck == wire.DeckReal {
		return s.takeSuggestion(s.view().Waiting...)
	}
	if actor == engine.Nobody {
		return false
	}
	s.move(s.do(wire.Ask{Type: wire.AskHint, Character: actor}).Hint.Command)
	return true
}

// takeSuggestion makes the primary move of one of some actors. For a real card it names the last that would do.
func (s *seat) takeSuggestion(actors ...engine.ID) bool {
	s.t.Helper()
	for _, role := range s.view().Roles {
		i := slices.IndexFunc(role.Moves, func(m engine.Move) bool { return m.Primary })
		if i < 0 || !slices.Contains(actors, role.Actor) {
			continue
		}
		cmd := role.Moves[i].Default()
		if cards := role.Moves[i].Cards; cards != nil && cards.Pad {
			for _, option := range cards.Options {
				if option.Why == "" {
					cmd.Cards = card.Only(option.Card)
				}
			}
		}
		s.move(cmd)
		return true
	}
	return false
}

// awaitBots reads updates until the table waits for this seat.
func (s *seat) awaitBots() {
	s.t.Helper()
	for s.awaited() == engine.Nobody {
		must(s.Next())(s.t)
	}
}

func (s *seat) log() []wire.Entry {
	s.t.Helper()
	reply := s.do(wire.Ask{Type: wire.AskHistory})
	entries := reply.Entries
	for reply.More {
		reply = s.do(wire.Ask{Type: wire.AskHistory, Before: entries[0].Seq})
		entries = append(reply.Entries, entries...)
	}
	return entries
}

func (s *seat) sheet(id engine.ID) string {
	s.t.Helper()
	return string(must(json.Marshal(s.do(wire.Ask{Type: wire.AskSheet, Character: id}).Sheet))(s.t))
}

func (s *seat) hero() engine.ID {
	if roles := s.view().Roles; len(roles) > 0 && roles[0].Actor != engine.GM {
		return roles[0].Actor
	}
	return engine.Nobody
}

func (s *seat) write(page wire.Page) {
	s.t.Helper()
	s.do(wire.Ask{Type: wire.AskWrite, Page: &page})
}

// writeNote saves a private note of the seat's hero.
func (s *seat) writeNote(title, text string) {
	s.t.Helper()
	s.write(wire.Page{Kind: wire.PageNote, Character: s.hero(), Title: title, Text: text})
}
