// Package servertest is a client of the protocol, for tests.
package servertest

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// timeout only keeps a broken test from hanging.
const timeout = time.Minute

// Post sends a JSON body and reads the answer. A Problem is an error that starts with its status.
func Post[Out any](url string, in any) (Out, error) {
	var out Out
	body, err := json.Marshal(in)
	if err != nil {
		return out, err
	}
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return out, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var problem wire.Problem
		err := json.NewDecoder(response.Body).Decode(&problem)
		return out, cmp.Or(err, fmt.Errorf("%d: %s", response.StatusCode, problem.Error))
	}
	err = json.NewDecoder(response.Body).Decode(&out)
	return out, err
}

// Client is one connection. It reads only when told to, and is not safe for concurrent use.
type Client struct {
	Socket *websocket.Conn
	// Update is the latest of Updates, and Entries holds the entries of them all.
	Update  wire.Update
	Updates int
	Entries []wire.Entry
	// Received is every byte that was sent to it.
	Received bytes.Buffer
}

// Dial opens a table's socket without saying hello. The base URL ends in a slash.
func Dial(base, table string) (*Client, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	ws, _, err := websocket.Dial(ctx, base+"api/tables/"+table+"/socket", nil)
	if err != nil {
		return nil, err
	}
	ws.SetReadLimit(-1)
	return &Client{Socket: ws}, nil
}

// Sit opens a seat and waits for its first update.
func Sit(base string, pass wire.Pass) (*Client, error) {
	c, err := Dial(base, pass.Table)
	if err != nil {
		return nil, err
	}
	if _, err := c.Do(wire.Ask{Type: wire.AskHello, Secret: pass.Secret}); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Client) Close() { _ = c.Socket.CloseNow() }

func (c *Client) Send(body []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return c.Socket.Write(ctx, websocket.MessageText, body)
}

// Next reads one message. A Bye is an error.
func (c *Client) Next() (wire.Message, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var message wire.Message
	_, body, err := c.Socket.Read(ctx)
	if err == nil {
		c.Received.Write(body)
		err = json.Unmarshal(body, &message)
	}
	if update := message.Update; update != nil {
		c.Update = *update
		c.Entries = append(c.Entries, update.Entries...)
		c.Updates++
	}
	if message.Bye != "" {
		err = fmt.Errorf("bye: %s", message.Bye)
	}
	return message, err
}

// Reply reads up to the next reply.
func (c *Client) Reply() (wire.Reply, error) {
	for {
		message, err := c.Next()
		if err != nil {
			return wire.Reply{}, err
		}
		if message.Reply != nil {
			return *message.Reply, nil
		}
	}
}

// Ask sends an ask, giving it an ID if it has none, and reads up to its reply.
func (c *Client) Ask(ask wire.Ask) (wire.Reply, error) {
	ask.ID = cmp.Or(ask.ID, rand.Text())
	body, err := json.Marshal(ask)
	if err == nil {
		err = c.Send(body)
	}
	if err != nil {
		return wire.Reply{}, err
	}
	reply, err := c.Reply()
	if err == nil && reply.ID != ask.ID {
		err = fmt.Errorf("the reply to %q names %q", ask.ID, reply.ID)
	}
	return reply, err
}

// Do is Ask, with a refusal as an error.
func (c *Client) Do(ask wire.Ask) (wire.Reply, error) {
	reply, err := c.Ask(ask)
	if reply.Refusal != nil {
		return reply, fmt.Errorf("%s: %w", ask.Type, reply.Refusal)
	}
	return reply, err
}
