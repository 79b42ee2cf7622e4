package table

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/notify"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file is the hub's side of notify.Tables.

const (
	// recheckInterrupted is how long a notice waits while its seat is not awaited. The step that awaits the seat again
	// brings it forward.
	recheckInterrupted = 24 * time.Hour
	// recheckUnreadable is how long it waits while its table cannot be opened, for up to noticeLifetime.
	recheckUnreadable = time.Hour
	// A push service keeps a notice until the deadline, or else for noticeLifetime.
	noticeLifetime = 7 * 24 * time.Hour
	testLifetime   = 5 * time.Minute
)

// A noticeReview judges one notice by the stored room alone, so that no game is loaded for it.
type noticeReview struct {
	*room
	notice  store.Notice
	target  target
	present []string
	now     int64
}

// ReviewNotice says whether a notice is to be sent now, and words it.
func (h *Hub) ReviewNotice(ctx context.Context, notice store.Notice) (notify.Review, error) {
	rows, err := h.cfg.Store.List(ctx, "", []string{notice.Table})
	if err != nil || len(rows) == 0 {
		return notify.Review{}, err
	}
	now := h.cfg.Clock.Now().UnixMilli()
	r, err := decodeRoom(rows[0].Room)
	if err != nil && now-notice.About > noticeLifetime.Milliseconds() {
		return notify.Review{}, nil
	}
	if err != nil {
		// A newer node may be able to read the room, or a backup may be restored.
		h.cfg.Log.Error("a notice waits for a table that cannot be opened", "table", notice.Table, "error", err)
		return notify.Review{Wait: recheckUnreadable}, nil
	}
	to, found := r.targetByID(notice.Target)
	if !found {
		return notify.Review{}, nil
	}
	heads, err := h.cfg.Store.Heads(ctx, notice.Table)
	if err != nil {
		return notify.Review{}, err
	}
	present := slices.Concat(heads[notice.Table].Elsewhere, h.connectedSeats(notice.Table))
	review := noticeReview{r, notice, to, present, now}
	switch notice.Kind {
	case store.NoticeTest:
		return review.send(fmt.Sprintf("This is a test. Notices from %s will come here.", r.Settings.Name), testLifetime), nil
	case store.NoticeReminder:
		return review.ofReminder(), nil
	}
	return review.ofTurn(), nil
}

func (v noticeReview) send(words string, lifetime time.Duration) notify.Review {
	message := notify.Message{Table: v.notice.Table, Title: v.Settings.Name, Text: words, Lifetime: lifetime}
	return notify.Review{Target: &v.target.To, Message: message}
}

// awaited lists the turns that the target covers, and that a person can still take.
func (v noticeReview) awaited() []turn {
	return slices.DeleteFunc(slices.Clone(v.Turns), func(t turn) bool {
		isOver := t.Late || t.isDue(v.now)
		return !v.target.covers(t.Seat) || t.Interrupted || isOver
	})
}

func (v noticeReview) isAway(t turn) bool { return !slices.Contains(v.present, t.Seat) }

// isAbout reports whether the notice is about a seat's present call. A seat's own is replaced with each new call.
func (v noticeReview) isAbout(seatID string) bool {
	c, found := v.callOf(seatID)
	isGroups := v.target.Seat == groupSeat && c.At == v.notice.About
	return found && (v.target.Seat == seatID || isGroups)
}

func (v noticeReview) ofTurn() notify.Review {
	awaited := v.awaited()
	called := slices.DeleteFunc(slices.Clone(awaited), func(t turn) bool { return !v.isAbout(t.Seat) })
	switch {
	case slices.ContainsFunc(called, v.isAway) && v.target.Seat == groupSeat:
		return v.sendAbout(awaited, "Waiting for %[2]s at %[1]s.")
	case slices.ContainsFunc(called, v.isAway):
		return v.sendAbout(awaited, "It is your move at %s, as %s.")
	case len(called) > 0:
		return notify.Review{Wait: recheckPresent}
	case slices.ContainsFunc(v.calls(), func(c call) bool { return v.isAbout(c.Seat) }):
		return notify.Review{Wait: recheckInterrupted}
	}
	return notify.Review{}
}

