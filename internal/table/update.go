package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
	"github.com/deckhand-rpg/deckhand/internal/wire/updatejson"
)

// An encodedUpdate is ready to be queued for one connection.
type encodedUpdate struct {
	message []byte
	// client is what to remember of the connection once it has been sent the message.
	client updatejson.Client
}

// updates encodes a snapshot for each connection, except those of the seats named.
func (t *table) updates(p *snapshot, entries []store.Entry, except ...string) (map[*Conn]encodedUpdate, error) {
	updates := make(map[*Conn]encodedUpdate, len(t.conns))
	shared := t.sharedRoom(p)
	public := new(engine.PublicView)
	for _, c := range t.conns {
		st := p.room.seat(c.seat)
		if st == nil || slices.Contains(except, st.ID) {
			continue
		}
		update, err := c.encode(p.updateFor(st, shared, public, entries))
		if err != nil {
			return nil, err
		}
		updates[c] = update
	}
	return updates, nil
}

func (c *Conn) encode(update wire.Update) (encodedUpdate, error) {
	message, client, err := updatejson.Encode(c.out.takeSpare(), &update, c.client)
	return encodedUpdate{message, client}, err
}

// firstUpdate is for a new connection. With gap, it says that there are earlier entries.
func (t *table) firstUpdate(c *Conn, entries []store.Entry, gap bool, look *wire.LastLook) (encodedUpdate, error) {
	update := t.updateFor(t.room.seat(c.seat), t.sharedRoom(&t.snapshot), nil, entries)
	update.Gap = gap
	update.Room.LastLook = look
	return c.encode(update)
}

func (p *snapshot) updateFor(
	st *seat, shared wire.SharedRoom, public *engine.PublicView, entries []store.Entry,
) wire.Update {
	viewer := p.room.viewer(st)
	viewer.Public = public
	return wire.Update{
		Room:    wire.Room{SharedRoom: shared, OwnRoom: p.roomFor(st, viewer)},
		Game:    p.viewFor(viewer),
		Entries: p.room.logFilterFor(st, viewer).apply(entries),
	}
}

func (t *table) sharedRoom(p *snapshot) wire.SharedRoom {
	r := p.room
	shared := wire.SharedRoom{Version: p.version, Due: r.nextDue(), RoomInfo: wire.RoomInfo{
		ID: t.id, Game: p.Game, Mode: p.modeInPlay(), HandedToDeckhand: r.HandedToDeckhand,
		Seats: t.seats(r), Settings: r.Settings, Options: p.game.Options(),
		Bots: r.bots(), BotFoes: r.BotFoes, Scene: pageRef(r.Scene), Paused: r.Paused, Shown: r.Shown,
		Resting: r.Resting,
	}}
	shared.Settings.Flow = r.flow()
	if p.hasRealCards() {
		shared.Deck = wire.DeckReal
	}
	if r.Countdown.At != 0 {
		shared.Countdown = max(1, r.Countdown.At-t.now())
	}
	return shared
}

func (t *table) seats(r *room) []wire.Seat {
	seats := make([]wire.Seat, len(r.Seats))
	for i, st := range r.Seats {
		runs := r.runs(st)
		var autoplayed []engine.ID
		for _, id := range r.Autoplay {
			if slices.Contains(runs, id) {
				autoplayed = append(autoplayed, id)
			}
		}
		seats[i] = wire.Seat{
			ID: st.ID, Name: r.name(st), Host: st == r.host(), GM: r.isGM(st), Owner: st.ID == r.Owner,
			Runs: runs, Autoplay: autoplayed, Away: !t.isPresent(st.ID), Display: st.isDisplay(),
		}
	}
	return seats
}

// roomFor is what only one seat knows.
func (p *snapshot) roomFor(st *seat, viewer engine.Viewer) wire.OwnRoom {
	r := p.room
	seen := wire.OwnRoom{You: st.ID, Undo: p.undoFor(st), Pages: r.editsSeenBy(st), Packs: p.packsInUse()}
	seen.Notices = r.noticesFor(st)
	if current, awaited := r.turnOf(st.ID); awaited {
		seen.YourDue = current.Due
	}
	seen.Orders = p.ordersFor(st, viewer)
	seen.Held = r.heldFor(st)
	for _, request := range r.Requests {
		if request.Seat == st.ID || r.mayResolve(st, request) {
			seen.Requests = append(seen.Requests, p.withStepsSince(request))
		}
	}
	if st == r.host() || r.isDuellist(st) {
		seen.Invites = r.Invites
	}
	return seen
}
