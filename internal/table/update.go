package table

import (
	"maps"
	"slices"
	"unique"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// updates encodes a position for each connected seat but those named.
func (t *table) updates(p *position, entries []store.Entry, except ...string) (map[string]*wire.Spliced, error) {
	return t.updatesFor(func(st *seat) bool { return t.connections(st.ID) > 0 && !slices.Contains(except, st.ID) }, p, entries, false)
}

func (t *table) update(st *seat, entries []store.Entry, gap bool) (*wire.Spliced, error) {
	updates, err := t.updatesFor(func(other *seat) bool { return other == st }, &t.position, entries, gap)
	return updates[st.ID], err
}

func (t *table) updatesFor(isTold func(*seat) bool, p *position, entries []store.Entry, gap bool) (map[string]*wire.Spliced, error) {
	r := p.room
	if !slices.ContainsFunc(r.Seats, isTold) {
		return nil, nil
	}
	audience, err := t.audienceOf(p)
	if err != nil {
		return nil, err
	}
	told, viewers := make([]*seat, 0, len(r.Seats)), make([]engine.Viewer, 0, len(r.Seats))
	for i, st := range r.Seats {
		if isTold(st) {
			told, viewers = append(told, st), append(viewers, audience.viewers[i])
		}
	}
	moment := wire.Moment{Company: audience.company, Version: p.version}
	if r.Deadline.At != 0 {
		moment.Countdown = max(1, r.Deadline.At-t.now())
	}
	sights, done := engine.Sights(p.game, viewers)
	defer done()
	news, own := newsOf(entries), make([]wire.SeatUpdate, len(told))
	for i, st := range told {
		orders, err := t.ordersFor(p, viewers[i])
		if err != nil {
			return nil, err
		}
		own[i] = wire.SeatUpdate{Room: p.roomFor(st), Orders: orders, Game: sights[i], Entries: news.readBy(r.readerOf(st, viewers[i])), Gap: gap}
	}
	messages, err := wire.Tell(moment, own)
	updates := make(map[string]*wire.Spliced, len(messages))
	for i := range messages {
		updates[told[i].ID] = &messages[i]
	}
	return updates, err
}

// An audience is what updates take from a room, and what that was made from. Most moves change none of it.
type audience struct {
	company string
	// viewers and present are in the order of the seats.
	viewers []engine.Viewer

	room    *room
	present []bool
	options engine.Options
}

func (t *table) audienceOf(p *position) (_ *audience, err error) {
	r, options := p.room, p.game.Options()
	if a := t.audience; a != nil && a.room == r && maps.Equal(a.options, options) &&
		slices.EqualFunc(r.Seats, a.present, func(st *seat, was bool) bool { return t.isPresent(st.ID) == was }) {
		return a, nil
	}
	company := wire.Company{
		ID: t.id, Game: p.Game, Mode: p.Mode, Seats: t.seats(r), Settings: r.Settings, Options: options,
		Bots: r.bots(), BotFoes: r.BotFoes, Scene: pageRef(r.Scene),
	}
	a := &audience{room: r, options: options}
	for i, st := range r.Seats {
		a.viewers, a.present = append(a.viewers, r.viewer(st)), append(a.present, !company.Seats[i].Away)
	}
	if a.company, err = company.Encoded(); err == nil {
		t.audience = a
	}
	return a, err
}

// shownOrders is a character's wire.Orders as they were last sent, and what they were made from.
type shownOrders struct {
	// encoded is shared by all the tables that have the same.
	encoded unique.Handle[string]
	offered []engine.Option
	stored  engine.Options
}

// ordersFor encodes those of the characters that a viewer runs.
func (t *table) ordersFor(p *position, viewer engine.Viewer) (all []string, _ error) {
	if t.shownOrders == nil || len(t.shownOrders) > 2*engine.MaxCast {
		t.shownOrders = map[engine.ID]*shownOrders{}
	}
	for _, id := range viewer.Runs {
		offered, stored := p.game.Orders(id), p.room.Orders[id]
		if len(offered) == 0 {
			continue
		}
		shown := t.shownOrders[id]
		if shown == nil || !sameOffers(shown.offered, offered) || !sameOrders(shown.stored, stored) {
			encoded, err := wire.Encode(&wire.Orders{Character: id, Offered: offered, Chosen: chosen(offered, stored)})
			if err != nil {
				return nil, err
			}
			shown = &shownOrders{unique.Make(string(encoded)), offered, stored}
			t.shownOrders[id] = shown
		}
		all = append(all, shown.encoded.Value())
	}
	return all, nil
}

func sameOffers(a, b []engine.Option) bool {
	return len(a) == len(b) && (&a[0] == &b[0] || slices.EqualFunc(a, b, engine.Option.Equal))
}

func (t *table) seats(r *room) []wire.Seat {
	seats := make([]wire.Seat, len(r.Seats))
	for i, st := range r.Seats {
		runs := r.runs(st)
		seats[i] = wire.Seat{
			ID: st.ID, Name: r.name(st), Host: st == r.host(), GM: r.isGM(st), Runs: runs, Away: !t.isPresent(st.ID),
			Display: st.Display != "", Owner: st.ID == r.Owner,
			Autoplay: slices.DeleteFunc(slices.Clone(r.Autoplay), func(id engine.ID) bool { return !slices.Contains(runs, id) }),
		}
	}
	return seats
}

// roomFor is what only one seat knows, but for its orders.
func (p *position) roomFor(st *seat) wire.OwnRoom {
	r := p.room
	seen := wire.OwnRoom{You: st.ID, Undo: p.undoFor(st), Pages: r.editsSeenBy(st), Packs: p.packsInUse()}
	for _, h := range r.Held {
		shown := wire.Held{Actor: h.Command.Actor}
		if h.Seat == st.ID {
			shown.Ref, shown.Text = h.Ref, h.Text
		}
		seen.Held = append(seen.Held, shown)
	}
	for _, request := range r.Requests {
		if request.Seat == st.ID || r.mayResolve(st, request) {
			seen.Requests = append(seen.Requests, p.withCost(request))
		}
	}
	if st == r.host() || r.isDuellist(st) {
		seen.Invites = r.Invites
	}
	return seen
}

// chosen has a value for each order on offer: the stored one if that is still a choice, or else the default.
func chosen(offered []engine.Option, stored engine.Options) engine.Options {
	orders := engine.Options{}
	for _, option := range offered {
		for i, choice := range option.Choices {
			if i == 0 || choice.Value == stored[option.ID] {
				orders[option.ID] = choice.Value
			}
		}
	}
	return orders
}
