package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func packCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pack",
		Short: "Work with packs and adventures",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(packNewCommand(), packCheckCommand(), packSchemaCommand(), packImportCommand(), packExportCommand())
	return cmd
}

func gameOfSystem(id string) (schema.Game, error) {
	if id == "" {
		return nil, fmt.Errorf("name the game with --system: the games are %s", text.List(gameIDs()))
	}
	game, found := games.Find(strings.ToLower(id))
	if !found {
		return nil, fmt.Errorf("there is no game %s%s", yamlfile.Excerpt(id), yamlfile.Suggest(id, gameIDs()))
	}
	return game, nil
}

// reportFileError prints what is wrong with a file. That is no mistake in the command line, so it omits the --help.
func reportFileError(cmd *cobra.Command, err error) error {
	fmt.Fprintln(cmd.ErrOrStderr(), err)
	return exitStatus(exitFailed)
}

const starterHeader = `# A pack for %s. Change what you like, and delete what you do not need.
# An entry with the name of a built-in one replaces it.
#   deckhand pack check FILE   finds mistakes
#   deckhand --packs FOLDER    plays with every pack in a folder
system: %s
name: My pack
author: "" # your name
licence: "" # what others may do with it, such as CC-BY-4.0
about: A class and a few things to meet.

`

func packNewCommand() *cobra.Command {
	var system string
	cmd := &cobra.Command{
		Use:     "new [FILE]",
		Short:   "Write a starter pack to edit",
		Long:    "Writes a small pack with comments to FILE, which must not exist, or else to standard output.",
		Example: "  deckhand pack new --system showdown mine.yaml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := gameOfSystem(system)
			if err != nil {
				return err
			}
			text := fmt.Sprintf(starterHeader, game.Info().Title, game.Info().ID) + game.Starter()
			write := func(w io.Writer) error {
				_, err := io.WriteString(w, text)
				return err
			}
			if len(args) == 0 {
				return write(cmd.OutOrStdout())
			}
			if err := writeNew(args[0], func(file *os.File) error { return write(file) }); err != nil {
				return reportFileError(cmd, err)
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Edit it, then run: deckhand pack check %[1]s\n", args[0])
			return nil
		},
	}
	cmd.Flags().StringVar(&system, "system", gameIDs()[0], "the `GAME` that the pack is for")
	return cmd
}

func packSchemaCommand() *cobra.Command {
	var system string
	cmd := &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of a pack, for editors",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			chosen := games.All
			if system != "" {
				game, err := gameOfSystem(system)
				if err != nil {
					return err
				}
				chosen = []schema.Game{game}
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(pack.Schema(chosen...))
		},
	}
	cmd.Flags().StringVar(&system, "system", "", "describe only the packs of this `GAME`")
	return cmd
}

func packCheckCommand() *cobra.Command {
	var otherPacks []string
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Find the mistakes in packs and adventures",
		Long: "Checks each file by itself, on top of the built-in content and any --pack, and prints every fault with its line.\n" +
			"In an adventure that includes dead ends, unreachable scenes and unknown names. Exits with 0 if all are sound, and otherwise 1.",
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("name at least one file")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, paths []string) (status error) {
			for _, path := range paths {
				if summary, err := checkPack(path, otherPacks); err != nil {
					status = reportFileError(cmd, err)
				} else {
					fmt.Fprintf(cmd.OutOrStdout(), "%s: ok, %s\n", path, summary)
				}
			}
			return status
		},
	}
	cmd.Flags().StringArrayVar(&otherPacks, "pack", nil, packUsage)
	return cmd
}

func checkPack(path string, otherPacks []string) (summary string, err error) {
	file, game, err := openPack(path)
	if err != nil {
		return "", err
	}
	if !file.IsAdventure() {
		files, err := openPacks(game, otherPacks)
		if err == nil {
			_, err = pack.Rules(game, append(files, file)...)
		}
		return "a pack for " + game.Info().Title, err
	}
	a, err := decodeAdventure(game, file, otherPacks)
	switch {
	case err != nil:
		return "", err
	case a.Kind == adventure.KindOracle:
		return text.Count(len(a.Tables), "table"), nil
	}
	return text.Count(len(a.Scenes), "scene"), nil
}

// An adventureToRun is an adventure with the rules that it was checked against.
type adventureToRun struct {
	*adventure.Adventure
	rules engine.Rules
}

func decodeAdventure(game schema.Game, file *yamlfile.File, packs []string) (adventureToRun, error) {
	rules, err := rulesWith(game, packs, file)
	if err != nil {
		return adventureToRun{}, err
	}
	a, err := adventure.Decode(rules, file)
	return adventureToRun{a, rules}, err
}

func readAdventure(path string, packs []string) (adventureToRun, error) {
	file, game, err := openPack(path)
	if err != nil {
		return adventureToRun{}, err
	}
	return decodeAdventure(game, file, packs)
}
