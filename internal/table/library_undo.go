package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// MaxChangesBytes is what one library may keep for undo, compressed. It is besides MaxLibraryBytes, so deleting makes room.
const MaxChangesBytes = 16 << 20

// A changeNote is what is stored to describe a change.
type changeNote struct {
	Game string `json:"game"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Undoes counts how often the change that Text names has been taken back and forth.
	Undoes int `json:"undoes,omitempty"`
}

func noteOf(change store.KeptChange) (note changeNote) {
	if json.Unmarshal(change.Note, &note) != nil {
		return changeNote{Text: "Made a change"}
	}
	return note
}

func (n changeNote) words() string {
	switch {
	case n.Undoes == 0:
		return n.Text
	case n.Undoes%2 == 1:
		return fmt.Sprintf("Undid “%s”", n.Text)
	}
	return fmt.Sprintf("Redid “%s”", n.Text)
}

// nextToUndo is the change that made a pack what it is, or that removed it. A pack with no Revision is not in the library.
func nextToUndo(row store.Pack, changes []store.KeptChange) string {
	if row.Revision > 0 {
		var about storedListing
		_ = json.Unmarshal(row.About, &about) // a damaged one names none
		return about.Change
	}
	for _, change := range changes {
		if change.Pack == row.ID {
			return change.ID
		}
	}
	return ""
}

func listChanges(rows []store.Pack, changes []store.KeptChange) (listed []wire.LibraryChange) {
	next := map[string]string{}
	for _, row := range rows {
		next[row.ID] = nextToUndo(row, changes)
	}
	for _, change := range changes {
		if _, known := next[change.Pack]; !known {
			next[change.Pack] = change.ID
		}
		note := noteOf(change)
		listed = append(listed, wire.LibraryChange{
			ID: change.ID, Pack: change.Pack, Game: note.Game, Name: note.Name, Text: note.words(), At: change.At,
			Next: next[change.Pack] == change.ID, Made: change.Made, Undid: note.Undoes%2 == 1,
		})
	}
	return listed
}

// storeChange saves the next revision of a pack, or with no Body deletes it, and keeps what it replaces.
func (h *Hub) storeChange(ctx context.Context, row store.Pack, id string, note changeNote) error {
	room, err := h.roomForChanges(ctx, row.Owner)
	if err != nil {
		return err
	}
	row.Change = &store.Change{ID: id, Room: room}
	if row.Change.Note, err = json.Marshal(note); err != nil {
		return err
	}
	row.Revision++
	row.Saved = h.cfg.Clock.Now().UnixMilli()
	return h.cfg.Store.SavePack(ctx, row)
}

// roomForChanges keeps a library's changes from growing on a server that is full.
func (h *Hub) roomForChanges(ctx context.Context, owner string) (room int64, err error) {
	err = h.HasRoom(ctx)
	if _, full := errors.AsType[*Fault](err); !full {
		return MaxChangesBytes, err
	}
	changes, err := h.cfg.Store.Changes(ctx, owner)
	for _, change := range changes {
		room += change.Bytes
	}
	return min(room, MaxChangesBytes), err
}

// onLatest does something to a pack as it is stored, and does it again if another tab or node saved meanwhile.
func (h *Hub) onLatest(ctx context.Context, key wire.PackKey, do func(store.Pack) error) error {
	for attempt := 1; ; attempt++ {
		row, err := h.storedPack(ctx, key)
		if err != nil {
			return err
		}
		err = do(row)
		if !errors.Is(err, store.ErrConflict) || attempt == maxAttempts {
			return h.report("", err)
		}
	}
}

// DeletePack leaves the tables that use it their own copies.
func (h *Hub) DeletePack(ctx context.Context, key wire.PackKey) error {
	return h.onLatest(ctx, key, func(row store.Pack) error {
		if row.Revision == 0 {
			return nil
		}
		listed := listingOf(row)
		row.Body = nil
		return h.storeChange(ctx, row, rand.Text(), changeNote{Game: listed.Game, Name: listed.Name, Text: "Deleted the pack " + listed.Name})
	})
}

var errChangeGone = fault(Missing, "That change is no longer kept, so it cannot be undone.")

// UndoChange puts a pack back as it was before a change. That is a change too, so nothing is lost by it.
func (h *Hub) UndoChange(ctx context.Context, undo *wire.PackUndo) error {
	return h.onLatest(ctx, undo.PackKey, func(row store.Pack) error {
		changes, err := h.cfg.Store.Changes(ctx, row.Owner)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(changes, func(c store.KeptChange) bool { return c.ID == undo.Change && c.Pack == row.ID })
		if i < 0 {
			return errChangeGone
		}
		if !undo.Back && nextToUndo(row, changes) != undo.Change {
			return refuse("That is no longer the pack’s last change, so nothing was undone. Look under Recent changes.")
		}
		before, err := h.cfg.Store.PackBefore(ctx, row.Owner, undo.Change)
		if errors.Is(err, store.ErrNotFound) {
			return errChangeGone
		}
		if err != nil || (before.Body == nil && row.Revision == 0) {
			return err
		}
		note := noteOf(changes[i])
		note.Undoes++
		row.About, row.Body = before.About, before.Body
		if row.Body != nil {
			note.Name = cmp.Or(listingOf(row).Name, note.Name)
		}
		if err := h.fitsLibrary(ctx, row); err != nil {
			return err
		}
		return h.storeChange(ctx, row, rand.Text(), note)
	})
}
