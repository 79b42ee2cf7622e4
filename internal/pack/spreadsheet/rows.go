package spreadsheet

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// readTable gives the entries of the rows whose cells are valid.
func (im *importer) readTable() (entries []entry) {
	t := im.table
	if t.broken != nil {
		im.faults = append(im.faults, *t.broken)
	}
	if len(t.rows) == 0 {
		return nil
	}
	if t.matched || im.interactive && !t.complete {
		im.checkMatched()
		im.noticeUnmatched()
	} else {
		im.checkHeader()
	}
	if t.known == 0 {
		return nil
	}
	if t.textSize() > yamlfile.MaxBytes*3/2 {
		im.fault(0, "the rows hold more text than a pack’s limit of %d MB: split the file", yamlfile.MaxBytes>>20)
		return nil
	}
	im.brackets = map[string][]bracket{}
	firstRows := map[string]int{}
	sums := make([]int, len(im.list.Columns))
	for _, r := range t.body {
		if im.skips(r) {
			continue
		}
		if im.isTotal(r, sums) {
			im.notice("row %d adds up the rows above it, and is left out", r.number)
			continue
		}
		before := len(im.faults)
		values := im.readRow(r)
		for i := range sums {
			n, _ := strconv.Atoi(cellAt(r.cells, t.places[i])) // a number that is out of range is still part of a total
			if whole, read := values[i].(int); read {
				n = whole
			}
			sums[i] += n
		}
		old := im.claimName(r.number, values, firstRows)
		if len(im.faults) == before && t.complete {
			entries = append(entries, entry{r.number, overlay(old, im.list.Columns, t.places, values)})
		}
	}
	im.noticeBrackets()
	if len(entries)+len(im.faults) == 0 {
		im.fault(t.header.number, "there are no %s below these headings: give each a row", im.list.Kind)
	}
	return entries
}

// textSize counts the bytes of the cells that would be read. Accents make it somewhat more than a pack of them has.
func (t table) textSize() (size int) {
	for _, r := range t.body {
		for _, place := range t.places {
			cell := cellAt(r.cells, place)
			size += yamlfile.DecomposedSize(cell[:min(len(cell), maxProse)])
		}
	}
	return size
}

// claimName gives the entry that a row changes, if any, and refuses a name that an earlier row has.
func (im *importer) claimName(number int, values []any, firstRows map[string]int) object {
	name, named := values[0].(string)
	if !named || len(name) > maxWord {
		return nil
	}
	old := im.existing.find(name)
	stored := name
	if old != nil {
		// A row that only matches an entry does not change how its name is spelt.
		stored = im.existing.nameOf(old)
	}
	values[0] = stored
	// Two entries that a pack already tells apart may each have a row.
	keys := []string{"game:" + im.existing.identity(stored)}
	if old == nil {
		keys = append(keys, "new:"+names.Key(name))
	}
	for _, key := range keys {
		if first, taken := firstRows[key]; taken {
			im.rowFault(number, "rows %d and %d have the same name, %s: rename one, or delete it",
				first, number, yamlfile.Excerpt(name))
			break
		}
		firstRows[key] = number
	}
	return old
}

// skips is whether a row is no entry: the headings over again, or a comment.
func (im *importer) skips(r row) bool {
	first := cellAt(r.cells, 0)
	commentMark := strings.HasPrefix(first, "# ") || first == "```"
	if commentMark && !slices.ContainsFunc(r.cells[1:], filled) {
		im.notice("row %d is a comment, and is left out", r.number)
		return true
	}
	hasHeadings := slices.ContainsFunc(im.table.header.cells, func(cell string) bool { return cell != "" })
	if im.table.known < 2 || !hasHeadings {
		return false
	}
	return !slices.ContainsFunc(im.table.places, func(place int) bool {
		return !strings.EqualFold(cellAt(r.cells, place), cellAt(im.table.header.cells, place))
	})
}

var totalWords = strings.Fields("total totals grandtotal sum summe gesamt totale totaal итого 合計")

// isTotal is whether a row is both called a total and has the sum of a column above it.
func (im *importer) isTotal(r row, sums []int) bool {
	if !slices.Contains(totalWords, fold(cellAt(r.cells, im.table.places[0]))) {
		return false
	}
	for i, c := range im.list.Columns {
		c.Min, c.Max = sums[i], sums[i]
		if value, _ := readCell(c, cellAt(r.cells, im.table.places[i])); value == sums[i] && sums[i] != 0 {
			return true
		}
	}
	return false
}

// readRow gives a value or nil for each of the list's columns.
func (im *importer) readRow(r row) []any {
	t := im.table
	values := make([]any, len(im.list.Columns))
	beyondHeadings := r.cells[min(len(t.header.cells), len(r.cells)):]
	if t.separator != 0 && slices.ContainsFunc(beyondHeadings, filled) {
		im.rowFault(r.number,
			"there are more cells than headings: put quotation marks round a cell that holds %q, or add a heading",
			string(t.separator))
		return values
	}
	for i, c := range im.list.Columns {
		if t.places[i] < 0 {
			continue
		}
		var err error
		values[i], err = im.readValue(r, c, t.places[i])
		if err != nil {
			im.rowFault(r.number, "%s %v", c.Heading, err)
		} else if values[i] == nil && c.Required {
			im.rowFault(r.number, "%s is missing: fill in column %s, or delete the row",
				c.Heading, columnLetter(t.places[i]))
		}
	}
	return values
}

// A bracket is a cell that had a remark after its number, such as 47 (5d8+25).
type bracket struct {
	row, value int
	text       string
}

func (im *importer) readValue(r row, c schema.Column, place int) (any, error) {
	if fault := r.detail(place).fault; fault != "" {
		return nil, errors.New(fault)
	}
	text := cellAt(r.cells, place)
	switch {
	case c.Type == schema.NumberColumn && len(text) <= maxWord && strings.ContainsAny(text, ")]）"):
		parts := bracketed.FindStringSubmatch(text)
		if parts == nil {
			break
		}
		value, err := readCell(c, parts[1])
		if whole, read := value.(int); read {
			im.brackets[c.Heading] = append(im.brackets[c.Heading], bracket{r.number, whole, text})
		}
		return value, err
	case c.Type != schema.NumberColumn && c.Type != schema.BoolColumn:
		shown, err := im.table.shown(r, place)
		if err != nil {
			return nil, err
		}
		text = shown
	}
	return readCell(c, text)
}

// noticeBrackets gives one notice for each column, since a published bestiary has a bracket in every row.
func (im *importer) noticeBrackets() {
	for _, c := range im.list.Columns {
		found := im.brackets[c.Heading]
		if len(found) == 0 {
			continue
		}
		first := found[0]
		if len(found) == 1 {
			im.notice("row %d: %s %s is read as %d, and the bracket is left out",
				first.row, c.Heading, yamlfile.Excerpt(first.text), first.value)
			continue
		}
		im.notice("row %d: %s %s is read as %d, and the bracket is left out, as it is in %s",
			first.row, c.Heading, yamlfile.Excerpt(first.text), first.value, text.Count(len(found)-1, "more row"))
	}
}
