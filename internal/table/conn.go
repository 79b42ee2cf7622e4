package table

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/secrets"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
	"github.com/deckhand-rpg/deckhand/internal/wire/updatejson"
)

// Conn is one connection to a seat.
type Conn struct {
	table *table
	seat  string
	// key is the hash of secret, by which the room knows it.
	secret, key string
	out         sendQueue
	client      updatejson.Client
	tooSlow     func()
	notify      func()
	// release lets the hub drop the table from memory.
	release func()
}

// Connect opens the seat that a hello's secret is for. If the connection falls Backlog updates behind,
// the table calls tooSlow, which must not block, and forgets it.
func (h *Hub) Connect(ctx context.Context, id string, hello *wire.Ask, tooSlow func()) (*Conn, error) {
	c := &Conn{secret: hello.Secret, key: secrets.Hash(hello.Secret), tooSlow: tooSlow, notify: func() {}}
	c.client.Brief = hello.Brief
	err := h.withTable(ctx, id, func(t *table) error {
		if err := t.attach(ctx, c, hello.After); err != nil {
			return err
		}
		h.acquire(id)
		c.release = sync.OnceFunc(func() { h.release(t) })
		return nil
	})
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Next gives the connection's next update, an encoded wire.Message, or nil if there is none yet. Nothing follows a Bye.
func (c *Conn) Next() (message []byte, open bool) { return c.out.take() }

// Sent hands back a message from Next, so that its memory can hold this connection's next one.
func (c *Conn) Sent(message []byte) { c.out.keepSpare(message) }

// Notify has the table call wake, which must not block, now and whenever Next has something new to say.
func (c *Conn) Notify(wake func()) {
	c.table.mu.Lock()
	defer c.table.mu.Unlock()
	c.notify = wake
	wake()
}

func (c *Conn) Close() {
	t := c.table
	var seatHasLeft bool
	var lastEntry int64
	_ = t.locked(func() error { // locked logs any error
		wasAttached := t.detach(c)
		seatHasLeft = wasAttached && t.connections(c.seat) == 0
		if !seatHasLeft {
			return nil
		}
		lastEntry = t.lastEntry
		return t.broadcast(nil)
	})
	if seatHasLeft {
		t.storeLastLook(c.seat, lastEntry)
	}
	c.release()
}

func errShutOut() *fault.Fault {
	return fault.New(fault.Denied,
		"This link no longer opens a seat at the table. Ask for a new one, or claim your hero from the invite.")
}

// attach seats a connection and queues its first update, with the log's entries after a number.
func (t *table) attach(ctx context.Context, c *Conn, after int64) error {
	st := t.room.openedBy(c.key)
	if st == nil {
		return errShutOut()
	}
	c.table = t
	c.seat = st.ID
	others := t.connections(c.seat)
	if others >= MaxConnections {
		return fault.Refuse("This seat is already open in %d places. Close one of them.", MaxConnections)
	}
	lastLook := t.lastLookOf(ctx, st)
	t.welcomeBack(ctx, c.seat)
	t.noteVisit(ctx, st)
	// Those steps may have taken in another node's, which closed the seat.
	st = t.room.openedBy(c.key)
	if st == nil {
		return errShutOut()
	}
	entries, gap, err := t.entriesAfter(ctx, st, after)
	if err != nil {
		return err
	}
	// The updates must show the newcomer as present.
	t.conns = append(t.conns, c)
	var first encodedUpdate
	err = fault.CatchPanic(func() (err error) {
		first, err = t.firstUpdate(c, entries, gap, lastLook)
		return err
	})
	if err != nil {
		t.detach(c)
		return err
	}
	if others == 0 {
		t.broadcastPresence(c.seat)
	}
	c.client = first.client
	c.out.put(first.message)
	t.publishPresence()
	t.reviewStory(ctx)
	return nil
}

// welcomeBack gives a returning player their characters back. If that cannot be saved they still get in,
// and can take them back by hand.
func (t *table) welcomeBack(ctx context.Context, seatID string) {
	if len(t.room.Autoplay) == 0 && len(t.room.BotsUntilBack) == 0 {
		return
	}
	_ = t.logError(t.apply(ctx, "", func(s *step) error {
		if st := s.room.seat(seatID); st != nil {
			s.endAutoplay(st)
			s.endCover(st)
		}
		return nil
	}))
}

// entriesAfter reads the latest entries that a seat lacks. With gap, its client must drop the entries that it has.
func (t *table) entriesAfter(ctx context.Context, st *seat, after int64) (entries []store.Entry, gap bool, err error) {
	// A client can be ahead of a table that was restored from a backup.
	ahead := after > t.lastEntry
	if after < 0 || ahead {
		after = 0
	}
	filter := t.room.logFilterFor(st, t.room.viewer(st))
	entries, gap, err = t.readLog(ctx, store.Query{After: after, Before: t.lastEntry + 1}, PageSize, filter.mayRead)
	return entries, gap || ahead, err
}

func (t *table) detach(c *Conn) bool {
	attached := slices.Contains(t.conns, c)
	if attached {
		t.conns = copyWithout(t.conns, c)
		c.out.close()
		t.noteDeparture(c.seat)
		t.publishPresence()
		c.notify()
	}
	return attached
}

func (t *table) connections(seat string) int {
	n := 0
	for _, c := range t.conns {
		if c.seat == seat {
			n++
		}
	}
	return n
}

// broadcast sends the table as it stands to every seat but those named.
func (t *table) broadcast(entries []store.Entry, except ...string) error {
	updates, err := t.updates(&t.snapshot, entries, except...)
	if err == nil {
		t.deliver(updates, "")
	}
	return err
}

// broadcastPresence tells every seat but those named that someone has come or gone.
func (t *table) broadcastPresence(except ...string) {
	_ = t.logError(fault.CatchPanic(func() error { return t.broadcast(nil, except...) }))
}

// deliver queues each connection's update, and never waits. A connection whose secret has stopped working is told why.
func (t *table) deliver(updates map[*Conn]encodedUpdate, byeReason string) {
	someoneLeft := false
	for _, c := range t.conns {
		update, found := updates[c]
		if t.room.openedBy(c.key) == nil {
			t.dismiss(c, cmp.Or(byeReason, errShutOut().Reason))
		} else if found {
			c.client = update.client
			if !c.queue(update.message) {
				t.detach(c)
			}
		}
		if t.connections(c.seat) == 0 && t.room.seat(c.seat) != nil {
			someoneLeft = true
		}
	}
	if someoneLeft {
		t.broadcastPresence()
	}
}

func (t *table) dismiss(c *Conn, byeReason string) {
	c.queue(wire.Bye(byeReason))
	t.detach(c)
}

// queue is false if the connection has fallen too far behind.
func (c *Conn) queue(message []byte) bool {
	if !c.out.put(message) {
		c.tooSlow()
		return false
	}
	c.notify()
	return true
}
