package table

import (
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// A table that nobody looks at rests, so that it is not played to its end without them.

const (
	// maxUnwatchedDeadlines is how many can pass in a row before the table rests.
	maxUnwatchedDeadlines = 3
	// maxUnwatchedBotMoves is far more than bots make between two moves by people.
	maxUnwatchedBotMoves = 500
)

// unwatched is what has happened at a table since somebody last looked.
type unwatched struct {
	Deadlines int `json:"deadlines,omitempty"`
	// BotMoves counts the moves that bots have made since the latest deadline.
	BotMoves int `json:"botMoves,omitempty"`
}

// isWatched reports whether any seat but a television's is connected, to this node or another.
func (t *table) isWatched() bool {
	return t.room.find(func(st *seat) bool { return !st.isDisplay() && t.isPresent(st.ID) }) != nil
}

// countDeadline notes that one has passed.
func (s *step) countDeadline() {
	r := s.room
	if s.table.isWatched() {
		r.Unwatched = unwatched{}
		return
	}
	r.Unwatched = unwatched{Deadlines: r.Unwatched.Deadlines + 1}
	if r.Unwatched.Deadlines >= maxUnwatchedDeadlines {
		r.Resting = true
		s.announce("Nobody has looked in for three deadlines, so the table rests until somebody does")
	}
}

// countUnwatchedBotMove notes a bot's move that was made with nobody connected.
func (s *step) countUnwatchedBotMove() {
	s.room.Unwatched.BotMoves++
	if s.room.Unwatched.BotMoves >= maxUnwatchedBotMoves {
		s.room.Resting = true
		s.announce("Bots have made %v moves with nobody looking, so the table rests until somebody does",
			maxUnwatchedBotMoves)
	}
}

// noteVisit stores that a seat is looking, if the room says that none has. If that cannot be saved they still get in.
func (t *table) noteVisit(ctx context.Context, st *seat) {
	isNews := t.room.Unwatched != unwatched{}
	if !isNews || st == nil || st.isDisplay() {
		return
	}
	_ = t.logError(fault.CatchPanic(func() error { return t.apply(ctx, "", (*step).endRest) }))
}

// noteVisitors is for after another process has made a step. It may not have known who is connected here.
func (t *table) noteVisitors(ctx context.Context) {
	for _, c := range slices.Clone(t.conns) {
		t.noteVisit(ctx, t.room.seat(c.seat))
	}
}

func (s *step) endRest() error {
	r := s.room
	r.Unwatched = unwatched{}
	if r.Resting {
		r.Resting = false
		r.Turns = nil
		s.announce("Somebody has looked in, so play goes on")
	}
	return nil
}
