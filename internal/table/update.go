package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// updates encodes a position for each connected seat but those named.
func (t *table) updates(p *position, entries []store.Entry, except ...string) (map[string][]byte, error) {
	updates, seats := map[string][]byte{}, t.seats(p.room)
	for _, st := range p.room.Seats {
		if t.connections(st.ID) == 0 || slices.Contains(except, st.ID) {
			continue
		}
		var err error
		if updates[st.ID], err = t.update(p, st, seats, entries, false); err != nil {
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

func (t *table) update(p *position, st *seat, seats []wire.Seat, entries []store.Entry, gap bool) ([]byte, error) {
	r, viewer := p.room, p.room.viewer(st)
	seen := wire.Room{ID: t.id, Game: p.Game, Mode: p.Mode, You: st.ID, Seats: seats, Settings: r.Settings, Options: p.game.Options()}
	seen.Version, seen.Undo, seen.Pages, seen.Scene = p.version, p.undoFor(st), r.editsSeenBy(st), pageRef(r.Scene)
	seen.Bots, seen.BotFoes, seen.Packs = r.bots(), r.BotFoes, p.packsSeenBy(st)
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
	if r.Deadline.At != 0 {
		seen.Countdown = max(1, r.Deadline.At-t.now())
	}
	if st == r.host() {
		seen.Invites = r.Invites
	}
	update := &wire.Update{Room: seen, Game: p.game.View(viewer), Entries: reader{st.ID, viewer}.read(entries), Gap: gap}
	return wire.Encode(wire.Message{Update: update})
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
