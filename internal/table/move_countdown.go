package table

import (
	"context"
	"slices"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/fault"
)

// A countdown says when an open reaction window passes by itself. Question identifies the window.
type countdown struct {
	Question int   `json:"question"`
	At       int64 `json:"at"`
}

// setCountdown starts the countdown of a window that has just opened, and clears that of one that has closed.
// After a pause, a window gets its whole time again.
func (p *snapshot) setCountdown(now int64) {
	r := p.room
	question := p.game.Shared().Question
	switch {
	case r.Settings.Countdown == 0 || r.Paused || !p.game.Waiting().Window:
		r.Countdown = countdown{}
	case r.Countdown.At == 0 || r.Countdown.Question != question:
		r.Countdown = countdown{question, now + int64(r.Settings.Countdown)*1000}
	}
}

func (t *table) scheduleCountdown() {
	t.stopCountdown()
	if at := t.room.Countdown.At; at != 0 {
		t.stopCountdown = t.hub.cfg.Clock.After(time.Duration(at-t.now())*time.Millisecond, t.onCountdownEnd)
	}
}

func (t *table) onCountdownEnd() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isShutDown {
		return
	}
	err := fault.CatchPanic(func() error { return t.apply(context.Background(), "", (*step).passWindow) })
	if err == nil {
		t.scheduleCountdown()
		return
	}
	_ = t.logError(err)
	t.stopCountdown()
	t.stopCountdown = t.hub.cfg.Clock.After(retryAfter, t.onCountdownEnd)
}

func (s *step) passWindow() error {
	due := s.room.Countdown
	if due.At == 0 || due.At > s.now {
		return nil
	}
	s.room.Countdown = countdown{}
	for _, id := range slices.Clone(s.game.Waiting().Who) {
		if s.game.Shared().Question == due.Question && s.game.Waiting().Window {
			s.playFallback(id, "Time runs out for %v")
		}
	}
	return nil
}
