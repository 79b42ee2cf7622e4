package library

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// loadAdventure saves a file as an adventure, in place of any with the same key. The notice lists its faults.
func (l *Library) loadAdventure(
	ctx context.Context, key wire.PackKey, gameID string, file *yamlfile.File,
) (wire.LibraryPack, error) {
	var listing wire.LibraryPack
	err := l.withLatest(ctx, key, func(row store.Pack) error {
		if err := checkReplaces(row, gameID, true); err != nil {
			return err
		}
		game, packs, err := l.gameWithPacks(ctx, gameID, row.Owner)
		if err != nil {
			return err
		}
		draft, err := game.ReadDraft(file, packs)
		if err != nil {
			return fault.Refuse("%v", err)
		}
		listing, err = l.saveLoaded(ctx, row, draft, file.Name)
		listing.Notice = strings.TrimSpace(file.EncodingNotice() + "\n" + faultsNotice(draft, file.Name))
		return err
	})
	return listing, err
}

func (l *Library) saveLoaded(
	ctx context.Context, row store.Pack, draft *editor.Draft, fileName string,
) (wire.LibraryPack, error) {
	body, err := draft.Encode()
	if err != nil || bytes.Equal(body, row.Body) {
		return listingOf(row), err
	}
	listing := describeDraft(row, draft, body)
	if isSaved(row) {
		listing.Changed = fmt.Sprintf("Replaced %s from the file %s", listingOf(row).Name, editor.NameOf(fileName))
	}
	row.Body = body
	return withLink(listing, row), l.save(ctx, row, storedListing{LibraryPack: listing})
}

func faultsNotice(draft *editor.Draft, fileName string) string {
	if len(draft.Faults) == 0 {
		return ""
	}
	var lines []string
	for _, f := range draft.Faults {
		lines = append(lines, yamlfile.Fault{File: fileName, Line: f.Line, Cause: f.Text}.Error())
	}
	return "It is loaded as a draft, which Deckhand cannot run until its faults are mended:\n" + firstFew(lines)
}

// firstFew puts some faults on lines of their own, and counts the rest.
func firstFew(faults []string) string {
	const most = 5
	if len(faults) <= most {
		return strings.Join(faults, "\n")
	}
	return fmt.Sprintf("%s\nand %d more", strings.Join(faults[:most], "\n"), len(faults)-most)
}

// ExportAdventure gives one file with an adventure's homebrew and pictures.
func (l *Library) ExportAdventure(ctx context.Context, key wire.PackKey, permit wire.Permit) (download.File, error) {
	draft, err := l.OpenAdventure(ctx, key)
	if err != nil {
		return download.File{}, err
	}
	text, err := draft.YAML(!permit.Guest)
	if err != nil {
		return download.File{}, err
	}
	file, err := l.Pictures().Zip(ctx, download.File{Name: download.Name(draft.Title(), ".yaml"), Body: text})
	return file, l.cfg.Report(err)
}
