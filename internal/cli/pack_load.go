package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/printable"
)

const (
	packsUsage = "load the packs and adventures in `DIR`; may be repeated"
	packUsage  = "add the content of the pack in `FILE`; may be repeated"
)

// homebrew is where a user's own content is kept.
type homebrew struct{ folders, adventures []string }

// openPack reads a file and finds the game that it says it is for. If the file is not Unicode, it says which
// encoding it took.
func openPack(path string) (*yamlfile.File, schema.Game, error) {
	file, err := yamlfile.ReadFile(path)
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
		file, its, err := openPack(path)
		switch {
		case err != nil:
			return nil, err
		case file.IsAdventure():
			return nil, fmt.Errorf("%s is an adventure, not a pack", path)
		case its != game:
			return nil, fmt.Errorf("%s is a pack for %s, not for %s", path, its.Info().ID, game.Info().ID)
		}
		files = append(files, file)
	}
	return files, nil
}

// rulesWith is a game with its built-in content and that of some packs.
func rulesWith(game schema.Game, paths []string) (engine.Rules, error) {
	files, err := openPacks(game, paths)
	if err != nil {
		return nil, err
	}
	return pack.Rules(game, files...)
}

// packsIn lists the YAML files in a folder and those within it, by name. Hidden ones are editors' and systems' litter.
func packsIn(folder string) ([]string, error) {
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--packs %s: there is no such folder", folder)
	}
	var paths []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("--packs %s: %w", folder, err)
		}
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))):
			paths = append(paths, filepath.Join(folder, name))
		}
		return nil
	})
	return paths, err
}

// load is every game, with the content and adventures that come with it and the user's own. It fails with the faults of every file.
func (h homebrew) load() ([]*editor.Game, error) {
	var paths []string
	for _, folder := range h.folders {
		found, err := packsIn(folder)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	var faults []error
	packs, stories := map[schema.Game][]*yamlfile.File{}, map[schema.Game][]*yamlfile.File{}
	for _, path := range append(paths, h.adventures...) {
		switch file, game, err := openPack(path); {
		case err != nil:
			faults = append(faults, err)
		case file.IsAdventure() || slices.Contains(h.adventures, path):
			stories[game] = append(stories[game], file)
		default:
			packs[game] = append(packs[game], file)
		}
	}
	var all []*editor.Game
	for _, game := range games.All {
		rules, err := loadGame(game, packs[game], stories[game])
		all, faults = append(all, rules), append(faults, err)
	}
	return all, errors.Join(faults...)
}

func loadGame(game schema.Game, packs, stories []*yamlfile.File) (*editor.Game, error) {
	rules, err := pack.Rules(game, packs...)
	if err != nil {
		return nil, err
	}
	included, err := adventure.Included(game)
	adventures, faults := slices.Clone(included), []error{err}
	for _, file := range stories {
		a, err := adventure.Decode(rules, file)
		adventures, faults = append(adventures, a), append(faults, err)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	return editor.New(game, rules, adventures...)
}
