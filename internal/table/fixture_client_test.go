package table

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A client keeps what its seat was sent.
type client struct {
	f            *fixture
	conn         *Conn
	secret, bye  string
	update       wire.Update
	entries      []wire.Entry
	received     string
	foundTooSlow bool
}

func (c *client) open() {
	c.f.Helper()
	hello := &wire.Ask{Secret: c.secret}
	if len(c.entries) > 0 {
		hello.After = c.entries[len(c.entries)-1].Seq
	}
	var err error
	c.conn, err = c.f.hub.Connect(c.f.Context(), c.f.id, hello, func() { c.foundTooSlow = true })
	c.f.check(err)
	c.sees()
}

func (c *client) leave() {
	c.sees()
	c.conn.Close()
	c.conn = nil
}

// sees takes in the waiting messages, and gives the latest update.
func (c *client) sees() *wire.Update {
	for body, _ := c.conn.Next(); body != nil; body, _ = c.conn.Next() {
		var message wire.Message
		c.f.check(json.Unmarshal(body, &message))
		c.bye = message.Bye
		c.received += string(body)
		if message.Update != nil {
			c.update = *message.Update
			c.entries = append(c.entries, message.Update.Entries...)
		}
	}
	return &c.update
}

func (c *client) ask(ask wire.Ask) wire.Reply {
	defer c.sees()
	return c.conn.Ask(c.f.Context(), &ask)
}

func (c *client) do(ask wire.Ask) wire.Reply {
	c.f.Helper()
	reply := c.ask(ask)
	if reply.Refusal != nil {
		c.f.Fatalf("%s was refused: %v", ask.Type, reply.Refusal)
	}
	return reply
}

// refused makes sure that an ask is refused with some words, and that nothing was stored.
func (c *client) refused(ask wire.Ask, words string) {
	c.f.Helper()
	before := c.conn.table.stepNumber
	if reply := c.ask(ask); reply.Refusal == nil || !strings.Contains(reply.Refusal.Reason, words) {
		c.f.Fatalf("%s: got the refusal %v, want %q", ask.Type, reply.Refusal, words)
	}
	c.f.equal("steps", c.conn.table.stepNumber, before)
}

func (c *client) seat() string { return c.sees().Room.You }

func (c *client) version() int64 { return c.sees().Room.Version }

func (c *client) seatOf(other *client) wire.Seat {
	seats := c.sees().Room.Seats
	if i := slices.IndexFunc(seats, func(st wire.Seat) bool { return st.ID == other.update.Room.You }); i >= 0 {
		return seats[i]
	}
	return wire.Seat{}
}

// hand is the cards of a character that this seat can see.
func (c *client) hand(id engine.ID) (hand card.Pile) {
	for _, character := range c.sees().Game.Cast {
		if character.ID == id {
			for _, shown := range character.Zones[0].Cards {
				hand.Add(shown.Card)
			}
		}
	}
	return hand
}

func (c *client) hasRole(id engine.ID) bool {
	return slices.ContainsFunc(c.sees().Game.Roles, func(role engine.Role) bool { return role.Actor == id })
}

func (c *client) seesHand(id engine.ID) bool {
	for _, character := range c.sees().Game.Cast {
		for _, zone := range character.Zones {
			if character.ID == id && zone.ID == engine.HandZone && len(zone.Cards) > 0 && zone.Cards[0].Card != 0 {
				return true
			}
		}
	}
	return false
}

// log is the seat's log as text, an entry a line.
func (c *client) log() string {
	c.sees()
	var log strings.Builder
	for _, e := range c.entries {
		log.WriteString(e.Kind + "|" + e.Head.String())
		for _, line := range e.Lines {
			log.WriteString("|" + line.String())
		}
		log.WriteString("\n")
	}
	return log.String()
}

func (c *client) reads(times int, words string) {
	c.f.Helper()
	if got := strings.Count(c.log(), words); got != times {
		c.f.Fatalf("%q is %d times in the log, want %d:\n%s", words, got, times, c.log())
	}
}

func (c *client) shutOut(words string) {
	c.f.Helper()
	c.sees()
	if _, open := c.conn.Next(); open || !strings.Contains(c.bye, words) {
		c.f.Fatalf("the bye was %q, want %q", c.bye, words)
	}
	c.refused(say("still here"), "no longer opens")
	c.f.fails(c.f.tryConnect(c.secret), fault.Denied, "no longer opens")
}

func move(actor engine.ID, verb string, flags ...string) wire.Ask {
	cmd := &engine.Command{Actor: actor, Verb: verb, Args: map[string]string{}}
	for _, flag := range flags {
		cmd.Args[flag] = "true"
	}
	return wire.Ask{Type: wire.AskMove, Command: cmd}
}

// question is the GM asking a hero for an answer.
func question(of engine.ID, flags ...string) wire.Ask {
	ask := move(engine.GM, "ask", flags...)
	ask.Command.Targets = []engine.ID{of}
	return ask
}

func say(text string, to ...engine.ID) wire.Ask {
	return wire.Ask{Type: wire.AskChat, Text: text, To: to}
}

func settings(s wire.Settings) wire.Ask {
	s.Name = cmp.Or(s.Name, "Table")
	return wire.Ask{Type: wire.AskSettings, Settings: &s}
}

func newHero(name, class string) wire.Ask {
	return wire.Ask{Type: wire.AskHero, Hero: &wire.NewHero{Name: name, Class: class}}
}
