package library

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// sittingLength is how long the saves of one session count as one change.
	sittingLength = 10 * time.Minute
	maxSession    = 64
	// maxListedText is how much of an adventure's longer texts its listing has.
	maxListedText = 500
)

var (
	errNoAdventure = fault.New(fault.Missing, "That adventure is not in your library.")
	errIsAdventure = fault.Refuse("That is an adventure, not a pack of homebrew.")
	errIsPack      = fault.Refuse("That is a pack of homebrew, not an adventure.")

	// ErrChangedElsewhere refuses a save that would overwrite what its author has not seen.
	ErrChangedElsewhere = fault.New(fault.Refused,
		"This adventure has been changed somewhere else since you opened it, so your version is not saved yet.")
)

// A sitting is a run of saves from one session of the editor.
type sitting struct {
	Session string `json:"session"`
	// Since is when its latest change began. It is zero if the next save is to begin another.
	Since int64 `json:"since,omitempty"`
	// Revision is that of its last save. After an undo the row has another, and the sitting is over.
	Revision int64 `json:"revision"`
}

func isAdventure(row store.Pack) bool { return listingOf(row).Adventure != nil }

// OpenAdventure gives an adventure, checked against its library's homebrew as that now is.
func (l *Library) OpenAdventure(ctx context.Context, key wire.PackKey) (*editor.Draft, error) {
	row, err := l.adventureRow(ctx, key)
	if err != nil {
		return nil, err
	}
	return l.openDraft(ctx, row)
}

func (l *Library) adventureRow(ctx context.Context, key wire.PackKey) (store.Pack, error) {
	row, err := l.row(ctx, key)
	switch {
	case err != nil:
		return row, err
	case !isSaved(row):
		return row, errNoAdventure
	case !isAdventure(row):
		return row, errIsPack
	}
	return row, nil
}

func (l *Library) openDraft(ctx context.Context, row store.Pack) (*editor.Draft, error) {
	game, packs, err := l.gameWithPacks(ctx, listingOf(row).Game, row.Owner)
	if err != nil {
		return nil, err
	}
	draft, err := game.DecodeDraft(row.Body, packs)
	if err != nil {
		return nil, fault.Refuse("That adventure cannot be opened: %v.", err)
	}
	return draft, nil
}

// gameWithPacks gives a game, and the owner's packs that an adventure for it may borrow from.
func (l *Library) gameWithPacks(
	ctx context.Context, gameID, ownerHash string,
) (*editor.Game, []engine.Homebrew, error) {
	game, err := l.game(gameID)
	if err != nil {
		return nil, nil, err
	}
	packs, err := l.ForNewTable(ctx, gameID, ownerHash)
	return game, packs, l.cfg.Report(err)
}

// BuiltInAdventure opens one that comes with Deckhand. Its Adventure must not be changed.
func (l *Library) BuiltInAdventure(gameID, id string) (*editor.Draft, error) {
	game, err := l.game(gameID)
	if err != nil {
		return nil, err
	}
	for _, a := range game.BuiltInAdventures() {
		if a.ID == id || a.Mode() == id {
			return game.ReviseDraft(a, nil, nil)
		}
	}
	return nil, fault.New(fault.Missing, "%s has no built-in adventure called %.40q.", game.Info().Title, id)
}

// Adventure gives an adventure for the editor.
func (l *Library) Adventure(ctx context.Context, ref *wire.AdventureRef) (wire.AdventureDraft, error) {
	if ref.BuiltIn != "" {
		draft, err := l.BuiltInAdventure(ref.Game, ref.BuiltIn)
		if err != nil {
			return wire.AdventureDraft{}, err
		}
		return wire.AdventureDraft{Adventure: *draft.Adventure, Faults: draft.Faults}, nil
	}
	row, err := l.adventureRow(ctx, ref.PackKey)
	if err != nil {
		return wire.AdventureDraft{}, err
	}
	draft, err := l.openDraft(ctx, row)
	if err != nil {
		return wire.AdventureDraft{}, err
	}
	return wire.AdventureDraft{
		Adventure: *draft.Adventure, Stamp: listingOf(row).Stamp, Faults: draft.Faults, Link: row.Link,
	}, nil
}

// AdventureWords gives what the editor's forms offer.
func (l *Library) AdventureWords(ctx context.Context, query *wire.AdventureWordsQuery) (wire.AdventureWords, error) {
	var words wire.AdventureWords
	owner, err := l.checkedOwner(ctx, query.Owner)
	if err != nil {
		return words, err
	}
	game, packs, err := l.gameWithPacks(ctx, query.Game, owner)
	if err != nil {
		return words, err
	}
	for _, a := range game.BuiltInAdventures() {
		words.BuiltIn = append(words.BuiltIn, wire.BuiltInAdventure{ID: a.ID, Name: a.Name, Kind: a.Kind, About: a.About})
	}
	var used []string
	if query.ID != "" {
		draft, err := l.OpenAdventure(ctx, query.PackKey)
		if err != nil && !errors.Is(err, errNoAdventure) {
			return words, err
		}
		if draft != nil && draft.Playable.System == query.Game {
			packs = draft.WithHomebrew(packs)
			used = draft.Playable.PackNames()
		}
	}
	rules, _ := game.WithHomebrew(packs) // a pack that does not fit offers nothing
	words.Vocabulary, err = adventure.VocabularyOf(rules)
	if err != nil || (query.Kind == "" && !query.WantsPage()) {
		return words, err
	}
	return searchWords(words, query, used)
}