// ofReminder drops a reminder for those who are connected, since they can see the time.
func (v noticeReview) ofReminder() notify.Review {
	closeToDeadline := slices.DeleteFunc(v.awaited(), func(t turn) bool {
		return t.Due < v.notice.About || t.Due-v.now > v.reminderLead()
	})
	if !slices.ContainsFunc(closeToDeadline, v.isAway) {
		return notify.Review{}
	}
	return v.sendAbout(closeToDeadline, "Reminder: %s is still waiting for %s.")
}

// sendAbout words a notice. The format takes the table's name, and then the names of those who are awaited.
func (v noticeReview) sendAbout(turns []turn, format string) notify.Review {
	var names []string
	var due int64
	for _, t := range turns {
		c, _ := v.callOf(t.Seat)
		for _, id := range c.Actors {
			names = lists.AppendNew(names, v.publicName(id))
		}
		due = earliest(due, t.Due)
	}
	words := fmt.Sprintf(format, v.Settings.Name, text.List(names))
	if due == 0 {
		return v.send(words, noticeLifetime)
	}
	left := time.Duration(due-v.now) * time.Millisecond
	return v.send(words+" "+fmt.Sprintf("The deadline is in %s.", roughly(left)), left)
}

// publicName names the GM in place of the opponents whom they run.
func (r *room) publicName(id engine.ID) string {
	if r.actor(id).Foe && r.isGM(r.runner(id)) {
		return r.actor(engine.GM).Name
	}
	return r.actor(id).Name
}

// roughly gives a time in the largest unit of which it has two.
func roughly(d time.Duration) string {
	units := []struct {
		name   string
		length time.Duration
	}{{"day", 24 * time.Hour}, {"hour", time.Hour}, {"minute", time.Minute}}
	for _, unit := range units {
		if d >= 2*unit.length {
			return text.Count(int(d.Round(unit.length)/unit.length), unit.name)
		}
	}
	return text.Count(max(1, int(d/time.Second)), "second")
}

// TargetGone drops the target of a notice, and tells its seat.
func (h *Hub) TargetGone(ctx context.Context, notice store.Notice) error {
	return h.tellOfTarget(ctx, notice, func(s *step, lost target, seatID string) {
		sentence := lost.goneSentence()
		s.room.dropTargets(func(t target) bool { return t.ID == lost.ID })
		n := s.room.editNotices()
		if n.Lost == nil {
			n.Lost = map[string]string{}
		}
		n.Lost[seatID] = sentence
		s.notify(seatID, engine.Say("%v", sentence))
	})
}

func (t target) goneSentence() string {
	switch {
	case t.To.Service == notify.Push:
		return "One of your devices no longer takes notifications."
	case t.Seat == groupSeat:
		return fmt.Sprintf("The group’s %s webhook no longer works, and was removed.", t.To.Service)
	}
	return fmt.Sprintf("Your %s webhook no longer works, and was removed.", t.To.Service)
}

// TestFailed tells a seat that its test was not delivered.
func (h *Hub) TestFailed(ctx context.Context, notice store.Notice) error {
	return h.tellOfTarget(ctx, notice, func(s *step, _ target, seatID string) {
		s.notify(seatID, engine.Say("The test could not be delivered. The server’s log says why."))
	})
}

// tellOfTarget makes a step about a notice's target, if the table still has it. The host answers for the group's.
func (h *Hub) tellOfTarget(ctx context.Context, notice store.Notice, tell func(*step, target, string)) error {
	return h.withTable(ctx, notice.Table, func(t *table) error {
		return t.apply(ctx, "", func(s *step) error {
			to, found := s.room.targetByID(notice.Target)
			switch {
			case found && to.Seat == groupSeat:
				tell(s, to, s.room.host().ID)
			case found:
				tell(s, to, to.Seat)
			}
			return nil
		})
	})
}
