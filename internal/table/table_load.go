package table

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

var errNoTable = fault.New(fault.Missing, "There is no such table on this server.")

// refresh loads the table, or takes in what another node or a command has done to it.
func (t *table) refresh(ctx context.Context) error {
	heads, err := t.hub.cfg.Store.Heads(ctx, t.id)
	if err != nil {
		return err
	}
	head, exists := heads[t.id]
	if !exists {
		t.closeDeleted("This table has been deleted.")
		return errNoTable
	}
	presenceChanged := !slices.Equal(head.Elsewhere, t.head().Elsewhere)
	// The step's number is left as it is, so that polls go on finding the table behind until it has caught up.
	t.updateHead(func(known *store.Head) {
		known.Bytes = head.Bytes
		known.Elsewhere = head.Elsewhere
	})
	switch {
	case !t.loaded.Load():
		return t.load(ctx)
	case head.Step != t.stepNumber:
		return t.catchUp(ctx)
	case presenceChanged:
		t.watchAbsences()
		return t.broadcast(nil)
	}
	return nil
}

func (t *table) load(ctx context.Context) error {
	stored, err := t.hub.cfg.Store.Load(ctx, t.id)
	if err != nil {
		return t.explainLoadError(err)
	}
	next, err := t.decode(ctx, stored)
	if err != nil {
		return err
	}
	// Nobody could answer while no node had the table open, so an open window gets its whole countdown again.
	restartsCountdown := next.room.Countdown.At != 0 && len(t.head().Elsewhere) == 0
	if restartsCountdown {
		next.room.Countdown = countdown{}
		next.setCountdown(t.now())
	}
	t.advanceTo(next)
	t.correctWaiting(stored.Waiting)
	if restartsCountdown {
		// An empty step stores the new countdown for other nodes. If it fails, the next step does so.
		_ = t.logError(t.apply(ctx, "", func(*step) error { return nil }))
	}
	t.copyServerPacks(ctx)
	return nil
}

// catchUp takes in steps that this node did not make, and tells the seats.
func (t *table) catchUp(ctx context.Context) error {
	stored, err := t.hub.cfg.Store.Reload(ctx, t.id, t.storedContent)
	if err != nil {
		return t.explainLoadError(err)
	}
	next, err := t.decode(ctx, stored)
	if err != nil {
		return err
	}
	missed, err := t.missedEntries(ctx, next.lastEntry)
	if err != nil {
		return err
	}
	// This node's bots too must leave time to read.
	next.readUntil = t.readUntil
	if next.version != t.version {
		asOneStep := step{
			snapshot: next, now: t.now(), gameChanged: true, entries: missed, movers: next.currentInfo().Movers,
		}
		next.readUntil = asOneStep.timeToRead()
	}
	t.advanceTo(next)
	return t.broadcast(missed)
}

// missedEntries reads the log from where this node has got to, if there is anyone to send it to.
func (t *table) missedEntries(ctx context.Context, lastEntry int64) ([]store.Entry, error) {
	count := int(lastEntry - t.lastEntry)
	if count <= 0 || len(t.conns) == 0 {
		return nil, nil
	}
	span := store.Query{After: t.lastEntry, Before: lastEntry + 1, Forward: true}
	missed, _, err := t.readLog(ctx, span, count, func(store.Entry) bool { return true })
	return missed, err
}

func (t *table) explainLoadError(err error) error {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errNoTable
	case errors.Is(err, store.ErrDamaged):
		return t.damaged(err)
	}
	return err
}

// decode makes a snapshot from what the store gave.
func (t *table) decode(ctx context.Context, stored *store.Snapshot) (snapshot, error) {
	rules := t.hub.rulesOf(stored.Game)
	if rules == nil {
		return snapshot{}, t.damaged(fmt.Errorf("this server does not have the game %q", stored.Game))
	}
	r, err := decodeRoom(stored.Room)
	if err != nil {
		return snapshot{}, t.damaged(err)
	}
	game, err := rules.Load(stored.Saved)
	if err != nil {
		return snapshot{}, t.damaged(err)
	}
	history, err := t.loadHistory(ctx, stored, r.historyLength())
	return snapshot{
		Header: stored.Header, room: r, game: game, history: history,
		stepNumber: stored.Step, version: stored.Version, lastEntry: stored.LastEntry,
		storedRoomHash: sha256.Sum256(stored.Room), storedContent: stored.Saved.Content,
	}, err
}

// loadHistory reads a longer history than came with a stored table, if the table needs one.
func (t *table) loadHistory(ctx context.Context, stored *store.Snapshot, length int) ([]store.StateInfo, error) {
	if length <= store.LoadedStateInfos {
		return stored.History, nil
	}
	history, err := t.hub.cfg.Store.History(ctx, t.id, length)
	// If another node has made a step meanwhile, this history does not match, and the table is about to catch up again.
	if len(history) == 0 || history[len(history)-1].Version != stored.Version {
		return stored.History, err
	}
	return history, err
}

func (t *table) damaged(err error) error {
	t.hub.cfg.Log.Error("a table cannot be opened", "table", t.id, "error", err)
	return fault.New(fault.Damaged, "This table cannot be opened: %v. Other tables are not affected.", err)
}

// closeDeleted shuts everyone out of a table that is no longer stored.
func (t *table) closeDeleted(byeReason string) {
	wasLoaded := t.loaded.Swap(false)
	if !wasLoaded {
		return
	}
	t.stopCountdown()
	// With no keys, countdown or deadline, nothing that is still on its way can make another step.
	t.room = t.room.clone()
	t.room.Countdown = countdown{}
	t.room.Turns = nil
	for _, st := range t.room.Seats {
		st.Keys = nil
	}
	for len(t.conns) > 0 {
		t.dismiss(t.conns[0], byeReason)
	}
}
