package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// An editFunc changes a pack in place. It describes what it did in the listing's Changed.
type editFunc func(*editor.Pack, *wire.LibraryPack) error

// edit saves a change to a pack. If there is no such pack yet, it starts an empty one called newName.
func (l *Library) edit(
	ctx context.Context, gameID string, key wire.PackKey, newName string, change editFunc,
) (wire.LibraryPack, error) {
	game, err := l.game(gameID)
	if err != nil {
		return wire.LibraryPack{}, err
	}
	return l.revise(ctx, key, func(row store.Pack, listing *wire.LibraryPack) (*editor.Pack, error) {
		pack, err := openRow(game, row)
		if err != nil {
			return nil, err
		}
		pack.Name = cmp.Or(pack.Name, strings.TrimSpace(newName), "My homebrew")
		return pack, PackError(change(pack, listing))
	})
}

// Change makes or edits a pack from a form.
func (l *Library) Change(ctx context.Context, gameID string, change *wire.PackChange) (wire.LibraryPack, error) {
	return l.edit(ctx, gameID, change.PackKey, change.Name, func(pack *editor.Pack, listing *wire.LibraryPack) error {
		return applyChange(change, pack, listing)
	})
}

func applyChange(change *wire.PackChange, pack *editor.Pack, listing *wire.LibraryPack) error {
	isNew := listing.Stamp == ""
	listing.Changed = describeChange(change, isNew)
	if isNew {
		listing.Disabled = change.Disabled
	}
	if details := change.Details; details != nil {
		pack.Name = strings.TrimSpace(details.Name)
		pack.Author = strings.TrimSpace(details.Author)
		pack.Licence = strings.TrimSpace(details.Licence)
		pack.About = strings.TrimSpace(details.About)
		listing.Disabled = details.Disabled
	}
	if change.Drop != nil {
		if err := pack.Drop(*change.Drop); err != nil {
			return err
		}
	}
	if change.Put == nil {
		return nil
	}
	preview, err := pack.Put(*change.Put)
	return cmp.Or(err, preview.Err())
}

// describeChange says what a change did, in the past tense. It is empty for a change that only makes a pack.
func describeChange(change *wire.PackChange, isNew bool) string {
	var done []string
	if change.Details != nil && !isNew {
		done = append(done, "changed the pack’s details")
	}
	if drop := change.Drop; drop != nil {
		done = append(done, fmt.Sprintf("deleted %.*s", engine.MaxName, cmp.Or(drop.Name, "the "+drop.Kind)))
	}
	if change.Put != nil {
		done = append(done, describePut(change.Put))
	}
	if done == nil {
		return ""
	}
	return text.Capital(text.List(done))
}

func describePut(put *schema.Design) string {
	typedName := put.Values.Text("name")
	name := cmp.Or(typedName, "the "+put.Kind)
	switch {
	case put.Was == "":
		return fmt.Sprintf("added %.*s", engine.MaxName, name)
	case put.Was == name || typedName == "":
		return fmt.Sprintf("edited %.*s", engine.MaxName, name)
	}
	return fmt.Sprintf("edited %.*s, now called %.*s", engine.MaxName, put.Was, engine.MaxName, name)
}

// hideNotesFromGuest keeps the notes of the server's own opponents from someone who may be a player.
func hideNotesFromGuest(permit wire.Permit, pack *editor.Pack) {
	if permit.Guest {
		pack.WithholdNotes()
	}
}

// ImportSpreadsheet previews a spreadsheet. With Keep it also saves the rows, but only if all of them are valid.
func (l *Library) ImportSpreadsheet(
	ctx context.Context, gameID string, upload *wire.SpreadsheetImport,
) (editor.ImportResult, error) {
	if !upload.Keep {
		return l.previewSpreadsheet(ctx, gameID, upload)
	}
	var result editor.ImportResult
	name := editor.NameOf(upload.Name)
	_, err := l.edit(ctx, gameID, upload.PackKey, name, func(pack *editor.Pack, listing *wire.LibraryPack) (err error) {
		hideNotesFromGuest(upload.Permit, pack)
		result, err = pack.Import(upload.ImportOptions, upload.File)
		if len(result.Faults) > 0 {
			return errors.New(strings.Join(result.Faults, "\n"))
		}
		listing.Changed = fmt.Sprintf("Imported %s from %s", text.Count(result.Count, "row"), name)
		return err
	})
	return result, err
}

func (l *Library) previewSpreadsheet(
	ctx context.Context, gameID string, upload *wire.SpreadsheetImport,
) (editor.ImportResult, error) {
	pack, err := l.Open(ctx, gameID, upload.PackKey)
	if err != nil {
		return editor.ImportResult{}, err
	}
	hideNotesFromGuest(upload.Permit, pack)
	result, err := pack.Import(upload.ImportOptions, upload.File)
	return result, PackError(err)
}
