package table

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var errOutOfReach = fault.Refuse("That point has been undone already, or is too far back.")

// pointBefore is the way to take back marks[i] and all after it, if the state before it is still kept.
func pointBefore(marks []store.StateInfo, i int) *wire.UndoPoint {
	if i < 1 || marks[i-1].Depth+1 != marks[i].Depth {
		return nil
	}
	return &wire.UndoPoint{Version: marks[i-1].Version, Text: marks[i].Text, Steps: int(marks[len(marks)-1].Depth - marks[i-1].Depth)}
}

// undoFor is the step that a seat would take back.
func (p *snapshot) undoFor(st *seat) *wire.UndoPoint {
	r := p.room
	if r.isGM(st) {
		return pointBefore(p.history, lastByPerson(p.history))
	}
	own := func(id engine.ID) bool { return slices.Contains(st.Has, id) && r.runner(id) == st }
	for i := len(p.history) - 1; i >= 0; i-- {
		m := &p.history[i]
		if !slices.ContainsFunc(m.Movers, own) {
			continue
		}
		if m.Depth <= r.UndoFloor {
			return nil
		}
		point := pointBefore(p.history, i)
		if point != nil && !r.playsAlone(st) {
			point.Request = point.Steps > 1 || !m.Quiet || slices.ContainsFunc(r.Held, func(h heldMove) bool { return h.Seat != st.ID })
		}
		return point
	}
	return nil
}

// playsAlone is whether there is nobody whom a seat could ask.
func (r *room) playsAlone(st *seat) bool {
	return r.find(func(other *seat) bool { return r.mayResolve(other, wire.Request{Kind: wire.RequestUndo, Seat: st.ID}) }) == nil
}

// withStepsSince tells whoever weighs an undo how much has happened since.
func (p *snapshot) withStepsSince(request wire.Request) wire.Request {
	if request.Kind != wire.RequestUndo {
		return request
	}
	i := slices.IndexFunc(p.history, func(m store.StateInfo) bool { return m.Version == request.Version })
	if i < 0 {
		request.Text += ", and the many steps since"
	} else if since := int(p.currentInfo().Depth-p.history[i].Depth) - 1; since > 0 {
		request.Text += ", and " + text.Count(since, "step") + " since"
	}
	return request
}

func (v *seatQuery) undoPoints(ctx context.Context, _ *wire.Ask, reply *wire.Reply) error {
	if err := v.room.mayRun(v.seat, engine.GM); err != nil {
		return err
	}
	marks, err := v.table.hub.cfg.Store.History(ctx, v.table.id, math.MaxInt32)
	for i, m := range slices.Backward(marks) {
		if steps := int(marks[len(marks)-1].Depth - m.Depth); m.PinnedLabel != nil && steps > 0 {
			reply.Points = append(reply.Points, wire.UndoPoint{Version: m.Version, Text: m.PinnedLabel, Steps: steps, Landmark: true})
		}
		if point := pointBefore(marks, i); point != nil {
			reply.Points = append(reply.Points, *point)
		}
	}
	return err
}

func (s *step) askUndo(st *seat, ask *wire.Ask) error {
	r := s.room
	if r.isGM(st) {
		return s.undoTo(ask.Version, st, nil)
	}
	point := s.undoFor(st)
	switch {
	case point == nil || point.Version != ask.Version:
		return fault.Refuse("You can take back only your own latest move, while it is recent.")
	case !point.Request:
		return s.undoTo(ask.Version, st, nil)
	}
	r.Requests = slices.DeleteFunc(r.Requests, func(q wire.Request) bool { return q.Kind == wire.RequestUndo && q.Seat == st.ID })
	return s.addRequest(st, wire.Request{Kind: wire.RequestUndo, Character: r.runs(st)[0], Text: point.Text.String(), Version: point.Version})
}

func (s *step) resolveUndo(judge *seat, request wire.Request, approved bool, words []engine.Text) error {
	if !approved {
		s.notify(request.Seat, engine.Say("%v says no to undoing: %v", s.room.title(judge), request.Text), words...)
		return nil
	}
	if err := s.undoTo(request.Version, judge, s.room.seat(request.Seat)); err != nil {
		return err
	}
	s.notify(request.Seat, engine.Say("Undone, as you asked: %v", request.Text), words...)
	return nil
}

