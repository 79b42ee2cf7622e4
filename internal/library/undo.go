package library

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// MaxHistoryBytes is how much one library may keep for undo, compressed.
// It does not count towards MaxBytes, so deleting a pack always makes room.
const MaxHistoryBytes = 16 << 20

var errChangeGone = fault.New(fault.Missing, "That change is no longer kept, so it cannot be undone.")

// A changeNote is what is stored to describe a change.
type changeNote struct {
	Game string `json:"game"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Undoes counts how often the change that Text describes has been undone or redone.
	Undoes int `json:"undoes,omitempty"`
}

func noteOf(change store.KeptChange) changeNote {
	var note changeNote
	if json.Unmarshal(change.Note, &note) != nil {
		return changeNote{Text: "Made a change"}
	}
	return note
}

func (n changeNote) isUndo() bool { return n.Undoes%2 == 1 }

func (n changeNote) sentence() string {
	switch {
	case n.Undoes == 0:
		return n.Text
	case n.isUndo():
		return fmt.Sprintf("Undid “%s”", n.Text)
	}
	return fmt.Sprintf("Redid “%s”", n.Text)
}

// nextToUndo gives the ID of the change that made a pack what it is, or that deleted it.
func nextToUndo(row store.Pack, changes []store.KeptChange) string {
	if isSaved(row) {
		return storedListingOf(row).Change
	}
	for _, change := range changes {
		if change.Pack == row.ID {
			return change.ID
		}
	}
	return ""
}

func listChanges(rows []store.Pack, changes []store.KeptChange) []wire.LibraryChange {
	nextByPack := map[string]string{}
	for _, row := range rows {
		nextByPack[row.ID] = nextToUndo(row, changes)
	}
	var listed []wire.LibraryChange
	for _, change := range changes {
		// The latest change of a pack that is no longer there is its deletion.
		if _, known := nextByPack[change.Pack]; !known {
			nextByPack[change.Pack] = change.ID
		}
		note := noteOf(change)
		listed = append(listed, wire.LibraryChange{
			ID: change.ID, Pack: change.Pack, Game: note.Game, Name: note.Name, Text: note.sentence(), At: change.At,
			Next: nextByPack[change.Pack] == change.ID, Made: change.Made, Undid: note.isUndo(),
		})
	}
	return listed
}

// storeChange saves the next revision of a pack, and keeps the one that it replaces. A row with no Body is deleted.
func (l *Library) storeChange(ctx context.Context, row store.Pack, changeID string, note changeNote) error {
	limit, err := l.historyLimit(ctx, row.Owner)
	if err != nil {
		return err
	}
	encodedNote, err := json.Marshal(note)
	if err != nil {
		return err
	}
	row.Change = &store.Change{ID: changeID, MaxBytes: limit, Note: encodedNote}
	return l.storeRevision(ctx, row)
}

// historyLimit is how many bytes an owner's history may take. On a full server it may not grow.
func (l *Library) historyLimit(ctx context.Context, owner string) (int64, error) {
	err := l.cfg.CheckRoom(ctx)
	serverIsFull := fault.Is(err)
	if !serverIsFull {
		return MaxHistoryBytes, err
	}
	changes, err := l.cfg.Store.Changes(ctx, owner)
	var size int64
	for _, change := range changes {
		size += change.Bytes
	}
	return min(size, MaxHistoryBytes), err
}

// Undo puts a pack back as it was before a change. The undo is a change too, so nothing is lost by it.
func (l *Library) Undo(ctx context.Context, undo *wire.PackUndo) error {
	return l.withLatest(ctx, undo.PackKey, func(row store.Pack) error {
		change, err := l.changeToUndo(ctx, row, undo)
		if err != nil {
			return err
		}
		return l.restore(ctx, row, change)
	})
}

func (l *Library) changeToUndo(ctx context.Context, row store.Pack, undo *wire.PackUndo) (store.KeptChange, error) {
	changes, err := l.cfg.Store.Changes(ctx, row.Owner)
	if err != nil {
		return store.KeptChange{}, err
	}
	i := slices.IndexFunc(changes, func(c store.KeptChange) bool { return c.ID == undo.Change && c.Pack == row.ID })
	if i < 0 {
		return store.KeptChange{}, errChangeGone
	}
	if !undo.Back && nextToUndo(row, changes) != undo.Change {
		return store.KeptChange{}, fault.Refuse(
			"That is no longer the pack’s last change, so nothing was undone. Look under Recent changes.")
	}
	return changes[i], nil
}

// restore replaces a pack with the version from before a change.
func (l *Library) restore(ctx context.Context, row store.Pack, change store.KeptChange) error {
	before, err := l.cfg.Store.PackBefore(ctx, row.Owner, change.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return errChangeGone
	case err != nil:
		return err
	case before.Body == nil && !isSaved(row):
		// The pack did not exist then, and does not now.
		return nil
	}
	row.About = before.About
	row.Body = before.Body
	note := noteOf(change)
	note.Undoes++
	if row.Body != nil {
		note.Name = cmp.Or(listingOf(row).Name, note.Name)
	}
	if err := l.checkLimits(ctx, row); err != nil {
		return err
	}
	return l.storeChange(ctx, row, rand.Text(), note)
}
