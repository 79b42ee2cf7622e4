package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/packs"
)

func packCommand() *cobra.Command {
	pack := &cobra.Command{Use: "pack", Short: "Work with packs and adventures", Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	pack.AddCommand(&cobra.Command{
		Use:   "check FILE...",
		Short: "Find the mistakes in packs and adventures",
		Long: "Checks each file by itself, on top of the built-in content, and prints every fault with its line.\n" +
			"In an adventure that includes dead ends, unreachable scenes and unknown names. Exits with 0 if all are sound, and otherwise 1.",
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("name at least one file")
			}
			return nil
		},
		RunE: checkPacks,
	})
	return pack
}

func checkPacks(cmd *cobra.Command, paths []string) error {
	var status error
	for _, path := range paths {
		if summary, err := checkPack(path); err != nil {
			fmt.Fprintln(cmd.ErrOrStderr(), err)
			status = exitStatus(exitFailed)
		} else {
			fmt.Fprintf(cmd.OutOrStdout(), "%s: ok, %s\n", path, summary)
		}
	}
	return status
}

// openPack reads a file and finds the game that it says it is for.
func openPack(path string) (*content.File, engine.Game, error) {
	file, err := content.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	system := file.Root.Get("system")
	if system == nil {
		file.Fault(1, "the file must say which game it is for, as in \"system: %s\"", gameIDs()[0])
		return nil, nil, file.Err()
	}
	game, found := games.Find(strings.ToLower(system.Text))
	if !found {
		file.Fault(system.Line, "there is no game %s%s", content.Excerpt(system.Text), content.Suggest(system.Text, gameIDs()))
		return nil, nil, file.Err()
	}
	return file, game, nil
}

func decodeAdventure(game engine.Game, file *content.File) (*adventure.Adventure, error) {
	rules, err := content.Builtin(game)
	if err != nil {
		return nil, err
	}
	return adventure.Decode(rules, file)
}

func readAdventure(path string) (engine.Game, *adventure.Adventure, error) {
	file, game, err := openPack(path)
	if err != nil {
		return nil, nil, err
	}
	a, err := decodeAdventure(game, file)
	return game, a, err
}

// gamesWithAdventures is every game, with the adventures that come with it and those in some files.
func gamesWithAdventures(paths []string) ([]engine.Rules, error) {
	own := map[engine.Game][]*adventure.Adventure{}
	for _, path := range paths {
		game, a, err := readAdventure(path)
		if err != nil {
			return nil, err
		}
		own[game] = append(own[game], a)
	}
	var all []engine.Rules
	for _, game := range games.All {
		rules, err := adventure.Builtin(game, own[game]...)
		if err != nil {
			return nil, err
		}
		all = append(all, rules)
	}
	return all, nil
}

func checkPack(path string) (summary string, err error) {
	file, game, err := openPack(path)
	if err != nil {
		return "", err
	}
	if !file.IsAdventure() {
		return "a pack for " + game.Info().Title, checkContent(file, game)
	}
	a, err := decodeAdventure(game, file)
	switch {
	case err != nil:
		return "", err
	case a.Kind == adventure.KindOracle:
		return engine.Count(len(a.Tables), "table"), nil
	}
	return engine.Count(len(a.Scenes), "scene"), nil
}

// checkContent lays a pack over the built-in ones, whose names it may use.
func checkContent(file *content.File, game engine.Game) error {
	own := game.NewPack()
	if file.Decode(file.DecodeSome(file.Root, &content.Header{}), own); file.Err() != nil {
		return file.Err()
	}
	names, err := fs.Glob(packs.Files, game.Info().ID+"/*.yaml")
	if err != nil {
		return err
	}
	var contents []any
	for _, name := range names {
		data, unread := fs.ReadFile(packs.Files, name)
		pack, unsound := content.ReadPack(game, name, data)
		if err := errors.Join(unread, unsound); err != nil {
			return err
		}
		contents = append(contents, pack.Content)
	}
	if _, err := game.Rules(append(contents, own)...); err != nil {
		file.Fault(lineNamedIn(err.Error(), file.Root), "%v", err)
	}
	return file.Err()
}

// lineNamedIn is the line of the entry that a game's complaint quotes first, or zero.
func lineNamedIn(complaint string, root *content.Node) int {
	line, earliest := 0, len(complaint)
	for _, list := range root.Entries {
		for _, entry := range list.Value.Items {
			if name := entry.Get("name"); name != nil {
				if at := strings.Index(complaint, fmt.Sprintf("%q", name.Text)); at >= 0 && at <= earliest {
					line, earliest = entry.Line, at
				}
			}
		}
	}
	return line
}
