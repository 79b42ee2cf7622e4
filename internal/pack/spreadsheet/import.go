// Package spreadsheet turns CSV, TSV and xlsx files into packs, and a pack's lists into CSV (export.go).
//
// An import (import.go) goes through these steps:
//   - grid.go, csv.go and xlsx*.go read the file into rows of cells.
//   - header.go finds the columns by their headings, or matching.go takes them from a person.
//   - rows.go and cell.go read the values, and merge.go lays each row over any entry of its name.
//   - validate.go asks the game about the entries.
package spreadsheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

const maxFaults, maxNotices = 100, 2 * maxColumns

// Request says what to make of a file.
type Request struct {
	Game schema.Game
	List schema.Spreadsheet
	// Header goes at the top of the pack, with the game's ID as its System.
	Header pack.Header
	// Sheet picks one from a workbook.
	Sheet string
	Choices
	// Beside is the Content of packs whose names the rows may use and whose entries they may change, besides the
	// built-in ones.
	Beside []any
	// Matching is set when a person sees the Layout, and can choose a sheet and match columns there. Its Choices are
	// the ones used.
	Matching *Matching
}

// Result is a file that was made, with a line on each thing that was left out of it.
type Result struct {
	Text    string
	Notices []string
	// Content is an imported pack's. Layout is set even if the import fails.
	Content any
	Layout  Layout
}

// Find is a game's list of one kind.
func Find(game schema.Game, kind string) (schema.Spreadsheet, error) {
	var kinds []string
	for _, list := range game.Spreadsheets() {
		if strings.EqualFold(list.Kind, kind) {
			return list, nil
		}
		kinds = append(kinds, list.Kind)
	}
	return schema.Spreadsheet{}, fmt.Errorf("%s has no list of %s%s",
		game.Info().Title, yamlfile.Excerpt(kind), yamlfile.Suggest(kind, kinds))
}

// fault is one thing wrong at a row, or at row 0 with the whole file.
type fault struct {
	row   int
	cause string
	// skippable is whether the rest of the file is valid without the row.
	skippable bool
}

func (f fault) String() string {
	if f.row == 0 {
		return f.cause
	}
	return fmt.Sprintf("row %d: %s", f.row, f.cause)
}

// entry is a row that has been read, and laid over any entry of its name.
type entry struct {
	row    int
	object object
}

type importer struct {
	file string
	game engine.Game
	list schema.Spreadsheet
	// beside is the Content of the other packs, the built-in ones first.
	beside   []any
	existing existing
	table    table
	// interactive is set when a person can match the columns.
	interactive bool
	faults      []fault
	notices     []string
	// brackets has the rows whose number came with a bracket, by heading.
	brackets map[string][]bracket
}

func (im *importer) fault(row int, format string, args ...any) {
	im.faults = append(im.faults, fault{row: row, cause: fmt.Sprintf(format, args...)})
}

func (im *importer) rowFault(row int, format string, args ...any) {
	im.faults = append(im.faults, fault{row, fmt.Sprintf(format, args...), true})
}

func (im *importer) notice(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if im.file != "" {
		text = im.file + ": " + text
	}
	switch {
	case len(im.notices) < maxNotices:
		im.notices = append(im.notices, text)
	case len(im.notices) == maxNotices:
		im.notices = append(im.notices, fmt.Sprintf("stopped after %d notices", maxNotices))
	}
}

