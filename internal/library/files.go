package library

import (
	"context"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/download"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/text"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// parseUpload parses a YAML file, and finds the game that it names.
func (l *Library) parseUpload(upload *wire.PackFile) (*editor.Game, *yamlfile.File, error) {
	file, err := yamlfile.Read(editor.NameOf(upload.Name)+".yaml", upload.File)
	if err != nil {
		return nil, nil, fault.Refuse("%v", err)
	}
	var gameIDs []string
	for _, game := range l.cfg.Games {
		gameIDs = append(gameIDs, game.Info().ID)
	}
	gameID, err := pack.SystemOf(file, gameIDs)
	if err != nil {
		return nil, nil, fault.Refuse("%v", err)
	}
	game, err := l.game(gameID)
	return game, file, err
}

// loadText saves a YAML file as a pack or an adventure, in place of any with the same key.
func (l *Library) loadText(ctx context.Context, upload *wire.PackFile) (wire.LibraryPack, error) {
	game, file, err := l.parseUpload(upload)
	if err != nil {
		return wire.LibraryPack{}, err
	}
	if file.IsAdventure() {
		return l.loadAdventure(ctx, upload.PackKey, game.Info().ID, file)
	}
	uploaded, err := game.ReadFile(file)
	if err != nil {
		return wire.LibraryPack{}, fault.Refuse("%v", err)
	}
	replace := func(row store.Pack, listing *wire.LibraryPack) (*editor.Pack, error) {
		// A file has no record of renames, and prepared scenes need it to find their opponents.
		if old, err := openRow(game, row); err == nil {
			uploaded.Renames = old.Renames
		}
		if isSaved(row) {
			listing.Changed = fmt.Sprintf("Replaced %s from the file %s", listing.Name, editor.NameOf(upload.Name))
		}
		return uploaded, checkReplaces(row, uploaded.System, false)
	}
	listing, err := l.revise(ctx, upload.PackKey, replace)
	listing.Notice = uploaded.EncodingNotice
	return listing, err
}

// Compare says what Load would change, and changes nothing.
func (l *Library) Compare(ctx context.Context, upload *wire.PackFile) (wire.PackComparison, error) {
	var comparison wire.PackComparison
	upload, _, err := unzip(upload)
	if err != nil {
		return comparison, err
	}
	game, file, err := l.parseUpload(upload)
	if err != nil {
		return comparison, err
	}
	uploaded, err := game.ReadFile(file)
	if err != nil {
		return comparison, fault.Refuse("%v", err)
	}
	row, err := l.row(ctx, upload.PackKey)
	if err != nil {
		return comparison, err
	}
	if err := checkReplaces(row, uploaded.System, false); err != nil {
		return comparison, err
	}
	current, err := openRow(game, row)
	if err != nil {
		return wire.PackComparison{Unreadable: true}, nil
	}
	comparison.Differences, err = current.Compare(uploaded)
	return comparison, err
}

// Export gives a whole pack as YAML, in a zip if it has pictures.
// If the request names a kind, it gives that one list as CSV.
func (l *Library) Export(ctx context.Context, gameID string, request *wire.PackEntry) (download.File, error) {
	opened, err := l.Open(ctx, gameID, request.PackKey)
	switch {
	case err != nil:
		return download.File{}, err
	case opened.Name == "" && !request.BuiltIn:
		return download.File{}, errNoPack
	case request.Kind == "":
		file := download.File{Name: download.Name(opened.Name, ".yaml"), Body: []byte(opened.YAML())}
		return l.Pictures().Zip(ctx, file)
	}
	title := opened.Name
	if request.BuiltIn {
		title = gameID
	}
	hideNotesFromGuest(request.Permit, opened)
	csv, err := opened.CSV(request.Kind, request.BuiltIn)
	file := download.File{Name: download.Name(title+" "+request.Kind, ".csv"), Body: []byte(csv.Text)}
	if len(csv.Notices) > 0 {
		file.Notice = text.Capital(strings.Join(csv.Notices, "; ")) + "."
	}
	return file, PackError(err)
}
