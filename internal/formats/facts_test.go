package formats

import (
	"fmt"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/server/servertest"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const owner = "the-owner-of-every-fixture"

// gameFacts is what a release showed of one database. Recorded files keep this shape, so it only gains fields.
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

// observe gives everything that the seat is shown now.
func (s *seat) observe() shown {
	s.t.Helper()
	view := s.view()
	room := s.Update.Room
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
	for _, character := range view.Cast {
		add("cast", "%d %s (%s), foe %t, slots %v, counters %v",
			character.ID, character.Name, character.Class, character.Foe, character.Slots, character.Counters)
		for _, zone := range character.Zones {
			var cards []string
			for _, c := range zone.Cards {
				cards = append(cards, c.Card.String())
			}
			add("hands", "%d %s: %d %v", character.ID, zone.ID, zone.Count, cards)
		}
	}
	for _, held := range room.Held {
		if held.Ahead {
			add("prompt", "%d has laid out a turn", held.Actor)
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
		add("pages", "%s %q, shared %t: %q %q, %d foes",
			page.Kind, page.Title, page.Shared, page.Text, page.Notes, len(page.Foes))
	}
	for _, entry := range s.log() {
		add("log", "%d %s: %v %v", entry.Seq, entry.Kind, entry.Head, entry.Lines)
	}
	return facts
}

// observeLibrary lists the owner's packs and their entries.
func observeLibrary(t *testing.T, base string) []string {
	t.Helper()
	var lines []string
	library := must(servertest.Post[wire.Library](base+"api/packs", wire.OwnerKey{Owner: owner}))(t)
	for _, pack := range library.Packs {
		lines = append(lines, fmt.Sprintf("%s %q by %q, %s: %s", pack.ID, pack.Name, pack.Author, pack.Stamp, pack.Contents))
		key := wire.PackKey{Owner: owner, ID: pack.ID}
		lists := must(servertest.Post[wire.EntryLists](base+"api/packs/"+pack.Game+"/racks", key))(t)
		for _, list := range lists.Racks {
			for _, entry := range list.Own {
				lines = append(lines, fmt.Sprintf("%s: %s, %s", list.Form.Kind, entry.Name, entry.Summary))
			}
		}
	}
	return lines
}