// Import makes a pack that the game accepts, or else fails with yamlfile.Faults. The name is for messages.
func Import(request Request, name string, data []byte) (result Result, err error) {
	im := &importer{file: name, game: request.Game, list: request.List, interactive: request.Matching != nil}
	if im.interactive {
		request.Choices = request.Matching.Choices
	}
	src, err := readSource(data, request.Sheet, request.Encoding)
	result.Layout.describe(src, err != nil || request.Encoding != "")
	if err == nil {
		im.table, err = findTable(src.grids, request.List, im.interactive)
		im.noticeSource(src, request)
	}
	// These notices are given even if the import fails, since a wrong guess may be the cause.
	result.Notices = slices.Clone(im.notices)
	if err != nil {
		return result, yamlfile.Faults{{File: name, Cause: err.Error()}}
	}
	if im.interactive {
		im.applyMatching(request.Matching)
		im.preview(&result.Layout)
	}
	builtin, err := pack.BuiltinContents(request.Game)
	if err != nil {
		return result, err
	}
	im.beside = slices.Concat(builtin, request.Beside)
	im.existing, err = indexEntries(im.list, im.beside)
	if err != nil {
		return result, err
	}
	entries := im.checkRules(im.readTable())
	slices.SortStableFunc(im.faults, func(a, b fault) int { return a.row - b.row })
	if len(entries) == 0 || slices.ContainsFunc(im.faults, func(f fault) bool { return !f.skippable }) {
		return result, im.err()
	}
	if len(im.faults) > 0 && !request.SkipFaulty {
		result.Layout.ValidRows = len(entries)
		return result, im.err()
	}
	pack := pack.Pack{Header: request.Header}
	pack.System = request.Game.Info().ID
	pack.Content, err = decode(im.game, im.list.Kind, entries)
	if err != nil {
		return result, err
	}
	text := pack.YAML()
	if _, err := yamlfile.Read("as a pack", []byte(text)); err != nil {
		return result, yamlfile.Faults{{File: name, Cause: err.Error() + ": split the file"}}
	}
	result.Text = text
	result.Content = pack.Content
	result.Notices = im.notices
	result.Layout.Skipped = im.skipped()
	return result, nil
}

// noticeSource says which encoding and sheet were guessed. An interactive import has menus for both, so it names no
// flag.
func (im *importer) noticeSource(src source, request Request) {
	if request.Encoding == "" && src.encoding.Name != "" && !src.encoding.Unicode() {
		if im.interactive {
			im.notice("the file is not Unicode, and was read as %s", src.encoding)
		} else {
			im.notice("the file is not Unicode, and was read as %s: if any letters are wrong, choose another with --encoding",
				src.encoding)
		}
	}
	if request.Sheet != "" || len(src.sheets) < 2 {
		return
	}
	var others []string
	for _, name := range src.sheets {
		if name != im.table.sheet {
			others = append(others, yamlfile.Excerpt(name))
		}
	}
	if im.interactive {
		im.notice("only the sheet %s is read, not %s", yamlfile.Excerpt(im.table.sheet), text.List(others))
	} else {
		im.notice("only the sheet %s is read, not %s: choose another with --sheet",
			yamlfile.Excerpt(im.table.sheet), text.List(others))
	}
}

func (im *importer) err() error {
	var faults yamlfile.Faults
	for i, f := range im.faults {
		// A fault that refuses the whole file is never among those cut.
		if i < maxFaults || !f.skippable && len(faults) < 2*maxFaults {
			faults = append(faults, yamlfile.Fault{File: im.file, Cause: f.String()})
		}
	}
	if len(faults) < len(im.faults) {
		faults = append(faults, yamlfile.Fault{File: im.file, Cause: fmt.Sprintf("stopped after %d faults", maxFaults)})
	}
	return faults
}

// skipped names each faulty row once, with its first fault.
func (im *importer) skipped() (lines []string) {
	nameOf := map[int]string{}
	for _, r := range im.table.body {
		nameOf[r.number] = cellAt(r.cells, im.table.places[0])
	}
	for i, f := range im.faults {
		switch {
		case i > 0 && im.faults[i-1].row == f.row:
		case nameOf[f.row] == "":
			lines = append(lines, fmt.Sprintf("row %d is left out: %s", f.row, f.cause))
		default:
			name := yamlfile.Excerpt(nameOf[f.row])
			lines = append(lines, fmt.Sprintf("row %d, %s, is left out: %s", f.row, name, f.cause))
		}
	}
	return lines
}
