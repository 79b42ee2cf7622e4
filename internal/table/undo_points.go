package table

import (
	"context"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// pointBefore is the undo that takes back history[i] and all after it. It is nil if the state before is not kept.
func pointBefore(history []store.StateInfo, i int) *wire.UndoPoint {
	if i < 1 || history[i-1].Depth+1 != history[i].Depth {
		return nil
	}
	return &wire.UndoPoint{Version: history[i-1].Version, Text: history[i].Text, Steps: stepsSince(history, i-1)}
}

// stepsSince counts the steps from history[i] to the current state, whether or not their states are kept.
func stepsSince(history []store.StateInfo, i int) int {
	return int(history[len(history)-1].Depth - history[i].Depth)
}

// lastByPerson is the index of the latest step that was not a bot's alone, or failing that of the latest.
func lastByPerson(history []store.StateInfo) int {
	for i, info := range slices.Backward(history) {
		if !slices.Equal(info.Movers, []engine.ID{byBot}) && pointBefore(history, i) != nil {
			return i
		}
	}
	return len(history) - 1
}

// undoFor is what a seat's undo button would take back, or nil. For a player that is their own latest move.
func (p *snapshot) undoFor(st *seat) *wire.UndoPoint {
	r := p.room
	if r.isGM(st) {
		return pointBefore(p.history, lastByPerson(p.history))
	}
	i := p.lastMoveBy(st)
	if i < 0 || p.history[i].Depth <= r.UndoFloor {
		return nil
	}
	point := pointBefore(p.history, i)
	if point != nil && !r.playsAlone(st) {
		othersAreWaiting := slices.ContainsFunc(r.Held, func(h heldMove) bool { return h.Seat != st.ID })
		point.Request = point.Steps > 1 || !p.history[i].Quiet || othersAreWaiting
	}
	return point
}

// lastMoveBy is the index in the history of the latest move by one of a seat's characters, or -1.
func (p *snapshot) lastMoveBy(st *seat) int {
	// With real cards and no GM, the host makes the GM's few moves: a recount, or a tap on an opponent's hit.
	movesForGM := p.room.NoGM && st == p.room.host() && p.hasRealCards()
	isOwn := func(id engine.ID) bool {
		return slices.Contains(st.Has, id) && p.room.runner(id) == st || id == engine.GM && movesForGM
	}
	for i := len(p.history) - 1; i >= 0; i-- {
		if slices.ContainsFunc(p.history[i].Movers, isOwn) {
			return i
		}
	}
	return -1
}

// playsAlone reports whether there is nobody whom a seat could ask for an undo.
func (r *room) playsAlone(st *seat) bool {
	request := wire.Request{Kind: wire.RequestUndo, Seat: st.ID}
	return r.find(func(other *seat) bool { return r.mayResolve(other, request) }) == nil
}

// withStepsSince adds to a request for an undo how much else it would take back.
func (p *snapshot) withStepsSince(request wire.Request) wire.Request {
	if request.Kind != wire.RequestUndo {
		return request
	}
	i := indexOfVersion(p.history, request.Version)
	if i < 0 {
		request.Text += ", and the many steps since"
	} else if since := stepsSince(p.history, i) - 1; since > 0 {
		request.Text += ", and " + text.Count(since, "step") + " since"
	}
	return request
}

func indexOfVersion(history []store.StateInfo, version int64) int {
	return slices.IndexFunc(history, func(info store.StateInfo) bool { return info.Version == version })
}

// undoPoints lists every state that the GM can go back to, the latest first.
func (q *seatQuery) undoPoints(ctx context.Context, _ *wire.Ask, reply *wire.Reply) error {
	if err := q.room.mayRun(q.seat, engine.GM); err != nil {
		return err
	}
	history, err := q.table.hub.cfg.Store.History(ctx, q.table.id, math.MaxInt32)
	for i, info := range slices.Backward(history) {
		if steps := stepsSince(history, i); info.PinnedLabel != nil && steps > 0 {
			pinned := wire.UndoPoint{Version: info.Version, Text: info.PinnedLabel, Steps: steps, Landmark: true}
			reply.Points = append(reply.Points, pinned)
		}
		if point := pointBefore(history, i); point != nil {
			reply.Points = append(reply.Points, *point)
		}
	}
	return err
}
