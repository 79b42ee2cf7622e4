package table

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Limits of one owner's library.
const (
	MaxPacks        = 50
	MaxLibraryBytes = 16 << 20
)

// PackError words the workshop's complaint for whoever caused it.
func PackError(err error) error {
	if err == nil {
		return nil
	}
	return refuse("%s", editor.Sentence(err))
}

func (h *Hub) workshopOf(game string) (*editor.Game, error) {
	if shop, has := h.rulesOf(game).(*editor.Game); has {
		return shop, nil
	}
	return nil, fault(Missing, "There is no game called %.40q that takes homebrew.", game)
}

func checkPackKey(key wire.PackKey) error {
	if key.ID == "" || !token.MatchString(key.ID) {
		return refuse("A pack’s id must be 1 to 32 letters, digits and hyphens.")
	}
	return checkSecret("owner key", key.Owner)
}

// A storedListing also names the change that made the pack what it is, so that undoing one brings up the one before.
type storedListing struct {
	wire.LibraryPack
	Change string `json:"change"`
}

func listingOf(row store.Pack) (listed wire.LibraryPack) {
	// One whose listing is damaged can still be seen, and deleted.
	if json.Unmarshal(row.About, &listed) != nil {
		listed.Name = "A damaged pack"
	}
	listed.ID = row.ID
	return listed
}

// Library lists an owner's packs, and the changes to them that can be undone.
func (h *Hub) Library(ctx context.Context, owner string) (library wire.Library, err error) {
	if err := checkSecret("owner key", owner); err != nil {
		return library, err
	}
	rows, err := h.cfg.Store.Packs(ctx, digest(owner))
	if err != nil {
		return library, h.report("", err)
	}
	for _, row := range rows {
		library.Packs = append(library.Packs, listingOf(row))
	}
	changes, err := h.cfg.Store.Changes(ctx, digest(owner))
	library.Changes = listChanges(rows, changes)
	return library, h.report("", err)
}

// storedPack has no Revision if it was never saved.
func (h *Hub) storedPack(ctx context.Context, key wire.PackKey) (store.Pack, error) {
	if err := checkPackKey(key); err != nil {
		return store.Pack{}, err
	}
	row, err := h.cfg.Store.Pack(ctx, digest(key.Owner), key.ID)
	if errors.Is(err, store.ErrNotFound) {
		return store.Pack{Owner: digest(key.Owner), ID: key.ID}, nil
	}
	return row, h.report("", err)
}

// HasPack is whether a pack has been saved.
func (h *Hub) HasPack(ctx context.Context, key wire.PackKey) (bool, error) {
	row, err := h.storedPack(ctx, key)
	return row.Revision > 0, err
}

func openPack(shop *editor.Game, row store.Pack) (*editor.Pack, error) {
	if row.Revision == 0 {
		return shop.NewPack(), nil
	}
	pack, err := shop.Decode(row.Body)
	if err != nil {
		return nil, refuse("That pack cannot be opened: %v.", err)
	}
	return pack, nil
}

// OpenPack gives a copy of a pack to work on. With no key it is an empty one.
func (h *Hub) OpenPack(ctx context.Context, game string, key wire.PackKey) (*editor.Pack, error) {
	shop, err := h.workshopOf(game)
	if err != nil {
		return nil, err
	}
	var row store.Pack
	if key.ID != "" {
		if row, err = h.storedPack(ctx, key); err != nil {
			return nil, err
		}
	}
	return openPack(shop, row)
}

// A revision makes a pack of what is stored. It says what it did in the listing's Changed.
type revision func(store.Pack, *wire.LibraryPack) (*editor.Pack, error)

// revise saves what a change makes of a pack, unless that is what it was already.
func (h *Hub) revise(ctx context.Context, key wire.PackKey, change revision) (listed wire.LibraryPack, err error) {
	err = h.onLatest(ctx, key, func(row store.Pack) error {
		was := listingOf(row)
		listed = was
		listed.Changed = ""
		pack, err := change(row, &listed)
		if err != nil {
			return err
		}
		body, err := pack.Encode()
		if err != nil {
			return PackError(err)
		}
		if bytes.Equal(body, row.Body) && listed.Disabled == was.Disabled && was.Stamp != "" {
			listed = was
			return nil
		}
		listed.Name, listed.Author, listed.Licence, listed.About = pack.Name, pack.Author, pack.Licence, pack.About
		listed.Game, listed.Contents, listed.Stamp = pack.System, pack.Contents(), engine.NewBlob(body).ID()
		listed.Changed = cmp.Or(listed.Changed, "Added the pack "+pack.Name)
		row.Body = body
		return h.savePack(ctx, row, listed)
	})
	return listed, err
}

