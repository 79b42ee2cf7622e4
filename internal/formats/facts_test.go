package formats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const owner = "the-owner-of-every-fixture"

// gameFacts is what a program showed of one database. Recorded files keep this shape, so it only gains fields.
type gameFacts struct {
	Tables  []tableFacts `json:"tables"`
	Library []string     `json:"library"`
}

type tableFacts struct {
	Name string `json:"name"`
	ID   string `json:"id"`
	Mode string `json:"mode"`
	// Seats starts with the host's.
	Seats []seatFacts `json:"seats"`
}

type seatFacts struct {
	Secret string    `json:"secret"`
	Hero   engine.ID `json:"hero,omitempty"`
	Shown  shown     `json:"shown"`
}

// shown is what one seat sees, as lists of lines by topic.
type shown map[string][]string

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
	if actor == engine.Nobody {
		return false
	}
	s.move(s.do(wire.Ask{Type: wire.AskHint, Character: actor}).Hint.Command)
	return true
}

// awaitBots reads updates until the table waits for this seat.
func (s *seat) awaitBots() {
	s.t.Helper()
	for s.awaited() == engine.Nobody {
		must(s.Next())(s.t)
	}
}

func (s *seat) look() shown {
	s.t.Helper()
	view, room := s.view(), s.Update.Room
	facts := shown{}
	add := func(topic, format string, args ...any) {
		facts[topic] = append(facts[topic], fmt.Sprintf(format, args...))
	}
	add("table", "%s, round %d, suit %q", room.Settings.Name, view.Round, view.Suit.String())
	add("piles", "deck %d, discards %v", view.Deck, view.Discards)
	add("prompt", "waiting for %v, answer %t: %s", view.Waiting, view.Answer, view.Prompt.Title)
	for _, role := range view.Roles {
		if role.Prompt != nil {
			add("prompt", "%d: %s", role.Actor, role.Prompt.Title)
		}
	}
	for _, figure := range view.Cast {
		add("cast", "%d %s (%s), foe %t, slots %v, counters %v", figure.ID, figure.Name, figure.Class, figure.Foe, figure.Slots, figure.Counters)
		for _, zone := range figure.Zones {
			var cards []string
			for _, c := range zone.Cards {
				cards = append(cards, c.Card.String())
			}
			add("hands", "%d %s: %d %v", figure.ID, zone.ID, zone.Count, cards)
		}
	}
	for id, value := range room.Options {
		add("options", "%s=%s", id, value)
	}
	for _, orders := range room.Orders {
		for id, value := range orders.Chosen {
			add("orders", "%d %s=%s", orders.Character, id, value)
		}
	}
	slices.Sort(facts["options"])
	slices.Sort(facts["orders"])
	for _, pack := range room.Packs {
		add("packs", "%s %s %s", pack.ID, pack.Name, pack.Stamp)
	}
	for _, page := range s.do(wire.Ask{Type: wire.AskPages}).Pages {
		add("pages", "%s %q, shared %t: %q %q, %d foes", page.Kind, page.Title, page.Shared, page.Text, page.Notes, len(page.Foes))
	}
	for _, entry := range s.log() {
		add("log", "%d %s: %v %v", entry.Seq, entry.Kind, entry.Head, entry.Lines)
	}
	return facts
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

// lookAtLibrary lists the owner's packs and their entries.
func lookAtLibrary(t *testing.T, base string) []string {
	t.Helper()
	var lines []string
	for _, pack := range must(servertest.Post[wire.Library](base+"api/packs", wire.OwnerKey{Owner: owner}))(t).Packs {
		lines = append(lines, fmt.Sprintf("%s %q by %q, %s: %s", pack.ID, pack.Name, pack.Author, pack.Stamp, pack.Contents))
		key := wire.PackKey{Owner: owner, ID: pack.ID}
		for _, rack := range must(servertest.Post[wire.EntryLists](base+"api/packs/"+pack.Game+"/racks", key))(t).Racks {
			for _, entry := range rack.Own {
				lines = append(lines, fmt.Sprintf("%s: %s, %s", rack.Form.Kind, entry.Name, entry.Summary))
			}
		}
	}
	return lines
}
