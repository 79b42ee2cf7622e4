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
	seatsChanged := !slices.Equal(head.Elsewhere, t.head().Elsewhere)
	// Until the table has caught up, polls must go on finding it behind.
	t.updateHead(func(known *store.Head) { known.Bytes, known.Elsewhere = head.Bytes, head.Elsewhere })
	switch {
	case !t.loaded.Load():
		return t.load(ctx)
	case head.Step != t.stepNumber:
		return t.catchUp(ctx)
	case seatsChanged:
		return t.broadcast(nil)
	}
	return nil
}

func (t *table) load(ctx context.Context) error {
	snap, err := t.hub.cfg.Store.Load(ctx, t.id)
	next, err := t.decode(ctx, snap, err)
	if err != nil {
		return err
	}
	if next.room.Deadline.At == 0 || len(t.head().Elsewhere) > 0 {
		t.advanceTo(next)
		t.copyServerPacks(ctx)
		return nil
	}
	// Nobody could answer while the table was away, so an open window gets its whole countdown again.
	next.room.Deadline = deadline{}
	next.setDeadline(t.now())
	t.advanceTo(next)
	// Other nodes must hear of that. If it cannot be saved now, it is with the next step.
	_ = t.logError(t.apply(ctx, "", func(*step) error { return nil }))
	t.copyServerPacks(ctx)
	return nil
}

// catchUp takes in steps that this table did not make, and tells the seats.
func (t *table) catchUp(ctx context.Context) error {
	snap, err := t.hub.cfg.Store.Reload(ctx, t.id, t.storedContent)
	next, err := t.decode(ctx, snap, err)
	if err != nil {
		return err
	}
	var missed []store.Entry
	if count := int(next.lastEntry - t.lastEntry); count > 0 && len(t.conns) > 0 {
		since := store.Query{After: t.lastEntry, Before: next.lastEntry + 1, Forward: true}
		if missed, _, err = t.readLog(ctx, since, count, func(store.Entry) bool { return true }); err != nil {
			return err
		}
	}
	// This node's bots too must leave time to read.
	if next.readUntil = t.readUntil; next.version != t.version {
		seen := step{snapshot: next, now: t.now(), gameChanged: true, entries: missed, movers: next.currentInfo().Movers}
		next.readUntil = seen.timeToRead()
	}
	t.advanceTo(next)
	return t.broadcast(missed)
}

// decode makes a position of what the store gave.
func (t *table) decode(ctx context.Context, snap *store.Snapshot, err error) (snapshot, error) {
	switch {
	case errors.Is(err, store.ErrNotFound):
		return snapshot{}, errNoTable
	case errors.Is(err, store.ErrDamaged):
		return snapshot{}, t.damaged(err)
	case err != nil:
		return snapshot{}, err
	}
	next := snapshot{
		Header: snap.Header, stepNumber: snap.Step, version: snap.Version, lastEntry: snap.LastEntry, history: snap.History,
		storedRoom: sha256.Sum256(snap.Room), storedContent: snap.Saved.Content,
	}
	rules := t.hub.rulesOf(snap.Game)
	if rules == nil {
		return next, t.damaged(fmt.Errorf("this server does not have the game %q", snap.Game))
	}
	if next.room, err = decodeRoom(snap.Room); err != nil {
		return next, t.damaged(err)
	}
	if next.game, err = rules.Load(snap.Saved); err != nil {
		return next, t.damaged(err)
	}
	if length := next.room.historyLength(); length > store.LoadedStateInfos {
		if next.history, err = t.hub.cfg.Store.History(ctx, t.id, length); err != nil {
			return next, err
		}
		// If another node has stepped meanwhile, these are not the snapshot's, and the table is about to catch up again.
		if last := len(next.history) - 1; last < 0 || next.history[last].Version != next.version {
			next.history = snap.History
		}
	}
	return next, nil
}

func (t *table) damaged(err error) error {
	t.hub.cfg.Log.Error("a table cannot be opened", "table", t.id, "error", err)
	return fault.New(fault.Damaged, "This table cannot be opened: %v. Other tables are not affected.", err)
}

// closeDeleted ends a table that is no longer stored.
func (t *table) closeDeleted(farewell string) {
	if !t.loaded.Swap(false) {
		return
	}
	t.stopCountdown()
	// With no keys and no deadline, nothing that is still on its way can make another step.
	t.room = t.room.clone()
	t.room.Deadline = deadline{}
	for _, st := range t.room.Seats {
		st.Keys = nil
	}
	for len(t.conns) > 0 {
		t.dismiss(t.conns[0], farewell)
	}
}
