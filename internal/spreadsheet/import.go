// Package spreadsheet turns CSV, TSV and xlsx files into packs, and a pack's lists into CSV.
package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

const maxFaults = 100

// Request says what to make of a file.
type Request struct {
	Game engine.Game
	List column.List
	// Header goes at the top of the pack, with the game's ID as its System.
	Header content.Header
	// Sheet picks one from a workbook.
	Sheet string
	// Beside is the Content of packs whose names the rows may use, besides the built-in ones.
	Beside []any
	// Matching is set when a person sees the Layout, and can choose a sheet and match columns there.
	Matching *Matching
}

// Result is a file that was made, with a line on each thing that was left out of it.
type Result struct {
	Text    string
	Notices []string
	// Content is an imported pack's. Layout is set for a request with a Matching, even if it fails.
	Content any
	Layout  Layout
}

// Find is a game's list of one kind.
func Find(game engine.Game, kind string) (column.List, error) {
	var kinds []string
	if lister, ok := game.(column.Lister); ok {
		for _, list := range lister.Lists() {
			if kinds = append(kinds, list.Kind); strings.EqualFold(list.Kind, kind) {
				return list, nil
			}
		}
	}
	return column.List{}, fmt.Errorf("%s has no list of %s%s", game.Info().Title, content.Excerpt(kind), content.Suggest(kind, kinds))
}

// fault is one thing wrong at a row.
type fault struct {
	row   int
	cause string
}

// entry is a row that has been read, with a value or nil for each of the list's columns.
type entry struct {
	row    int
	values []any
}

type importer struct {
	file  string
	list  column.List
	table table
	// watched is set when a person can match the columns.
	watched bool
	faults  []fault
	notices []string
}

func (im *importer) fault(row int, format string, args ...any) {
	im.faults = append(im.faults, fault{row, fmt.Sprintf(format, args...)})
}

func (im *importer) notice(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if im.file != "" {
		text = im.file + ": " + text
	}
	im.notices = append(im.notices, text)
}

// Import makes a pack that the game accepts, or else fails with content.Faults. The name is for messages.
func Import(request Request, name string, data []byte) (result Result, err error) {
	im := &importer{file: name, list: request.List, watched: request.Matching != nil}
	grids, err := readGrids(data, request.Sheet)
	if err == nil {
		im.table, err = findTable(grids, request.List, im.watched)
	}
	if err != nil {
		return result, content.Faults{{File: name, Cause: err.Error()}}
	}
	if im.watched {
		im.apply(request.Matching)
		result.Layout = im.layout(grids)
	} else if im.table.sheet != "" && len(grids) > 1 {
		im.notice("only the sheet %s is read: choose another with --sheet", content.Excerpt(im.table.sheet))
	}
	beside, err := content.BuiltinContents(request.Game)
	if err != nil {
		return result, err
	}
	entries := im.readTable()
	im.checkRules(request.Game, append(beside, request.Beside...), entries)
	if len(im.faults) > 0 {
		return result, im.err()
	}
	request.Header.System = request.Game.Info().ID
	text := writePack(request.Header, im.list, entries)
	if _, err := content.Read("as a pack", []byte(text)); err != nil {
		return result, content.Faults{{File: name, Cause: err.Error() + ": split the file"}}
	}
	result.Text, result.Notices = text, im.notices
	result.Content, err = decode(request.Game, im.list, entries)
	return result, err
}

func (im *importer) err() error {
	slices.SortStableFunc(im.faults, func(a, b fault) int { return a.row - b.row })
	var faults content.Faults
	for _, f := range im.faults[:min(len(im.faults), maxFaults)] {
		if f.row > 0 {
			f.cause = fmt.Sprintf("row %d: %s", f.row, f.cause)
		}
		faults = append(faults, content.Fault{File: im.file, Cause: f.cause})
	}
	if len(im.faults) > maxFaults {
		faults = append(faults, content.Fault{File: im.file, Cause: fmt.Sprintf("stopped after %d faults", maxFaults)})
	}
	return faults
}

