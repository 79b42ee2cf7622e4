package table

import (
	"context"
	"crypto/sha256"
	"errors"
	"time"

	json "github.com/goccy/go-json"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// apply makes one step. The change works on a copy, which becomes the table only once it is on disk.
// askID identifies the message that caused it, if any. If that has had its step already, nothing happens.
func (t *table) apply(ctx context.Context, askID string, change func(*step) error) error {
	hasSlot := t.hub.stepLimiter.acquire()
	if hasSlot {
		defer t.hub.stepLimiter.release()
	}
	for attempt := 1; ; attempt++ {
		before := t.stepNumber
		outcome := t.try(ctx, askID, change)
		if t.stepNumber != before || errors.Is(outcome, errInDoubt) {
			return outcome
		}
		// No step was made. Only the store knows whether this is a resend, or whether this node was behind.
		isResend, err := t.hasStepFor(ctx, askID)
		if err != nil {
			return err
		}
		if err := t.refresh(ctx); err != nil || isResend {
			return err
		}
		wasBehind := t.stepNumber != before
		// A refusal is judged again once, and a lost race until it is won.
		mayRetry := attempt == 1 || errors.Is(outcome, store.ErrConflict)
		if !wasBehind || !mayRetry {
			return outcome
		}
		if attempt == maxAttempts {
			return errTooBusy
		}
	}
}

var (
	errInDoubt = fault.New(fault.Unreachable,
		"The server cannot reach its database, so it cannot tell whether that was saved. Everything before it is safe.")
	errTooBusy = fault.New(fault.Failed,
		"Too much is happening at this table at once, so that was not done. Try again.")
)

func (t *table) try(ctx context.Context, askID string, change func(*step) error) error {
	s := t.begin(ctx)
	if err := change(s); err != nil {
		return err
	}
	return t.finish(s, askID)
}

func (t *table) hasStepFor(ctx context.Context, askID string) (bool, error) {
	if askID == "" {
		return false, nil
	}
	return t.hub.cfg.Store.Asked(ctx, t.id, askID)
}

// begin starts a step from the table as it stands.
func (t *table) begin(ctx context.Context) *step {
	s := &step{snapshot: t.snapshot, ctx: ctx, table: t, now: t.now()}
	s.room = s.room.clone()
	// Undo takes back whatever the game logs, even a story's narration, which has the kind of a post.
	s.env = engine.Env{Chance: s, OnEvent: func(e engine.Event) { s.log(e).Lasting = false }}
	return s
}

// finish plays what follows by itself, stores the step, and only then tells the seats.
func (t *table) finish(s *step, askID string) error {
	s.playAutomaticMoves()
	s.suggestOnlyAgainstBot()
	s.rememberLostHeroes()
	s.followStory()
	s.setReadingPause()
	s.setCountdown(s.now)
	s.followFightEnd()
	s.followTurns()
	outbox := s.planNotices()
	s.startSessionAfterBreak()
	if err := s.countPageChanges(); err != nil {
		return err
	}
	record, err := s.record()
	if err != nil || changesNothing(record) {
		return err
	}
	record.Table = t.id
	record.Ask = askID
	record.Notices = outbox
	// Views are built first, so that a state which cannot be shown is never stored.
	updates, err := t.updates(&s.snapshot, s.entries)
	if err != nil {
		return err
	}
	if err := t.commit(s.ctx, record); err != nil {
		return err
	}
	t.updatePageIndex(s.room, record.Pages)
	t.advanceTo(s.snapshot)
	t.deliver(updates, s.byeReason)
	return nil
}

func changesNothing(record *store.Step) bool {
	return record.Room == nil && record.Game == nil && record.Entries == nil && record.Pages == nil
}

func (t *table) commit(ctx context.Context, record *store.Step) error {
	if err := t.checkQuota(ctx, record); err != nil {
		return err
	}
	start := time.Now()
	err := t.hub.cfg.Store.Commit(record)
	if errors.Is(err, store.ErrConflict) {
		return err
	}
	if stepped := t.hub.cfg.Stepped; stepped != nil {
		stepped(time.Since(start), err)
	}
	if err != nil {
		return t.explainCommitError(ctx, err)
	}
	return nil
}

// explainCommitError logs why a step was not stored, and gives the fault for the seat that asked.
func (t *table) explainCommitError(ctx context.Context, err error) error {
	if errors.Is(err, store.ErrUnreachable) {
		t.hub.logOutage(ctx, err)
		// No database host would take a write, so none was sent.
		if errors.Is(err, store.ErrReadOnly) {
			return fault.Of(err)
		}
		return errInDoubt
	}
	t.hub.cfg.Log.Error("a step could not be saved", "table", t.id, "error", err)
	if known := fault.OfDatabase(err); known != nil {
		return fault.New(known.Cause, "The server could not save that, so nothing has changed. %s", known.Reason)
	}
	return fault.New(fault.Failed, "The server could not save that, so nothing has changed. Its log says why.")
}

// record gives the step in the form in which it is stored. It also advances the step's snapshot to match.
func (s *step) record() (*store.Step, error) {
	s.stepNumber++
	record := &store.Step{
		Number: s.stepNumber, At: s.now, Entries: s.entries, LastEntry: s.lastEntry, Pages: s.changedPages, Undo: s.undo,
	}
	if s.stepNumber == 1 {
		record.Header = &s.Header
	}
	if err := s.recordRoom(record); err != nil {
		return nil, err
	}
	if err := s.recordGame(record); err != nil {
		return nil, err
	}
	record.Waiting = s.waiting()
	return record, nil
}

// recordRoom adds the room if it has changed.
func (s *step) recordRoom(record *store.Step) error {
	encoded, err := json.Marshal(s.room)
	if err != nil {
		return err
	}
	if hash := sha256.Sum256(encoded); hash != s.storedRoomHash {
		record.Room = encoded
		s.storedRoomHash = hash
	}
	return nil
}

// recordGame adds the game if it has changed, and names those of its documents that the store lacks.
func (s *step) recordGame(record *store.Step) error {
	if !s.gameChanged {
		return nil
	}
	// A state that has lost a card would be refused at every later load.
	if err := engine.CheckCards(s.game); err != nil {
		return err
	}
	saved, err := s.game.Save()
	if err != nil {
		return err
	}
	s.version++
	record.Game = &store.Game{StateInfo: s.stateInfo(), Saved: saved}
	s.extendHistory(record.Game.StateInfo)
	for id := range saved.Content {
		if s.storedContent[id] == nil {
			record.Game.NewContent = append(record.Game.NewContent, id)
		}
	}
	s.storedContent = saved.Content
	return nil
}
