package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/printable"
)

const (
	packsUsage = "load the packs and adventures in `DIR`; may be repeated"
	packUsage  = "add the content of the pack in `FILE`; may be repeated"
)

// homebrew lists the folders and files that hold a user's own packs and adventures.
type homebrew struct{ folders, adventures []string }

// openPack reads a file and finds the game that it says it is for. If the file is not Unicode, it says which
// encoding it took.
func openPack(path string) (*yamlfile.File, schema.Game, error) {
	file, err := readPack(path)
	if err != nil {
		return nil, nil, err
	}
	if notice := file.EncodingNotice(); notice != "" {
		fmt.Fprintln(os.Stderr, printable.Line(notice))
	}
	id, err := pack.SystemOf(file, gameIDs())
	game, _ := games.Find(id)
	return file, game, err
}

// openPacks reads the files given with --pack.
func openPacks(game schema.Game, paths []string) ([]*yamlfile.File, error) {
	var files []*yamlfile.File
	for _, path := range paths {
		file, fileGame, err := openPack(path)
		switch {
		case err != nil:
			return nil, err
		case file.IsAdventure():
			return nil, fmt.Errorf("%s is an adventure, not a pack", path)
		case fileGame.Info().ID != game.Info().ID:
			return nil, fmt.Errorf("%s is a pack for %s, not for %s", path, fileGame.Info().ID, game.Info().ID)
		}
		files = append(files, file)
	}
	return files, nil
}

// rulesWith is a game with its built-in content and that of some packs and adventures.
func rulesWith(game schema.Game, paths []string, adventureFiles ...*yamlfile.File) (engine.Rules, error) {
	files, err := openPacks(game, paths)
	if err != nil {
		return nil, err
	}
	return rulesForAdventures(game, files, adventureFiles)
}

// rulesForAdventures lays the homebrew that some adventures carry over some packs.
func rulesForAdventures(game schema.Game, packs, adventureFiles []*yamlfile.File) (engine.Rules, error) {
	for _, file := range adventureFiles {
		carried, err := file.Homebrew()
		if err != nil {
			return nil, err
		}
		if carried != nil {
			packs = append(packs, carried)
		}
	}
	return pack.Rules(game, packs...)
}

// packsIn lists the YAML files and downloaded zips in a folder and its subfolders.
// It skips hidden ones, which editors leave behind.
func packsIn(folder string) ([]string, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--packs %s: there is no such folder", folder)
	}
	var paths []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("--packs %s: %w", folder, err)
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		isYAML := slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && (isYAML || isDownloadedZip(name)):
			paths = append(paths, filepath.Join(folder, name))
		}
		return nil
	})
	return paths, err
}

// paths lists the files in the folders, and then the adventures.
func (h homebrew) paths() ([]string, error) {
	var paths []string
	for _, folder := range h.folders {
		found, err := packsIn(folder)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	return append(paths, h.adventures...), nil
}

// load returns every game, with its built-in content and the user's own. Its error lists the mistakes in every file.
func (h homebrew) load() ([]*editor.Game, error) {
	paths, err := h.paths()
	if err != nil {
		return nil, err
	}
	var errs []error
	// These hold each game's files, by the game's ID.
	packs := map[string][]*yamlfile.File{}
	adventureFiles := map[string][]*yamlfile.File{}
	for _, path := range paths {
		file, game, err := openPack(path)
		switch {
		case err != nil:
			errs = append(errs, err)
		case file.IsAdventure() || slices.Contains(h.adventures, path):
			adventureFiles[game.Info().ID] = append(adventureFiles[game.Info().ID], file)
		default:
			packs[game.Info().ID] = append(packs[game.Info().ID], file)
		}
	}
	var all []*editor.Game
	for _, game := range games.All {
		rules, err := loadGame(game, packs[game.Info().ID], adventureFiles[game.Info().ID])
		all = append(all, rules)
		errs = append(errs, err)
	}
	return all, errors.Join(errs...)
}

func loadGame(game schema.Game, packs, adventureFiles []*yamlfile.File) (*editor.Game, error) {
	rules, err := rulesForAdventures(game, packs, adventureFiles)
	if err != nil {
		return nil, err
	}
	included, err := adventure.Included(game)
	adventures := slices.Clone(included)
	errs := []error{err}
	for _, file := range adventureFiles {
		a, err := adventure.Decode(rules, file)
		adventures = append(adventures, a)
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return editor.New(game, rules, adventures...)
}