// readTable gives the rows whose cells are sound.
func (im *importer) readTable() (entries []entry) {
	t := im.table
	if t.broken != nil {
		im.faults = append(im.faults, *t.broken)
	}
	if len(t.rows) == 0 {
		return nil
	}
	if t.matched || im.watched && !t.complete {
		im.checkMatched()
		im.noticeUnmatched()
	} else {
		im.checkHeader()
	}
	if t.known == 0 {
		return nil
	}
	firstRows := map[string]int{}
	for _, r := range t.body {
		if im.skips(r) {
			continue
		}
		if im.totals(r, entries) {
			im.notice("row %d adds up the rows above it, and is left out", r.number)
			continue
		}
		before := len(im.faults)
		e := im.readRow(r)
		if name, named := e.values[0].(string); named {
			identity := im.list.Identity(strings.Join(strings.Fields(name), " "))
			if first, taken := firstRows[identity]; taken {
				im.fault(r.number, "rows %d and %d have the same name, %s: rename one, or delete it", first, r.number, content.Excerpt(name))
			} else {
				firstRows[identity] = r.number
			}
		}
		if len(im.faults) == before && t.complete {
			entries = append(entries, e)
		}
	}
	if len(entries)+len(im.faults) == 0 {
		im.fault(t.header.number, "there are no %s below these headings: give each a row", im.list.Kind)
	}
	return entries
}

// skips is whether a row is no entry: the headings over again, or a comment.
func (im *importer) skips(r row) bool {
	if first := at(r.cells, 0); (strings.HasPrefix(first, "# ") || first == "```") && !slices.ContainsFunc(r.cells[1:], filled) {
		im.notice("row %d is a comment, and is left out", r.number)
		return true
	}
	return im.table.known > 1 && !slices.ContainsFunc(im.table.places, func(place int) bool {
		return !strings.EqualFold(at(r.cells, place), at(im.table.header.cells, place))
	})
}

var totalWords = strings.Fields("total totals grandtotal sum summe gesamt totale totaal итого 合計")

// totals is whether a row is both called a total and has the sum of a column above it.
func (im *importer) totals(r row, above []entry) bool {
	if !slices.Contains(totalWords, plain(at(r.cells, im.table.places[0]))) {
		return false
	}
	for i, c := range im.list.Columns {
		sum := 0
		for _, e := range above {
			n, _ := e.values[i].(int)
			sum += n
		}
		c.Min, c.Max = sum, sum
		if value, _ := readCell(c, at(r.values, im.table.places[i])); value == sum && sum != 0 {
			return true
		}
	}
	return false
}

func (im *importer) readRow(r row) entry {
	e, t := entry{r.number, make([]any, len(im.list.Columns))}, im.table
	if width := len(t.header.cells); t.separator != 0 && len(r.cells) > width && slices.ContainsFunc(r.cells[width:], filled) {
		im.fault(r.number, "there are more cells than headings: put quotation marks round a cell that holds %q, or add a heading", string(t.separator))
		return e
	}
	for i, c := range im.list.Columns {
		text := at(r.cells, t.places[i])
		if c.Type == column.Whole || c.Type == column.Switch {
			text = cmp.Or(at(r.values, t.places[i]), text)
		}
		var err error
		if e.values[i], err = readCell(c, text); err != nil {
			im.fault(r.number, "%s %v", c.Heading, err)
		} else if e.values[i] == nil && c.Required && t.places[i] >= 0 {
			im.fault(r.number, "%s is missing: fill in column %s, or delete the row", c.Heading, letter(t.places[i]))
		}
	}
	return e
}

// checkRules asks the game about the entries, and halves them until each complaint has its row.
func (im *importer) checkRules(game engine.Game, beside []any, entries []entry) {
	if len(entries) == 0 || len(im.faults) > maxFaults {
		return
	}
	pack, err := decode(game, im.list, entries)
	if err == nil {
		_, err = game.Rules(append(slices.Clip(beside), pack)...)
	}
	switch before, half := len(im.faults), len(entries)/2; {
	case err == nil:
	case half == 0:
		im.fault(entries[0].row, "%s", complaint(err, entries[0]))
	default:
		im.checkRules(game, beside, entries[:half])
		if im.checkRules(game, beside, entries[half:]); len(im.faults) == before {
			im.fault(entries[half].row, "here or nearby, %v", err)
		}
	}
}

// complaint cuts short the name that a game quotes, which may be the very thing that is too long.
func complaint(err error, e entry) string {
	name, _ := e.values[0].(string)
	return strings.Replace(err.Error(), fmt.Sprintf("%q", name), content.Excerpt(name), 1)
}
