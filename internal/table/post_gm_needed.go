package table

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// By post, play can stand still for the GM although the game awaits no move of theirs. That counts as their move in
// notices and in the list of tables. It has no deadline, since there is no move to make for them.

// needsGM reports whether a person who is the GM has a request to answer, or a fight to go on from.
func (r *room) needsGM() bool {
	if !r.playsByPost() || r.NoGM || r.isBot(engine.GM) {
		return false
	}
	return r.FightEndedWithoutGM || len(r.Requests) > 0
}

// neededSeats lists the awaited seats, and the GM's if they are needed.
func (p *snapshot) neededSeats() []string {
	seats := p.awaitedSeats()
	if p.room.needsGM() && !slices.Contains(seats, p.room.host().ID) {
		seats = append(seats, p.room.host().ID)
	}
	return seats
}

// followFightEnd remembers that a fight has ended while the GM was away, until something happens with them there.
func (s *step) followFightEnd() {
	r := s.room
	switch {
	case !r.playsByPost() || s.isFighting():
		r.FightEndedWithoutGM = false
	case !s.table.isPresent(r.host().ID):
		// A table has no game before its first step.
		wasFighting := s.table.game != nil && s.table.isFighting()
		r.FightEndedWithoutGM = r.FightEndedWithoutGM || wasFighting
	case s.gameChanged || len(s.entries) > 0:
		r.FightEndedWithoutGM = false
	}
}

// withUntimedTurn adds a turn for a GM who is needed, unless they have one.
func (s *step) withUntimedTurn(turns []turn) []turn {
	gm := s.room.host().ID
	if !s.room.needsGM() || slices.ContainsFunc(turns, func(t turn) bool { return t.Seat == gm }) {
		return turns
	}
	return append(turns, turn{Seat: gm, Began: s.stepNumber + 1, Untimed: true})
}