// undoTo makes an earlier state the game's, by one seat's word and perhaps at another's request.
func (s *step) undoTo(version int64, by, asker *seat) error {
	r := s.room
	marks, err := s.table.hub.cfg.Store.History(s.ctx, s.table.id, math.MaxInt32)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(marks, func(m store.StateInfo) bool { return m.Version == version })
	if i < 0 || i == len(marks)-1 {
		return errOutOfReach
	}
	target, steps := marks[i], int(s.currentInfo().Depth-marks[i].Depth)
	from, what := target.LastEntry+1, engine.Say("%v, back to: %v", text.Count(steps, "step"), target.PinnedLabel)
	switch adjoining := pointBefore(marks, i+1) != nil; {
	case adjoining && steps == 1:
		from, what = marks[i+1].FirstEntry, engine.Say("a step: %v", marks[i+1].Text)
	case adjoining && target.PinnedLabel == nil:
		from, what = marks[i+1].FirstEntry, engine.Say("%v, from: %v", text.Count(steps, "step"), marks[i+1].Text)
	case target.PinnedLabel == nil:
		what = engine.Say("%v", text.Count(steps, "step"))
	}
	event := engine.Event{Kind: wire.KindUndo, Head: engine.Say("%v undoes %v", engine.Strong(r.title(by)), what)}
	if asker != nil {
		event.Lines = []engine.Text{engine.Say("%v asked for it.", r.title(asker))}
	}
	// What was seen in the undone steps cannot be unseen, so the move before them is no longer free to take back.
	target.Quiet = target.Quiet && steps == 1 && s.currentInfo().Quiet && slices.Equal(target.Movers, s.currentInfo().Movers)
	s.history, s.restored, s.undo = marks[:i], &target, &store.Undo{Version: version, Entry: from}
	if entry := s.log(event); from < entry.Seq {
		entry.Undoes = [2]int64{from, entry.Seq - 1}
	}
	if err := s.restoreGame(version); err != nil {
		return err
	}
	for _, h := range r.Held {
		s.dropHeld(h, "The table has gone back to an earlier point.")
	}
	r.Held, r.Deadline, r.StandIns, r.Seated = nil, deadline{}, nil, nil
	r.Requests = slices.DeleteFunc(r.Requests, func(q wire.Request) bool { return q.Kind == wire.RequestUndo })
	return s.restoreScene(target.Scene)
}

func (s *step) restoreGame(version int64) error {
	hub, r := s.table.hub, s.room
	saved, err := hub.cfg.Store.State(s.ctx, s.table.id, version)
	if errors.Is(err, store.ErrNotFound) {
		return errOutOfReach
	} else if err != nil {
		return err
	}
	game, err := s.loadEarlier(saved)
	if err != nil {
		return fault.Refuse("That point cannot be gone back to: %v.", err)
	}
	engine.Redeal(game, func(seenBy engine.ID) bool { return seenBy != engine.Nobody }, s)
	// No number is used twice: a late answer must find no question, and a new character nobody's secrets.
	core, now := game.Shared(), s.game.Shared()
	core.Serial, core.LastID = now.Serial, now.LastID
	if core.Turn != 0 {
		core.NextTurn()
	}
	if core.Question != 0 {
		core.Ask()
	}
	was := s.table.room
	s.game, s.gameChanged, r.Cast = game, true, slices.Clone(game.Roster())
	for _, hero := range r.heroes() {
		if r.runner(hero.ID) == nil && !r.isBot(hero.ID) {
			return fault.Refuse("That would bring back %s, whose player has left the table.", hero.Name)
		}
	}
	for _, hero := range was.heroes() {
		if player := was.runner(hero.ID); r.runner(hero.ID) == nil && player != nil && !was.isGM(player) {
			s.notify(player.ID, engine.Say("The table has gone back to before %v joined", hero.Name), engine.Say("You keep your seat, and can make a hero again."))
		}
	}
	return nil
}
