package library

import (
	"cmp"
	"context"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

func homebrewOf(row store.Pack) engine.Homebrew {
	return engine.Homebrew{ID: row.ID, Name: listingOf(row).Name, Body: engine.NewBlob(row.Body)}
}

// CopyForTable gives a pack in the form in which a table of some game keeps it.
func (l *Library) CopyForTable(ctx context.Context, gameID string, key wire.PackKey) (engine.Homebrew, error) {
	row, err := l.row(ctx, key)
	switch {
	case err != nil:
		return engine.Homebrew{}, err
	case !isSaved(row):
		return engine.Homebrew{}, errNoPack
	case isAdventure(row):
		return engine.Homebrew{}, errIsAdventure
	case listingOf(row).Game != gameID:
		return engine.Homebrew{}, fault.Refuse("That pack is for another game.")
	}
	return homebrewOf(row), nil
}

// ForNewTable gives the packs that an owner's new table starts with: those of its game that are neither disabled nor
// empty. The latest saved comes last, so that its entries win.
func (l *Library) ForNewTable(ctx context.Context, gameID, ownerHash string) ([]engine.Homebrew, error) {
	rows, err := l.cfg.Store.Packs(ctx, ownerHash)
	if err != nil {
		return nil, err
	}
	var packs []engine.Homebrew
	for _, row := range slices.Backward(rows) {
		listing := listingOf(row)
		if listing.Game != gameID || listing.Adventure != nil || listing.Disabled || listing.Contents == "" {
			continue
		}
		withBody, err := l.cfg.Store.Pack(ctx, row.Owner, row.ID)
		if err != nil {
			return nil, err
		}
		packs = append(packs, homebrewOf(withBody))
	}
	return packs, nil
}

// RulesWith is a game with some packs, as a table that took them would have it.
func (l *Library) RulesWith(ctx context.Context, gameID string, homebrew wire.LabHomebrew) (engine.Rules, error) {
	game, err := l.game(gameID)
	if err != nil {
		return nil, err
	}
	if len(homebrew.Packs) > editor.MaxTablePacks {
		return nil, fault.Refuse("The lab can use at most %d packs at once.", editor.MaxTablePacks)
	}
	var packs []engine.Homebrew
	if homebrew.Owner != "" {
		owner, err := l.checkedOwner(ctx, homebrew.Owner)
		if err != nil {
			return nil, err
		}
		packs, err = l.ForNewTable(ctx, gameID, owner)
		if err != nil {
			return nil, l.cfg.Report(err)
		}
	}
	for _, key := range homebrew.Packs {
		key.Owner = cmp.Or(key.Owner, homebrew.Owner)
		pack, err := l.CopyForTable(ctx, gameID, key)
		if err != nil {
			return nil, err
		}
		packs = slices.DeleteFunc(packs, func(other engine.Homebrew) bool { return other.ID == pack.ID })
		packs = append(packs, pack)
	}
	rules, leftOut := game.WithHomebrew(packs)
	return rules, PackError(leftOut)
}

// AddFromTable saves a table's copy of a pack, disabled. A pack that has the key already is left, as it may be newer.
func (l *Library) AddFromTable(ctx context.Context, gameID string, key wire.PackKey, copied engine.Homebrew) error {
	game, err := l.game(gameID)
	if err != nil {
		return err
	}
	_, err = l.revise(ctx, key, func(row store.Pack, listing *wire.LibraryPack) (*editor.Pack, error) {
		if isSaved(row) {
			return decode(game, row.Body)
		}
		listing.Disabled = true
		return decode(game, copied.Body.Bytes())
	})
	return err
}
