package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// updates encodes a position for each connected seat but those named.
func (t *table) updates(p *position, entries []store.Entry, except ...string) (map[string][]byte, error) {
	var told []*seat
	for _, st := range p.room.Seats {
		if t.connections(st.ID) > 0 && !slices.Contains(except, st.ID) {
			told = append(told, st)
		}
	}
	return t.updatesFor(told, p, t.seats(p.room), entries, false)
}

func (t *table) update(p *position, st *seat, seats []wire.Seat, entries []store.Entry, gap bool) ([]byte, error) {
	updates, err := t.updatesFor([]*seat{st}, p, seats, entries, gap)
	return updates[st.ID], err
}

func (t *table) updatesFor(told []*seat, p *position, seats []wire.Seat, entries []store.Entry, gap bool) (map[string][]byte, error) {
	updates, viewers := map[string][]byte{}, make([]engine.Viewer, len(told))
	if len(told) == 0 {
		return updates, nil
	}
	for i, st := range told {
		viewers[i] = p.room.viewer(st)
	}
	r := p.room
	shared := wire.Room{ID: t.id, Game: p.Game, Mode: p.Mode, Seats: seats, Settings: r.Settings, Options: p.game.Options()}
	shared.Version, shared.Scene, shared.Bots, shared.BotFoes = p.version, pageRef(r.Scene), r.bots(), r.BotFoes
	if r.Deadline.At != 0 {
		shared.Countdown = max(1, r.Deadline.At-t.now())
	}
	message := &wire.Message{Update: &wire.Update{}}
	for i, view := range engine.Views(p.game, viewers) {
		st, viewer := told[i], viewers[i]
		*message.Update = wire.Update{Room: p.roomFor(st, viewer, shared), Game: view, Entries: reader{st.ID, viewer}.read(entries), Gap: gap}
		var err error
		if updates[st.ID], err = wire.Encode(message); err != nil {
			return nil, err
		}
	}
	return updates, nil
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

// roomFor adds what only one seat knows to what they all do.
func (p *position) roomFor(st *seat, viewer engine.Viewer, seen wire.Room) wire.Room {
	r := p.room
	seen.You, seen.Undo, seen.Pages, seen.Packs = st.ID, p.undoFor(st), r.editsSeenBy(st), p.packsSeenBy(st)
	for _, id := range viewer.Runs {
		if offered := p.game.Orders(id); len(offered) > 0 {
			seen.Orders = append(seen.Orders, wire.Orders{Character: id, Offered: offered, Chosen: chosen(offered, r.Orders[id])})
		}
	}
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
	if st == r.host() {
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
