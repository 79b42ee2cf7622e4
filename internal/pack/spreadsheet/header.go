package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxTitleRows is how far down the headings are looked for.
const maxTitleRows = 50

// maxHeading is the length in bytes of the longest cell that may be one.
const maxHeading = 120

// table is a grid whose headings have been found.
type table struct {
	grid
	header row
	body   []row
	// places gives the index in a row of each of the list's columns, or -1. known counts those that were found.
	places []int
	known  int
	// complete is whether every required column is there.
	complete bool
	// matched is set when a person gave the places.
	matched bool
}

// fold drops the letter case, width, spaces and punctuation of a heading or a word.
func fold(text string) string {
	if len(text) > maxHeading {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r -= '！' - '!'
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// secret marks a heading such as "Text (GM only)", which must not pass for what players see.
var secret = regexp.MustCompile(`(?i)\b(gm|dm|gms|dms|game ?master|referee|secrets?|private|hidden|spoilers?)\b`)

// withoutBrackets drops whatever is between a heading's first bracket and its last.
func withoutBrackets(heading string) string {
	start := strings.IndexAny(heading, "([")
	end := strings.LastIndexAny(heading, ")]")
	if start < 0 || end < start {
		return heading
	}
	return heading[:start] + heading[end:]
}

// spellings gives the column that each heading means, by its folded form.
func spellings(columns []schema.Column) map[string]int {
	known := map[string]int{}
	for i, c := range columns {
		for _, other := range c.Also {
			known[fold(other)] = i
		}
	}
	for i, c := range columns {
		known[fold(c.Heading)] = i
	}
	return known
}

// match finds the columns among a row's cells. A plain "Notes" wins over "Description" or "Notes (old)".
func match(g grid, i int, columns []schema.Column, known map[string]int) table {
	t := table{grid: g, header: g.rows[i], body: g.rows[i+1:], complete: true}
	t.places = slices.Repeat([]int{-1}, len(columns))
	exact := make([]bool, len(columns))
	for place, cell := range t.header.cells {
		if cell == "" || len(cell) > maxHeading {
			continue
		}
		heading := fold(cell)
		n, found := known[heading]
		if !found && strings.ContainsAny(cell, "([") {
			loose := fold(withoutBrackets(cell))
			if loose == "text" && secret.MatchString(cell) {
				loose = "notes"
			}
			n, found = known[loose]
		}
		if !found {
			continue
		}
		isExact := heading == columns[n].Heading
		if t.places[n] < 0 || (isExact && !exact[n]) {
			t.places[n], exact[n] = place, isExact
		}
	}
	for n, c := range columns {
		if t.places[n] >= 0 {
			t.known++
		} else if c.Required {
			t.complete = false
		}
	}
	return t
}

// findHeader is the first row that names the most columns. If none does, it is the widest, for the message to quote.
func findHeader(g grid, columns []schema.Column) (best table) {
	best.grid = g
	known := spellings(columns)
	for i := range g.rows[:min(len(g.rows), maxTitleRows)] {
		if t := match(g, i, columns, known); t.beats(best) {
			best = t
		}
		if best.complete && best.known > 1 {
			break
		}
	}
	return best
}

func (t table) beats(other table) bool {
	return t.known > other.known || other.known == 0 && len(t.header.cells) > len(other.header.cells)
}

// findTable picks the separator or the sheet that fits the list best. If several sheets fit, it refuses to choose,
// unless a person is there to see which was taken.
func findTable(grids []grid, list schema.Spreadsheet, interactive bool) (table, error) {
	var best table
	var fittingSheets []string
	for i, g := range grids {
		t := findHeader(g, list.Columns)
		if i == 0 {
			best = t
		}
		fits := t.complete && t.known > 1
		namedForList := strings.EqualFold(trim(g.sheet), list.Kind)
		if namedForList && t.complete && len(grids) > 1 {
			return t, nil
		}
		if g.sheet != "" && fits {
			fittingSheets = append(fittingSheets, yamlfile.Excerpt(g.sheet))
		}
		firstToFit := fits && !best.complete
		losesNothing := t.complete || !best.complete || best.known == 1
		if firstToFit || (t.beats(best) && losesNothing) {
			best = t
		}
	}
	switch {
	case len(fittingSheets) > 1 && !interactive:
		return best, fmt.Errorf("the sheets %s all look like %s: choose one with --sheet",
			text.List(fittingSheets), list.Kind)
	case len(best.rows) == 0 && best.broken == nil && best.sheet != "":
		return best, fmt.Errorf("the sheet %s is empty", yamlfile.Excerpt(best.sheet))
	case len(best.rows) == 0 && best.broken == nil:
		return best, errors.New("the file is empty")
	}
	return best, nil
}

// columnLetter is what a spreadsheet calls a column: A, B and so on.
func columnLetter(place int) string {
	name, _ := excelize.ColumnNumberToName(place + 1) // rows are cut to maxColumns
	return name
}

// checkHeader refuses headings that are missing, repeated or misspelt, and names the columns that are left out.
func (im *importer) checkHeader() {
	t, number := im.table, im.table.header.number
	var found, spare, wanted []string
	for _, c := range im.list.Columns {
		wanted = append(wanted, c.Heading)
	}
	for place := range maxColumns {
		heading := cellAt(t.header.cells, place)
		if heading != "" {
			found = append(found, yamlfile.Excerpt(heading))
		}
		switch twin := slices.Index(wanted, fold(heading)); {
		case slices.Contains(t.places, place):
		case twin >= 0:
			im.fault(number, "columns %s and %s are both headed %q: delete or rename one",
				columnLetter(t.places[twin]), columnLetter(place), wanted[twin])
		case heading != "":
			spare = append(spare, heading)
			im.notice("the column %s is left out: the columns of %s are %s",
				yamlfile.Excerpt(heading), im.list.Kind, text.List(wanted))
		case slices.ContainsFunc(t.body, func(r row) bool { return cellAt(r.cells, place) != "" }):
			im.notice("column %s has no heading, and is left out", columnLetter(place))
		}
	}
	for i, c := range im.list.Columns {
		if t.places[i] >= 0 {
			continue
		}
		typo := slices.IndexFunc(spare, func(heading string) bool {
			return len(c.Heading) > 3 && yamlfile.Misspells(fold(heading), c.Heading)
		})
		switch {
		case c.Required && typo >= 0:
			im.fault(number, "there is no %s column among %s: did you mean %q for %s?",
				c.Heading, text.List(found), c.Heading, yamlfile.Excerpt(spare[typo]))
		case c.Required:
			im.fault(number, "there is no %s column: the columns found are %s. Add one headed %q",
				c.Heading, text.List(found), c.Heading)
		case typo >= 0:
			im.fault(number, "unknown column %s: did you mean %q? If not, give it a heading less like that",
				yamlfile.Excerpt(spare[typo]), c.Heading)
		}
	}
}
