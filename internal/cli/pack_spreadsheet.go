package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/spreadsheet"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const kindUsage = "the `LIST`: monsters or, in suits, spells, miracles or items"

func packImportCommand() *cobra.Command {
	var system, kind string
	var otherPacks []string
	var request spreadsheet.Request
	cmd := &cobra.Command{
		Use:   "import --system GAME FILE",
		Short: "Turn a spreadsheet into a pack",
		Long: "Reads CSV, TSV or xlsx, or standard input if FILE is -, and prints a pack. If anything is wrong, it prints\n" +
			"every fault with its row instead, and exits with 1. A row with the name of a built-in entry, or of one in\n" +
			"a --pack, keeps whatever the sheet has no column for. Monsters have these columns:\n\n" +
			"  suits     name, toughness, hits, and if you like undead, trump, notes, text\n" +
			"  showdown  name, hand, health, and if you like class, notes, text\n\n" +
			"Only the GM sees the notes. Players see the text.",
		Example: "  deckhand pack import --system suits bestiary.xlsx > bestiary.yaml",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one spreadsheet")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			request.Game, err = gameOfSystem(system)
			if err != nil {
				return err
			}
			request.List, err = spreadsheet.Find(request.Game, kind)
			if err != nil {
				return err
			}
			if request.Encoding != "" {
				if _, err := yamlfile.FindEncoding(request.Encoding); err != nil {
					return err
				}
			}
			request.Header.Name = cmp.Or(request.Header.Name, "Imported "+request.List.Kind)
			request.Beside, err = contentsOf(request.Game, otherPacks)
			if err != nil {
				return reportFileError(cmd, err)
			}
			data, err := readSpreadsheet(cmd.InOrStdin(), args[0])
			if err != nil {
				return reportFileError(cmd, err)
			}
			result, err := spreadsheet.Import(request, args[0], data)
			for _, skipped := range result.Layout.Skipped {
				result.Notices = append(result.Notices, args[0]+": "+skipped)
			}
			if validRows := result.Layout.ValidRows; validRows > 0 {
				advice := "To import the other " + text.Count(validRows, "row") + ", add --skip-faulty."
				err = fmt.Errorf("%w\n%s", err, advice)
			}
			return printConverted(cmd, result, err)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&system, "system", "", "the `GAME`: suits or showdown")
	flags.StringVar(&kind, "kind", "monsters", kindUsage)
	flags.StringVar(&request.Sheet, "sheet", "", "read the sheet of this `NAME` in a workbook")
	flags.StringVar(&request.Encoding, "encoding", "",
		"read text in the encoding of this `NAME`, such as windows-1251, and do not look for it")
	flags.BoolVar(&request.SkipFaulty, "skip-faulty", false,
		"import the sound rows, and name the others on standard error")
	flags.StringVar(&request.Header.Name, "name", "", "the pack's `NAME`")
	flags.StringVar(&request.Header.Author, "author", "", "the `NAME` of the pack's author")
	flags.StringVar(&request.Header.Licence, "licence", "", "the pack's `LICENCE`")
	flags.StringArrayVar(&otherPacks, "pack", nil,
		"let rows name the classes and change the entries of the pack in `FILE`; may be repeated")
	return cmd
}

// readSpreadsheet reads no more of a file than it takes to see that it is too large.
func readSpreadsheet(in io.Reader, path string) ([]byte, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, spreadsheet.MaxBytes+1))
}

// contentsOf reads some packs, and checks that they are valid together.
func contentsOf(game schema.Game, paths []string) ([]any, error) {
	files, err := openPacks(game, paths)
	if err == nil {
		_, err = pack.Rules(game, files...)
	}
	if err != nil {
		return nil, err
	}
	contents := make([]any, len(files))
	for i, file := range files {
		contents[i] = pack.Decode(file, game).Content
	}
	return contents, nil
}

func printConverted(cmd *cobra.Command, result spreadsheet.Result, err error) error {
	for _, notice := range result.Notices {
		fmt.Fprintln(cmd.ErrOrStderr(), notice)
	}
	if err != nil {
		return reportFileError(cmd, err)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), result.Text)
	return err
}

func packExportCommand() *cobra.Command {
	var system, kind string
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Print one list of a pack as CSV",
		Long: "Prints a list from the pack in FILE, or the built-in list of the game named with --system.\n" +
			"Text that a spreadsheet would run as a formula gets an apostrophe in front, which import takes off again.",
		Example: "  deckhand pack export mine.yaml > monsters.csv\n" +
			"  deckhand pack export --system suits --kind spells > spells.csv",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && system == "" {
				return errors.New("name a pack, or a game with --system for its built-in content")
			}
			game, contents, err := contentsToExport(system, args)
			if err != nil {
				return reportFileError(cmd, err)
			}
			list, err := spreadsheet.Find(game, kind)
			if err != nil {
				return err
			}
			result, err := spreadsheet.Export(list, contents...)
			return printConverted(cmd, result, err)
		},
	}
	cmd.Flags().StringVar(&system, "system", "", "with no file, export the built-in content of this `GAME`")
	cmd.Flags().StringVar(&kind, "kind", "monsters", kindUsage)
	return cmd
}

// contentsToExport does not check a pack against the game's rules, since it may use names from packs that are not here.
func contentsToExport(system string, paths []string) (schema.Game, []any, error) {
	if len(paths) == 0 {
		game, err := gameOfSystem(system)
		if err != nil {
			return nil, nil, err
		}
		contents, err := pack.BuiltinContents(game)
		return game, contents, err
	}
	file, game, err := openPack(paths[0])
	if err != nil {
		return nil, nil, err
	}
	if file.IsAdventure() {
		return nil, nil, fmt.Errorf("%s is an adventure, not a pack", paths[0])
	}
	pack := pack.Decode(file, game)
	return game, []any{pack.Content}, file.Err()
}