// SaveAdventure stores a draft, whatever its faults. It borrows from the given packs, or else from the library's.
func (l *Library) SaveAdventure(
	ctx context.Context, save *wire.AdventureSave, from ...engine.Homebrew,
) (wire.AdventureSaved, error) {
	var saved wire.AdventureSaved
	if len(save.Session) > maxSession {
		return saved, fault.Refuse("A session can have at most %d characters.", maxSession)
	}
	save.Adventure.System = strings.ToLower(save.Adventure.System)
	err := l.withLatest(ctx, save.PackKey, func(row store.Pack) error {
		if err := checkReplaces(row, save.Adventure.System, true); err != nil {
			return err
		}
		game, packs, err := l.gameWithPacks(ctx, save.Adventure.System, row.Owner)
		if err != nil {
			return err
		}
		if len(from) > 0 {
			packs = from
		}
		draft, err := game.ReviseDraft(&save.Adventure, row.Body, packs)
		if err != nil {
			return PackError(err)
		}
		saved.Faults = draft.Faults
		saved.Listing, err = l.saveTyped(ctx, row, draft, save)
		return err
	})
	return saved, err
}

// saveTyped makes a new entry in the history only when a sitting begins, has lasted its time, or deletes a scene.
func (l *Library) saveTyped(
	ctx context.Context, row store.Pack, draft *editor.Draft, save *wire.AdventureSave,
) (wire.LibraryPack, error) {
	body, err := draft.Encode()
	if err != nil {
		return wire.LibraryPack{}, err
	}
	old := storedListingOf(row)
	if bytes.Equal(body, row.Body) {
		return listingOf(row), nil
	}
	last := old.Sitting
	sameSitting := save.Session != "" && last.Session == save.Session && last.Revision == row.Revision
	// One that was deleted meanwhile is made again, since that overwrites nothing.
	if isSaved(row) && !sameSitting && save.Stamp != old.Stamp {
		return wire.LibraryPack{}, ErrChangedElsewhere
	}
	now := l.cfg.Now().UnixMilli()
	next := storedListing{LibraryPack: describeDraft(row, draft, body)}
	next.Sitting = sitting{Session: save.Session, Revision: row.Revision + 1}
	if isSaved(row) {
		next.Changed = "Edited the adventure " + next.Name
		next.Sitting.Since = now
	}
	isRecent := sameSitting && now-last.Since < sittingLength.Milliseconds()
	if isRecent && next.Adventure.Scenes >= old.Adventure.Scenes {
		next.Change = old.Change
		next.Sitting.Since = last.Since
	}
	row.Body = body
	return withLink(next.LibraryPack, row), l.save(ctx, row, next)
}

func describeDraft(row store.Pack, draft *editor.Draft, body []byte) wire.LibraryPack {
	a := draft.Playable
	shortened := func(text string) string { return fmt.Sprintf("%.*s", maxListedText, text) }
	listing := wire.LibraryPack{
		PackDetails: wire.PackDetails{
			Name: draft.Title(), Author: shortened(a.Author), Licence: shortened(a.Licence), About: shortened(a.About),
		},
		ID: row.ID, Game: a.System, Stamp: engine.NewBlob(body).ID(), Changed: "Added the adventure " + draft.Title(),
		Adventure: &wire.AdventureListing{
			Kind: shortened(a.Kind), Length: shortened(a.Length), Scenes: len(a.Scenes), Faults: len(draft.Faults),
		},
	}
	if len(a.Scenes) > 0 {
		listing.Adventure.Picture = shortened(a.Scenes[0].Picture)
	}
	return listing
}

// checkReplaces keeps a pack and an adventure, or those of two games, from taking one another's place.
func checkReplaces(row store.Pack, gameID string, byAdventure bool) error {
	switch {
	case !isSaved(row):
		return nil
	case isAdventure(row) && !byAdventure:
		return fault.Refuse("That is a pack of homebrew, so it cannot replace this adventure.")
	case !isAdventure(row) && byAdventure:
		return fault.Refuse("That is an adventure, so it cannot replace this pack.")
	case listingOf(row).Game != gameID:
		return fault.Refuse("That file is for another game, so it cannot replace this %s.", nounOf(listingOf(row)))
	}
	return nil
}

func nounOf(listing wire.LibraryPack) string {
	if listing.Adventure != nil {
		return "adventure"
	}
	return "pack"
}
