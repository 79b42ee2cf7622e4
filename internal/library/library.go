// Package library keeps each owner's homebrew packs and adventures, and the history that undoes changes to them.
//
// library.go lists, opens and saves packs. edit.go makes the changes that come from forms and spreadsheets, files.go
// loads and exports whole packs, tables.go passes packs to and from tables, and undo.go keeps the history.
// An adventure is stored as a pack is: adventures*.go edit, load, export, share and start one.
// owner_keys.go says whose a key is, for tables too.
// Whether a caller may save anything at all is for the server to decide.
package library

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Limits of one owner's library.
const (
	MaxPacks = 50
	MaxBytes = 16 << 20
)

// maxAttempts limits the retries of a save that lost a race with another tab or node.
const maxAttempts = 100

var (
	validID   = regexp.MustCompile(`^[A-Za-z0-9-]{1,32}$`)
	errNoPack = fault.New(fault.Missing, "That pack is not in your library.")
)

// Config is what a Library needs. Every field is required.
type Config struct {
	Store store.Library
	Games []*editor.Game
	Now   func() time.Time
	// CheckRoom gives a fault if the server is too full to store more.
	CheckRoom func(context.Context) error
	// Report logs an error if it is the server's own, and returns it.
	Report func(error) error
}

// Library holds the packs of all owners. Each owner's key reaches only that owner's packs.
type Library struct{ cfg Config }

func New(cfg Config) *Library { return &Library{cfg} }

// PackError turns an error of the pack editor into a fault for the person who caused it.
func PackError(err error) error {
	if err == nil {
		return nil
	}
	return fault.Refuse("%s", editor.Sentence(err))
}

func (l *Library) game(id string) (*editor.Game, error) {
	for _, game := range l.cfg.Games {
		if game.Info().ID == id {
			return game, nil
		}
	}
	return nil, fault.New(fault.Missing, "There is no game called %.40q.", id)
}

// A storedListing is a pack's listing with the ID of its last change. When an undo puts back an older listing,
// the change before becomes the next to undo.
type storedListing struct {
	wire.LibraryPack
	Change  string  `json:"change"`
	Sitting sitting `json:"sitting,omitzero"`
}

func listingOf(row store.Pack) wire.LibraryPack {
	return withLink(storedListingOf(row).LibraryPack, row)
}

func storedListingOf(row store.Pack) storedListing {
	var listing storedListing
	// A pack whose listing is damaged can still be seen and deleted.
	if json.Unmarshal(row.About, &listing) != nil {
		listing.Name = "A damaged pack"
	}
	listing.ID = row.ID
	return listing
}

// List gives an owner's packs and adventures, and the changes to them that can be undone.
func (l *Library) List(ctx context.Context, key string) (wire.Library, error) {
	owner, err := l.checkedOwner(ctx, key)
	if err != nil {
		return wire.Library{}, err
	}
	rows, err := l.cfg.Store.Packs(ctx, owner)
	if err != nil {
		return wire.Library{}, l.cfg.Report(err)
	}
	var list wire.Library
	for _, row := range rows {
		if listing := listingOf(row); listing.Adventure != nil {
			list.Adventures = append(list.Adventures, listing)
		} else {
			list.Packs = append(list.Packs, listing)
		}
	}
	changes, err := l.cfg.Store.Changes(ctx, owner)
	list.Changes = listChanges(rows, changes)
	return list, l.cfg.Report(err)
}

// row reads a pack from the store. If there is none, it gives an empty row for which isSaved is false.
func (l *Library) row(ctx context.Context, key wire.PackKey) (store.Pack, error) {
	if !validID.MatchString(key.ID) {
		return store.Pack{}, fault.Refuse("A pack’s id must be 1 to 32 letters, digits and hyphens.")
	}
	owner, err := l.checkedOwner(ctx, key.Owner)
	if err != nil {
		return store.Pack{}, err
	}
	row, err := l.cfg.Store.Pack(ctx, owner, key.ID)
	if errors.Is(err, store.ErrNotFound) {
		return store.Pack{Owner: owner, ID: key.ID}, nil
	}
	return row, l.cfg.Report(err)
}

func isSaved(row store.Pack) bool { return row.Revision > 0 }

// Has reports whether a pack has been saved.
func (l *Library) Has(ctx context.Context, key wire.PackKey) (bool, error) {
	row, err := l.row(ctx, key)
	return isSaved(row), err
}

// Open gives a copy of a pack to work on. If the key names none, it gives an empty pack.
func (l *Library) Open(ctx context.Context, gameID string, key wire.PackKey) (*editor.Pack, error) {
	game, err := l.game(gameID)
	if err != nil {
		return nil, err
	}
	if key.ID == "" {
		return game.NewPack(), nil
	}
	row, err := l.row(ctx, key)
	if err != nil {
		return nil, err
	}
	return openRow(game, row)
}

