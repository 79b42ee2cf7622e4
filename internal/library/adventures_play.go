package library

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var (
	validLink = regexp.MustCompile(`^[a-z2-7]{26}$`)
	errNoLink = fault.New(fault.Missing, "No adventure is shared at this link. Its author may have withdrawn it.")
)

// AdventureToPlay is OpenAdventure for one that Deckhand is to run. A trial may have faults within its scenes.
func (l *Library) AdventureToPlay(ctx context.Context, key wire.PackKey, trial bool) (*editor.Draft, error) {
	draft, err := l.OpenAdventure(ctx, key)
	if err != nil {
		return nil, err
	}
	return draft, checkPlayable(draft, trial)
}

func checkPlayable(draft *editor.Draft, trial bool) error {
	if draft.Playable.Kind == adventure.KindOracle {
		return fault.Refuse("%s is an oracle’s tables, with no story to play.", draft.Title())
	}
	var lines []string
	for _, f := range draft.Faults {
		switch {
		case !f.IsInScene():
			lines = append(lines, f.Text)
		case !trial:
			lines = append(lines, fmt.Sprintf("in scene %s: %s", yamlfile.Excerpt(f.Scene), f.Text))
		}
	}
	if lines == nil {
		return nil
	}
	return fault.Refuse("Deckhand cannot run %s until its faults are mended:\n%s", draft.Title(), firstFew(lines))
}

// Share gives an adventure's link, which it makes if need be, or else withdraws it.
func (l *Library) Share(ctx context.Context, share *wire.AdventureShare) (wire.AdventureLink, error) {
	row, err := l.adventureRow(ctx, share.PackKey)
	if err != nil {
		return wire.AdventureLink{}, err
	}
	link := ""
	if share.On {
		link = strings.ToLower(rand.Text()[:26])
	}
	link, err = l.cfg.Store.SetPackLink(ctx, row.Owner, row.ID, link)
	if errors.Is(err, store.ErrNotFound) {
		return wire.AdventureLink{}, errNoAdventure
	}
	return wire.AdventureLink{Link: link}, l.cfg.Report(err)
}

func (l *Library) sharedRow(ctx context.Context, link string) (store.Pack, error) {
	if !validLink.MatchString(link) {
		return store.Pack{}, errNoLink
	}
	row, err := l.cfg.Store.PackByLink(ctx, link)
	if errors.Is(err, store.ErrNotFound) || (err == nil && !isAdventure(row)) {
		return row, errNoLink
	}
	return row, l.cfg.Report(err)
}

// Shared describes the adventure at a link.
func (l *Library) Shared(ctx context.Context, link string) (wire.SharedAdventure, error) {
	row, err := l.sharedRow(ctx, link)
	if err != nil {
		return wire.SharedAdventure{}, err
	}
	listing := listingOf(row)
	return wire.SharedAdventure{
		Name: listing.Name, Game: listing.Game, About: listing.About, Author: listing.Author,
		Length: listing.Adventure.Length,
	}, nil
}

// SharedToPlay gives the adventure at a link. It does not say what any faults are, since they quote its scenes.
func (l *Library) SharedToPlay(ctx context.Context, link string) (*editor.Draft, error) {
	row, err := l.sharedRow(ctx, link)
	if err != nil {
		return nil, err
	}
	draft, err := l.openDraft(ctx, row)
	if err == nil && checkPlayable(draft, false) != nil {
		return nil, fault.Refuse("%s is not ready to play: its author has more to write. Try again later.", draft.Title())
	}
	return draft, err
}

// withLink adds to a listing what is stored apart from it, so that an undo neither makes a link nor withdraws one.
func withLink(listing wire.LibraryPack, row store.Pack) wire.LibraryPack {
	if listing.Adventure != nil {
		listing.Adventure = new(*listing.Adventure)
		listing.Adventure.Link = row.Link
	}
	return listing
}