func (h *Hub) savePack(ctx context.Context, row store.Pack, listed wire.LibraryPack) (err error) {
	if grows(row) {
		if err := h.HasRoom(ctx); err != nil {
			return err
		}
	}
	if err := h.fitsLibrary(ctx, row); err != nil {
		return err
	}
	about := storedListing{listed, rand.Text()}
	if row.About, err = json.Marshal(about); err != nil {
		return err
	}
	return h.storeChange(ctx, row, about.Change, changeNote{Game: listed.Game, Name: listed.Name, Text: listed.Changed})
}

// grows is whether a pack's new Body is longer than the stored one.
func grows(row store.Pack) bool { return int64(len(row.Body)) > row.Size }

// fitsLibrary lets a library that is over a limit still be trimmed.
func (h *Hub) fitsLibrary(ctx context.Context, row store.Pack) error {
	if !grows(row) {
		return nil
	}
	others, err := h.cfg.Store.Packs(ctx, row.Owner)
	count, size := 1, int64(len(row.Body))
	for _, other := range others {
		if other.ID != row.ID {
			count, size = count+1, size+other.Size
		}
	}
	if count > MaxPacks || size > MaxLibraryBytes {
		return refuse("Your library is full: it holds %d packs, and %d MB in all. Download a pack and delete it.", MaxPacks, MaxLibraryBytes>>20)
	}
	return err
}

// editPack is revise for a change to what is there. The name is for a pack that it makes.
func (h *Hub) editPack(ctx context.Context, game string, key wire.PackKey, name string, edit func(*editor.Pack, *wire.LibraryPack) error) (wire.LibraryPack, error) {
	shop, err := h.workshopOf(game)
	if err != nil {
		return wire.LibraryPack{}, err
	}
	return h.revise(ctx, key, func(row store.Pack, listed *wire.LibraryPack) (*editor.Pack, error) {
		pack, err := openPack(shop, row)
		if err != nil {
			return nil, err
		}
		pack.Name = cmp.Or(pack.Name, strings.TrimSpace(name), "My homebrew")
		return pack, PackError(edit(pack, listed))
	})
}

// ChangePack makes or edits a pack. Whether the caller may is for the server to say.
func (h *Hub) ChangePack(ctx context.Context, game string, change *wire.PackChange) (wire.LibraryPack, error) {
	return h.editPack(ctx, game, change.PackKey, change.Name, func(pack *editor.Pack, listed *wire.LibraryPack) error {
		listed.Changed = describeChange(change, listed.Stamp == "")
		if listed.Stamp == "" {
			listed.Disabled = change.Disabled
		}
		if d := change.Details; d != nil {
			pack.Name, pack.Author, pack.Licence = strings.TrimSpace(d.Name), strings.TrimSpace(d.Author), strings.TrimSpace(d.Licence)
			pack.About, listed.Disabled = strings.TrimSpace(d.About), d.Disabled
		}
		if change.Drop != nil {
			if err := pack.Drop(*change.Drop); err != nil {
				return err
			}
		}
		if change.Put == nil {
			return nil
		}
		proof, err := pack.Put(*change.Put)
		return cmp.Or(err, proof.Err())
	})
}

// describeChange is in the past tense. It is empty for a change that only makes a pack.
func describeChange(change *wire.PackChange, makes bool) string {
	var done []string
	if change.Details != nil && !makes {
		done = append(done, "changed the pack’s details")
	}
	if drop := change.Drop; drop != nil {
		done = append(done, fmt.Sprintf("deleted %.*s", engine.MaxName, cmp.Or(drop.Name, "the "+drop.Kind)))
	}
	if put := change.Put; put != nil {
		name := cmp.Or(put.Values.Text("name"), "the "+put.Kind)
		switch {
		case put.Was == "":
			done = append(done, fmt.Sprintf("added %.*s", engine.MaxName, name))
		case put.Was == name || put.Values.Text("name") == "":
			done = append(done, fmt.Sprintf("edited %.*s", engine.MaxName, name))
		default:
			done = append(done, fmt.Sprintf("edited %.*s, now called %.*s", engine.MaxName, put.Was, engine.MaxName, name))
		}
	}
	if done == nil {
		return ""
	}
	return text.Capital(text.List(done))
}

// asSeenWith keeps from a guest the notes of the server's own opponents.
func asSeenWith(permit wire.Permit, pack *editor.Pack) *editor.Pack {
	if permit.Guest {
		pack.WithholdNotes()
	}
	return pack
}