func openRow(game *editor.Game, row store.Pack) (*editor.Pack, error) {
	if !isSaved(row) {
		return game.NewPack(), nil
	}
	if isAdventure(row) {
		return nil, errIsAdventure
	}
	return decode(game, row.Body)
}

func decode(game *editor.Game, body []byte) (*editor.Pack, error) {
	pack, err := game.Decode(body)
	if err != nil {
		return nil, fault.Refuse("That pack cannot be opened: %v.", err)
	}
	return pack, nil
}

// withLatest does something to a pack as it is stored, and does it again if another tab or node saved meanwhile.
func (l *Library) withLatest(ctx context.Context, key wire.PackKey, do func(store.Pack) error) error {
	for attempt := 1; ; attempt++ {
		row, err := l.row(ctx, key)
		if err != nil {
			return err
		}
		err = do(row)
		if !errors.Is(err, store.ErrConflict) || attempt == maxAttempts {
			return l.cfg.Report(err)
		}
	}
}

// A reviseFunc makes the next version of a stored pack. It describes what it did in the listing's Changed.
type reviseFunc func(store.Pack, *wire.LibraryPack) (*editor.Pack, error)

// revise saves the next version of a pack, unless it is the same as the stored one.
func (l *Library) revise(ctx context.Context, key wire.PackKey, next reviseFunc) (wire.LibraryPack, error) {
	var listing wire.LibraryPack
	err := l.withLatest(ctx, key, func(row store.Pack) error {
		old := listingOf(row)
		listing = old
		listing.Changed = ""
		pack, err := next(row, &listing)
		if err != nil {
			return err
		}
		body, err := pack.Encode()
		if err != nil {
			return PackError(err)
		}
		unchanged := bytes.Equal(body, row.Body) && listing.Disabled == old.Disabled
		if unchanged && old.Stamp != "" {
			listing = old
			return nil
		}
		describe(&listing, pack, body)
		row.Body = body
		return l.save(ctx, row, storedListing{LibraryPack: listing})
	})
	return listing, err
}

// describe fills in a listing from a pack and its encoded body.
func describe(listing *wire.LibraryPack, pack *editor.Pack, body []byte) {
	listing.Name = pack.Name
	listing.Author = pack.Author
	listing.Licence = pack.Licence
	listing.About = pack.About
	listing.Game = pack.System
	listing.Contents = pack.Contents()
	listing.Stamp = engine.NewBlob(body).ID()
	listing.Changed = cmp.Or(listing.Changed, "Added the pack "+pack.Name)
}

// save makes a new change in the history, unless the listing names one that this revision is part of.
func (l *Library) save(ctx context.Context, row store.Pack, listing storedListing) error {
	if grows(row) {
		if err := l.cfg.CheckRoom(ctx); err != nil {
			return err
		}
	}
	if err := l.checkLimits(ctx, row); err != nil {
		return err
	}
	continuesChange := listing.Change != ""
	listing.Change = cmp.Or(listing.Change, rand.Text())
	about, err := json.Marshal(listing)
	if err != nil {
		return err
	}
	row.About = about
	if continuesChange {
		return l.storeRevision(ctx, row)
	}
	note := changeNote{Game: listing.Game, Name: listing.Name, Text: listing.Changed}
	return l.storeChange(ctx, row, listing.Change, note)
}

func (l *Library) storeRevision(ctx context.Context, row store.Pack) error {
	row.Revision++
	row.Saved = l.cfg.Now().UnixMilli()
	return l.cfg.Store.SavePack(ctx, row)
}

// grows reports whether a row's new Body is longer than the stored one.
func grows(row store.Pack) bool { return int64(len(row.Body)) > row.Size }

// checkLimits refuses only a pack that grows, so that a library which is over a limit can still be trimmed.
func (l *Library) checkLimits(ctx context.Context, row store.Pack) error {
	if !grows(row) {
		return nil
	}
	others, err := l.cfg.Store.Packs(ctx, row.Owner)
	if err != nil {
		return err
	}
	count := 1
	size := int64(len(row.Body))
	for _, other := range others {
		if other.ID != row.ID {
			count++
			size += other.Size
		}
	}
	if count > MaxPacks || size > MaxBytes {
		const format = "Your library is full: it holds %d packs and adventures, and %d MB in all. Download and delete one."
		return fault.Refuse(format, MaxPacks, MaxBytes>>20)
	}
	return nil
}

// Delete removes a pack. Tables that use it keep their own copies.
func (l *Library) Delete(ctx context.Context, key wire.PackKey) error {
	return l.withLatest(ctx, key, func(row store.Pack) error {
		if !isSaved(row) {
			return nil
		}
		listing := listingOf(row)
		note := changeNote{Game: listing.Game, Name: listing.Name}
		note.Text = fmt.Sprintf("Deleted the %s %s", nounOf(listing), listing.Name)
		row.Body = nil
		return l.storeChange(ctx, row, rand.Text(), note)
	})
}
