package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/tablefile"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A heldMove was sent while the game waited for someone else's answer. It is played once that has come.
type heldMove struct {
	Ref  string `json:"ref"`
	Seat string `json:"seat"`
	// Ask is the ID of the ask that sent it, so that a resend can be told that it still waits.
	Ask     string         `json:"ask,omitempty"`
	Command engine.Command `json:"command"`
	Text    engine.Text    `json:"text,omitempty"`
	// Ahead is set if this holds a character's coming turns instead. Its Command then has only the actor.
	// Clones of the room share it, so it is replaced and never changed in place.
	Ahead *tablefile.TurnsAhead `json:"ahead,omitempty"`
}

// waitsForAnswer reports whether this is an ordinary held move of an actor's.
func (h *heldMove) waitsForAnswer(actor engine.ID) bool {
	return h.Command.Actor == actor && h.Ahead == nil
}

func (r *room) heldText(h heldMove) engine.Text {
	if h.Ahead != nil {
		return r.describeAhead(*h.Ahead)
	}
	return h.Text
}

// heldFor lists the held moves as a seat knows them.
func (r *room) heldFor(st *seat) []wire.Held {
	var list []wire.Held
	for _, h := range r.Held {
		shown := wire.Held{Actor: h.Command.Actor, Ahead: h.Ahead != nil}
		if h.Seat == st.ID {
			shown.Ref = h.Ref
			shown.Text = r.heldText(h)
		}
		isGMsSecret := shown.Ahead && shown.Ref == "" && r.actor(shown.Actor).Foe
		if !isGMsSecret {
			list = append(list, shown)
		}
	}
	return list
}

// playOrHold plays a seat's command, or holds it if only the moment is wrong.
func (s *step) playOrHold(st *seat, cmd *engine.Command, askID string) error {
	if err := s.room.mayCommand(st, cmd); err != nil {
		return err
	}
	if isAhead(cmd) {
		return s.layOut(st, cmd, askID)
	}
	refusal := s.play(cmd)
	switch {
	case refusal == nil:
		s.movers = append(s.movers, cmd.Actor)
		return nil
	case refusal.Busy:
		return s.hold(st, cmd, askID)
	}
	return fault.FromRefusal(refusal)
}

// hold queues a move of the GM's. A character's move replaces the one that they had waiting.
func (s *step) hold(st *seat, cmd *engine.Command, askID string) error {
	r := s.room
	others := slices.DeleteFunc(slices.Clone(r.Held), func(h heldMove) bool { return h.waitsForAnswer(cmd.Actor) })
	if cmd.Actor != engine.GM {
		s.notifyOfReplaced(cmd.Actor)
		r.Held = others
	} else if len(r.Held)-len(others) >= MaxHeldGM {
		return fault.Refuse("You have %d moves waiting already. Cancel one, or wait for the answer.", MaxHeldGM)
	}
	held := heldMove{Ref: r.newID("h"), Seat: st.ID, Ask: askID, Command: *cmd, Text: s.commandLabel(st, cmd)}
	r.Held = append(r.Held, held)
	return nil
}

// notifyOfReplaced tells of the move that a character has waiting, if any, when another is about to take its place.
func (s *step) notifyOfReplaced(actor engine.ID) {
	for _, h := range s.room.Held {
		if h.waitsForAnswer(actor) {
			s.notifyNotPlayed(h, "A newer move has taken its place.")
		}
	}
}

// cancel withdraws a seat's held move or request.
func (s *step) cancel(st *seat, ask *wire.Ask) error {
	r := s.room
	before := len(r.Held) + len(r.Requests)
	r.Held = slices.DeleteFunc(r.Held, func(h heldMove) bool { return h.Ref == ask.Ref && h.Seat == st.ID })
	r.dropRequests(func(q wire.Request) bool { return q.Ref == ask.Ref && q.Seat == st.ID })
	if len(r.Held)+len(r.Requests) == before {
		return fault.Refuse("That is no longer waiting, so it cannot be cancelled.")
	}
	return nil
}

// releaseHeld plays or drops the first held move that need wait no longer, and reports whether there was one.
// An actor's moves keep their order.
func (s *step) releaseHeld() bool {
	var stillWaiting []engine.ID
	for i, h := range s.room.Held {
		st := s.room.seat(h.Seat)
		var refusal *engine.Refusal
		switch {
		case h.Ahead != nil:
			continue
		case st == nil || s.room.mayCommand(st, &h.Command) != nil:
			refusal = engine.Refuse("", "You no longer play that character.")
		case slices.Contains(stillWaiting, h.Command.Actor):
			continue
		default:
			refusal = s.playIsolated(&h.Command)
		}
		if refusal != nil && refusal.Busy {
			stillWaiting = append(stillWaiting, h.Command.Actor)
			continue
		}
		s.room.Held = slices.Delete(s.room.Held, i, i+1)
		if refusal == nil {
			s.movers = append(s.movers, h.Command.Actor)
		} else if st != nil {
			s.notifyNotPlayed(h, refusal.Reason)
		}
		return true
	}
	return false
}

func (s *step) notifyNotPlayed(h heldMove, why string) {
	s.notify(h.Seat, engine.Say("Your waiting move was not played: %v", s.room.heldText(h)), engine.Say("%v", why))
}