// ImportSheet previews a spreadsheet, or keeps it if it has no fault. Whether the caller may keep it is for the server to say.
func (h *Hub) ImportSheet(ctx context.Context, game string, sheet *wire.SpreadsheetImport) (reading editor.ImportResult, err error) {
	if !sheet.Keep {
		pack, err := h.OpenPack(ctx, game, sheet.PackKey)
		if err != nil {
			return reading, err
		}
		reading, err = asSeenWith(sheet.Permit, pack).Import(sheet.ImportOptions, sheet.File)
		return reading, PackError(err)
	}
	_, err = h.editPack(ctx, game, sheet.PackKey, editor.NameOf(sheet.Name), func(pack *editor.Pack, listed *wire.LibraryPack) (err error) {
		if reading, err = asSeenWith(sheet.Permit, pack).Import(sheet.ImportOptions, sheet.File); len(reading.Faults) > 0 {
			return errors.New(strings.Join(reading.Faults, "\n"))
		}
		listed.Changed = fmt.Sprintf("Imported %s from %s", text.Count(reading.Count, "row"), editor.NameOf(sheet.Name))
		return err
	})
	return reading, err
}

// readPack reads a YAML file for whichever game it names.
func (h *Hub) readPack(upload *wire.PackFile) (*editor.Game, *editor.Pack, error) {
	var games []string
	for _, rules := range h.cfg.Games {
		games = append(games, rules.Info().ID)
	}
	file, err := yamlfile.Read(editor.NameOf(upload.Name)+".yaml", upload.File)
	var game string
	if err == nil {
		game, err = pack.SystemOf(file, games)
	}
	if err != nil {
		return nil, nil, refuse("%v", err)
	}
	shop, err := h.workshopOf(game)
	if err != nil {
		return nil, nil, err
	}
	pack, err := shop.ReadFile(file)
	if err != nil {
		return nil, nil, refuse("%v", err)
	}
	return shop, pack, nil
}

func mayReplace(row store.Pack, pack *editor.Pack) error {
	if row.Revision > 0 && listingOf(row).Game != pack.System {
		return refuse("That file is for another game, so it cannot replace this pack.")
	}
	return nil
}

// LoadPack puts a YAML file in a library, in place of any pack with the key. Whether the caller may is for the server to say.
func (h *Hub) LoadPack(ctx context.Context, upload *wire.PackFile) (wire.LibraryPack, error) {
	_, pack, err := h.readPack(upload)
	if err != nil {
		return wire.LibraryPack{}, err
	}
	return h.revise(ctx, upload.PackKey, func(row store.Pack, listed *wire.LibraryPack) (*editor.Pack, error) {
		if row.Revision > 0 {
			listed.Changed = fmt.Sprintf("Replaced %s from the file %s", listed.Name, editor.NameOf(upload.Name))
		}
		return pack, mayReplace(row, pack)
	})
}

// ComparePack says what LoadPack would do, and changes nothing.
func (h *Hub) ComparePack(ctx context.Context, upload *wire.PackFile) (comparison wire.PackComparison, err error) {
	shop, pack, err := h.readPack(upload)
	if err != nil {
		return comparison, err
	}
	row, err := h.storedPack(ctx, upload.PackKey)
	if err != nil {
		return comparison, err
	}
	if err := mayReplace(row, pack); err != nil {
		return comparison, err
	}
	current, unreadable := openPack(shop, row)
	comparison.Unreadable = unreadable != nil
	if !comparison.Unreadable {
		comparison.Differences, err = current.Compare(pack)
	}
	return comparison, err
}

// ExportPack is a pack as YAML, or with a kind one list as CSV.
func (h *Hub) ExportPack(ctx context.Context, game string, what *wire.PackEntry) (File, error) {
	pack, err := h.OpenPack(ctx, game, what.PackKey)
	switch {
	case err != nil:
		return File{}, err
	case pack.Name == "" && !what.BuiltIn:
		return File{}, errNoPack
	case what.Kind == "":
		return File{fileName(pack.Name, ".yaml"), []byte(pack.YAML())}, nil
	}
	text, err := asSeenWith(what.Permit, pack).CSV(what.Kind, what.BuiltIn)
	return File{fileName(either(what.BuiltIn, game, pack.Name)+" "+what.Kind, ".csv"), []byte(text)}, PackError(err)
}

var errNoPack = fault(Missing, "That pack is not in your library.")

// Seated is whether a pass opens a player's or a host's seat.
func (h *Hub) Seated(ctx context.Context, pass wire.Pass) bool {
	return h.with(ctx, pass.Table, func(t *table) error {
		if st := t.room.openedBy(digest(pass.Secret)); st == nil || st.Display != "" {
			return errShutOut()
		}
		return nil
	}) == nil
}
