package table

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// Each step stores when its table next has something to do by itself. A server asks the store which tables are due,
// loads each, does that, and drops it again. If several nodes wake one table, the race for the step's number makes
// them act once.

const (
	wakeEvery = time.Second
	// maxDue limits the tables that one query finds, and maxWaking those that are being woken at once.
	maxDue    = 1000
	maxWaking = 8
	// maxStepsPerWake lets other tables have their turn while bots play a long fight.
	maxStepsPerWake = 50
	// botWakeDelay leaves a bot's move to a node that has someone connected, if there is one.
	botWakeDelay = time.Second
	// A table that is still due after being woken is put off: for a moment if its bots are being watched, for longer if
	// it failed, and longest if it is damaged or full.
	watchedBackoff = 2 * time.Second
	failedBackoff  = 15 * time.Second
	brokenBackoff  = 10 * time.Minute
)

// expectsAbsences reports whether people come and go, so that play goes on with nobody connected.
func (r *room) expectsAbsences() bool { return r.playsByPost() || r.Settings.Deadline > 0 }

// waiting is what the store is told of the table between two steps.
func (p *snapshot) waiting() store.Waiting {
	return store.Waiting{Awaited: p.neededSeats(), WakeAt: earliest(p.room.nextDue(), p.botWakeAt())}
}

// botWakeAt is when a bot is to move if nobody is connected, or zero.
func (p *snapshot) botWakeAt() int64 {
	if p.nextUnwatchedBotMove().actor == engine.Nobody {
		return 0
	}
	info := p.currentInfo()
	if info.Restored {
		return info.At + pauseAfterUndo.Milliseconds()
	}
	return info.At + botWakeDelay.Milliseconds()
}

func (p *snapshot) nextUnwatchedBotMove() dueBotMove {
	if r := p.room; !r.expectsAbsences() || r.Archived || r.Resting {
		return dueBotMove{}
	}
	return p.nextBotMove()
}

// correctWaiting updates what the store has of a table that an earlier release saved, or that was put off.
func (t *table) correctWaiting(stored store.Waiting) {
	waiting := t.waiting()
	if waiting.WakeAt != stored.WakeAt || !slices.Equal(waiting.Awaited, stored.Awaited) {
		// If this fails, the next step stores it.
		_ = t.hub.cfg.Store.SetWaiting(t.id, t.stepNumber, waiting)
	}
}

// A waker keeps track of the tables that a hub is waking.
type waker struct {
	// slots is a semaphore, and running counts those who hold one.
	slots   chan struct{}
	running sync.WaitGroup
	// tables has the ID of each.
	tables sync.Map
}

// wakeDueTables starts to wake each table that is due. It waits only for a free slot, so a slow one holds up no other.
func (h *Hub) wakeDueTables(ctx context.Context) {
	due, err := h.cfg.Store.Due(ctx, h.cfg.Clock.Now().UnixMilli(), maxDue)
	h.logOutage(ctx, err)
	for _, id := range due {
		if _, isWaking := h.waker.tables.Load(id); isWaking {
			continue
		}
		select {
		case h.waker.slots <- struct{}{}:
			h.startWaking(ctx, id)
		case <-ctx.Done():
			return
		}
	}
}

// startWaking needs a slot, and gives it back when the table has been dealt with.
func (h *Hub) startWaking(ctx context.Context, id string) {
	// The lock keeps a table from starting once Close is waiting for those that have.
	h.mu.Lock()
	defer h.mu.Unlock()
	if ctx.Err() != nil {
		return
	}
	h.waker.tables.Store(id, true)
	h.waker.running.Go(func() {
		free := func() {
			h.waker.tables.Delete(id)
			<-h.waker.slots
		}
		if err := h.wake(ctx, id); err != nil {
			// The store takes no writes. Keeping the slot for a while slows all waking down until it does.
			h.cfg.Clock.After(retryAfter, free)
			return
		}
		free()
	})
}

// wake does what is due at a table, and drops it from memory. It fails only if the table can be neither played nor
// put off.
func (h *Hub) wake(ctx context.Context, id string) error {
	t := h.acquire(id)
	isStillDue, err := t.doWhatIsDue(ctx)
	h.release(t)
	h.evict(t)
	if !isStillDue || ctx.Err() != nil {
		return nil
	}
	now := h.cfg.Clock.Now()
	return h.cfg.Store.Postpone(id, now.UnixMilli(), now.Add(backoffAfter(err)).UnixMilli())
}

func backoffAfter(err error) time.Duration {
	if err == nil {
		return watchedBackoff
	}
	cause := fault.Of(err).Cause
	if cause == fault.Damaged || cause == fault.Refused || errors.Is(err, errNoTable) {
		return brokenBackoff
	}
	return failedBackoff
}

// doWhatIsDue passes deadlines and moves bots until the table waits for a person. It logs its own errors.
func (t *table) doWhatIsDue(ctx context.Context) (isStillDue bool, err error) {
	err = t.locked(func() error { return t.refresh(ctx) })
	madeStep := true
	for steps := 0; err == nil && madeStep && steps < maxStepsPerWake; steps++ {
		madeStep, err = t.makeDueStep(ctx, steps > 0)
	}
	if err != nil {
		return true, err
	}
	err = t.locked(func() error {
		wakeAt := t.waiting().WakeAt
		isStillDue = wakeAt != 0 && wakeAt <= t.now()
		return nil
	})
	return isStillDue || err != nil, err
}

// makeDueStep reports whether there was one. Once the table isAwake, its bots wait no longer.
func (t *table) makeDueStep(ctx context.Context, isAwake bool) (madeStep bool, err error) {
	var choice botChoice
	err = t.locked(func() error {
		if due := t.room.nextDue(); due != 0 && due <= t.now() {
			madeStep = true
			return t.apply(ctx, "", (*step).playLateTurns)
		}
		if t.isEmpty() && (isAwake || t.botWakeAt() <= t.now()) {
			choice = t.botChoice(t.nextUnwatchedBotMove())
		}
		return nil
	})
	if choice.actor == engine.Nobody {
		return madeStep, err
	}
	cmd := t.chooseBotMove(choice)
	return true, t.locked(func() error {
		return t.apply(ctx, "", func(s *step) error { return s.playUnwatchedBot(choice.dueBotMove, &cmd) })
	})
}

// playUnwatchedBot does nothing if somebody has come, or the table has changed, while the move was being chosen.
func (s *step) playUnwatchedBot(due dueBotMove, cmd *engine.Command) error {
	if !s.table.isEmpty() || s.nextUnwatchedBotMove() != due {
		return nil
	}
	if err := s.playBot(due, cmd); err != nil {
		return err
	}
	s.countUnwatchedBotMove()
	return nil
}

// isEmpty reports whether nothing is connected to the table, on any node.
func (t *table) isEmpty() bool { return len(t.conns) == 0 && len(t.head().Elsewhere) == 0 }
