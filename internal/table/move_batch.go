package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// keptStoppedBatches is how many of a seat's stopped batches are remembered.
const keptStoppedBatches = 8

// A stoppedBatch is a move of several commands, of which one was refused.
// It is stored so that a resend gets the same reply.
type stoppedBatch struct {
	Seat string `json:"seat"`
	Ask  string `json:"ask"`
	// Played counts the commands before the refused one.
	Played  int            `json:"stood"`
	Refusal engine.Refusal `json:"refusal"`
}

// playBatch plays commands in order until one is refused. Those before it are kept, because they may have drawn or
// shown a card: if they were dropped, the refusal would tell of that card, and the sender could try for a better one.
func (s *step) playBatch(st *seat, ask *wire.Ask) error {
	if len(ask.More) > MaxMore {
		return fault.Refuse("At most %d commands can follow a move.", MaxMore)
	}
	// If the first command fails there is nothing to keep, so it needs no isolation.
	if refusal := s.playInBatch(st, ask.Command, s.play); refusal != nil {
		return fault.FromRefusal(refusal)
	}
	for i, cmd := range ask.More {
		if refusal := s.playInBatch(st, &cmd, s.playIsolated); refusal != nil {
			s.room.rememberStopped(stoppedBatch{Seat: st.ID, Ask: ask.ID, Played: i + 1, Refusal: *refusal})
			break
		}
	}
	return nil
}

func (s *step) playInBatch(st *seat, cmd *engine.Command, play func(*engine.Command) *engine.Refusal) *engine.Refusal {
	if err := s.room.mayCommand(st, cmd); err != nil {
		return &fault.Of(err).Refusal
	}
	if isAhead(cmd) {
		if err := s.layOut(st, cmd, ""); err != nil {
			return &fault.Of(err).Refusal
		}
		return nil
	}
	if refusal := play(cmd); refusal != nil {
		// A batch is never held, so its refusal does not say "busy".
		return engine.Refuse(refusal.Rule, "%s", refusal.Reason)
	}
	if !slices.Contains(s.movers, cmd.Actor) {
		s.movers = append(s.movers, cmd.Actor)
	}
	return nil
}

// rememberStopped keeps the newest first. It forgets a seat's oldest, and those of seats that have gone.
func (r *room) rememberStopped(batch stoppedBatch) {
	var kept []stoppedBatch
	countBySeat := map[string]int{}
	for _, b := range slices.Concat([]stoppedBatch{batch}, r.StoppedBatches) {
		countBySeat[b.Seat]++
		if r.seat(b.Seat) != nil && countBySeat[b.Seat] <= keptStoppedBatches {
			kept = append(kept, b)
		}
	}
	r.StoppedBatches = kept
}

// reportStopped adds to a reply how far its batch got, if it was stopped.
func (r *room) reportStopped(seatID, askID string, reply *wire.Reply) {
	for _, batch := range r.StoppedBatches {
		if batch.Seat == seatID && batch.Ask == askID {
			reply.Stood = batch.Played
			reply.Refusal = &batch.Refusal
		}
	}
}
