package table

import (
	"slices"
	"time"
)

// A turn is one stretch in which it is a seat's move. Other people's moves do not end it, and nor does a question that
// one of those puts to someone else.
type turn struct {
	Seat string `json:"seat"`
	// Began is the number of the step in which it began.
	Began int64 `json:"began"`
	// GameTurn is the game's own number for the turn in progress. Question is set if the seat is only being asked one.
	GameTurn int `json:"gameTurn,omitempty"`
	Question int `json:"question,omitempty"`
	// Due is the deadline while the time runs. While it does not, Left is the milliseconds that remain.
	Due  int64 `json:"due,omitempty"`
	Left int64 `json:"left,omitempty"`
	// Interrupted is set while the table waits for someone else's answer.
	Interrupted bool `json:"interrupted,omitempty"`
	// Late is set once the deadline has passed. The rest of the turn is then played for the seat.
	Late bool `json:"late,omitempty"`
	// Untimed is set for a GM who is needed but not awaited.
	Untimed bool `json:"untimed,omitempty"`
}

// keepsTurns is false where nothing needs them, so that a move there need not store the room again.
func (r *room) keepsTurns() bool { return r.Settings.Deadline > 0 || r.hasTargets() }

func (r *room) deadline() time.Duration { return time.Duration(r.Settings.Deadline) * time.Second }

// turnOf is a seat's turn, if the table is waiting for that seat.
func (r *room) turnOf(seatID string) (turn, bool) {
	for _, current := range r.Turns {
		if current.Seat == seatID && !current.Interrupted {
			return current, true
		}
	}
	return turn{}, false
}

// nextDue is the earliest deadline, or zero if there is none.
func (r *room) nextDue() int64 {
	var next int64
	for _, current := range r.Turns {
		next = earliest(next, current.Due)
	}
	return next
}

// earliest gives the earlier of two times, of which zero means never.
func earliest(a, b int64) int64 {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// followTurns ends the turns that are over, begins those of the seats that are newly awaited, and starts or stops the
// time of each.
func (s *step) followTurns() {
	r := s.room
	if !r.keepsTurns() {
		r.Turns = nil
		return
	}
	awaited := s.awaitedSeats()
	turns := slices.DeleteFunc(slices.Clone(r.Turns), func(old turn) bool { return s.endsTurn(old, awaited) })
	for _, seatID := range awaited {
		if !slices.ContainsFunc(turns, func(old turn) bool { return old.Seat == seatID }) {
			turns = append(turns, s.newTurn(seatID))
		}
	}
	timeRuns := r.Settings.Deadline > 0 && !r.Paused && !r.Archived && !r.Resting
	for i := range turns {
		current := &turns[i]
		if current.Untimed {
			continue
		}
		current.Interrupted = !slices.Contains(awaited, current.Seat)
		if current.Question != 0 {
			current.Question = s.game.Shared().Question
		}
		if timeRuns && !current.Interrupted {
			current.start(s.now)
		} else {
			current.stop(s.now)
		}
	}
	r.Turns = s.withUntimedTurn(turns)
}

func (s *step) newTurn(seatID string) turn {
	core := s.game.Shared()
	return turn{
		Seat: seatID, Began: s.stepNumber + 1, GameTurn: core.Turn, Question: core.Question,
		Left: s.room.deadline().Milliseconds(),
	}
}

// endsTurn reports whether the step ends a turn. If its seat is still awaited, a new one begins.
func (s *step) endsTurn(old turn, awaited []string) bool {
	if old.Untimed {
		return !s.room.needsGM() || slices.Contains(awaited, old.Seat)
	}
	core := s.game.Shared()
	if s.restored != nil || old.GameTurn != core.Turn {
		return true
	}
	hasMoved := !old.Late && s.wasMovedBy(old.Seat)
	wasQuestion := old.Question != 0
	if slices.Contains(awaited, old.Seat) {
		return hasMoved && wasQuestion && old.Question != core.Question
	}
	return hasMoved || wasQuestion || !s.game.Waiting().Answer
}

// wasMovedBy reports whether one of a seat's characters chose a move in the step.
func (s *step) wasMovedBy(seatID string) bool {
	for _, id := range s.movers {
		if runner := s.room.runner(id); runner != nil && runner.ID == seatID {
			return true
		}
	}
	return false
}

func (t *turn) start(now int64) {
	if t.Due == 0 {
		t.Due = now + t.Left
		t.Left = 0
	}
}

func (t *turn) stop(now int64) {
	if t.Due != 0 {
		t.Left = max(0, t.Due-now)
		t.Due = 0
	}
}

func (t *turn) isDue(now int64) bool { return t.Due != 0 && t.Due <= now }
