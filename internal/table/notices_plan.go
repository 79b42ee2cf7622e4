package table

import (
	"maps"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

const (
	// recheckPresent is how long a notice waits while its seat is connected. Leaving brings it forward, so this matters
	// only if a node dies.
	recheckPresent = 30 * time.Second
	// A reminder comes when a quarter of the time is left, within these bounds.
	minReminderLead = 1500 * time.Millisecond
	maxReminderLead = 24 * time.Hour
)

// A call is the one occasion on which a seat is told of its move. It outlasts the seat's turn, so that further
// questions in the same turn of the game bring no further notice.
type call struct {
	Seat     string `json:"seat"`
	GameTurn int    `json:"gameTurn,omitempty"`
	// At is when it began. Calls that begin within moments of each other share it, and so share the group's message.
	At int64 `json:"at"`
	// Actors are those of the seat's that are awaited.
	Actors []engine.ID `json:"actors,omitempty"`
	// Spent is set once the seat's own player has moved, or its time has run out, or if it had no move to make.
	Spent bool `json:"spent,omitempty"`
}

func (r *room) calls() []call {
	if r.Notices == nil {
		return nil
	}
	return r.Notices.Calls
}

func (r *room) callOf(seatID string) (call, bool) {
	for _, c := range r.calls() {
		if c.Seat == seatID {
			return c, true
		}
	}
	return call{}, false
}

// planNotices gives what the step writes to the outbox. It comes after followTurns.
func (s *step) planNotices() *store.NoticeChanges {
	r := s.room
	if r.Notices == nil {
		return nil
	}
	r.dropOutdatedTargets()
	changes := &store.NoticeChanges{}
	begun := s.followCalls(changes)
	before := s.table.room
	// Reminders are written again whenever a deadline or a target changes.
	changes.DropReminders = !slices.Equal(r.deadlines(), before.deadlines()) ||
		!slices.Equal(r.targets(), before.targets())
	for _, t := range r.targets() {
		old, isOld := before.targetByID(t.ID)
		if isOld {
			changes.Add = append(changes.Add, s.turnNotice(t, begun)...)
		} else {
			changes.Add = append(changes.Add, s.turnNotice(t, r.calls())...)
		}
		if changes.DropReminders {
			changes.Add = append(changes.Add, s.reminders(t)...)
		}
		if t.Tests != old.Tests {
			changes.Add = append(changes.Add, t.notice(store.NoticeTest, 0, s.now))
		}
	}
	if !r.hasTargets() && len(r.Notices.Lost) == 0 && r.Notices.TestsUntil <= s.now {
		r.Notices = nil
	}
	return changes
}

func (t target) notice(kind string, about, due int64) store.Notice {
	return store.Notice{Target: t.ID, Kind: kind, Seat: t.Seat, About: about, Due: due}
}

// covers reports whether a target is told of a seat's move.
func (t target) covers(seatID string) bool { return t.Seat == seatID || t.Seat == groupSeat }

// followCalls brings the room's calls up to date, and gives those that begin in this step.
func (s *step) followCalls(changes *store.NoticeChanges) (begun []call) {
	r := s.room
	var calls []call
	for _, st := range r.Seats {
		if !slices.ContainsFunc(r.targets(), func(t target) bool { return t.covers(st.ID) }) {
			continue
		}
		c, goesOn := s.continueCall(st.ID)
		_, isAwaited := r.turnOf(st.ID)
		_, wasAwaited := s.table.room.turnOf(st.ID)
		if !goesOn && !isAwaited {
			continue
		}
		if !goesOn {
			c = call{Seat: st.ID, At: s.timeOfNewCall()}
			begun = append(begun, c)
		}
		isAwaitedAgain := goesOn && isAwaited && !wasAwaited
		if isAwaitedAgain && s.table.connections(st.ID) == 0 {
			changes.Resume = s.now + notify.Grace.Milliseconds()
		}
		if s.hasNewGroupTarget() {
			c.At = s.now
		}
		c.GameTurn = s.game.Shared().Turn
		c.Actors = s.awaitedActorsOf(st)
		calls = append(calls, c)
	}
	n := r.editNotices()
	n.Calls = calls
	maps.DeleteFunc(n.Lost, func(seatID, _ string) bool { return r.seat(seatID) == nil })
	return begun
}

// continueCall gives a seat's call from before the step, unless the step has ended it.
func (s *step) continueCall(seatID string) (c call, goesOn bool) {
	c, found := s.table.room.callOf(seatID)
	if !found {
		return c, false
	}
	isPresent := s.table.isPresent(seatID)
	current, isAwaited := s.room.turnOf(seatID)
	old, wasAwaited := s.table.room.turnOf(seatID)
	hasMoved := isPresent && s.wasMovedBy(seatID)
	c.Spent = c.Spent || hasMoved || old.isDue(s.now) || old.Untimed
	switch {
	case current.Untimed && old.Untimed:
		return c, true
	case s.restored != nil:
		// An undo renumbers the game's turn, which is no news to someone who was awaited already.
		return c, isAwaited && wasAwaited
	case c.GameTurn != s.game.Shared().Turn:
		return c, false
	case isAwaited && current.Began <= s.table.stepNumber:
		return c, true
	case !isAwaited:
		// Outside a fight the game's turn may never change, and each question stands alone.
		return c, s.isFighting()
	}
	// The seat is asked something new in the same turn of the game. Its player needs telling only if they are away,
	// and have no notice that they have yet to act on.
	return c, isPresent || !c.Spent
}

// hasNewGroupTarget reports whether the step has set the group's channel, which then gets one message for all calls.
func (s *step) hasNewGroupTarget() bool {
	return slices.ContainsFunc(s.room.targets(), func(t target) bool {
		_, isOld := s.table.room.targetByID(t.ID)
		return t.Seat == groupSeat && !isOld
	})
}

func (s *step) timeOfNewCall() int64 {
	for _, c := range s.table.room.calls() {
		if s.now-c.At < notify.Grace.Milliseconds() {
			return c.At
		}
	}
	return s.now
}

func (s *step) awaitedActorsOf(st *seat) []engine.ID {
	if current, _ := s.room.turnOf(st.ID); current.Untimed {
		return []engine.ID{engine.GM}
	}
	isOthers := func(id engine.ID) bool { return s.room.runner(id) != st || s.room.isBot(id) }
	return slices.DeleteFunc(slices.Clone(s.awaitedActors()), isOthers)
}

// turnNotice gives one notice for all of some calls that a target covers, or none.
func (s *step) turnNotice(t target, calls []call) []store.Notice {
	calls = slices.DeleteFunc(slices.Clone(calls), func(c call) bool { return !t.covers(c.Seat) })
	if len(calls) == 0 {
		return nil
	}
	isAway := func(c call) bool { return t.covers(c.Seat) && s.table.connections(c.Seat) == 0 }
	wait := recheckPresent
	if slices.ContainsFunc(s.room.calls(), isAway) {
		wait = notify.Grace
	}
	return []store.Notice{t.notice(store.NoticeTurn, calls[0].At, s.now+wait.Milliseconds())}
}

// deadlines lists the turns whose time is running.
func (r *room) deadlines() []turn {
	return slices.DeleteFunc(slices.Clone(r.Turns), func(t turn) bool { return t.Due == 0 || t.Late })
}

// reminderLead is how many milliseconds before a deadline its reminder comes.
func (r *room) reminderLead() int64 {
	return min(max(r.deadline()/4, minReminderLead), maxReminderLead).Milliseconds()
}

// reminders gives a target's reminders that are still to come. A deadline that is very short has none.
func (s *step) reminders(t target) []store.Notice {
	lead := s.room.reminderLead()
	if s.room.deadline().Milliseconds()-lead <= notify.Grace.Milliseconds() {
		return nil
	}
	var reminders []store.Notice
	for _, current := range s.room.deadlines() {
		if t.covers(current.Seat) && current.Due-lead > s.now {
			reminders = lists.AppendNew(reminders, t.notice(store.NoticeReminder, current.Due, current.Due-lead))
		}
	}
	return reminders
}

// noteDeparture has a seat that has just left told in a few seconds, if it has a call that it was not told of.
func (t *table) noteDeparture(seatID string) {
	if _, isCalled := t.room.callOf(seatID); !isCalled || t.connections(seatID) > 0 {
		return
	}
	due := t.now() + notify.Grace.Milliseconds()
	t.hub.cfg.Clock.After(0, func() {
		// If this fails, the notice goes after recheckPresent.
		_ = t.hub.cfg.Store.RescheduleNotices(t.id, seatID, due)
	})
}
