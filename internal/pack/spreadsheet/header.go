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
	// places gives the cell of each of the list's columns, or -1.
	places []int
	known  int
	// complete is whether every required column is there.
	complete bool
	// matched is set when a person gave the places.
	matched bool
}

// plain is a heading or a word without its letter case, width, spaces and punctuation.
func plain(text string) string {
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

// withoutAside drops whatever is between a heading's first bracket and its last.
func withoutAside(heading string) string {
	start, end := strings.IndexAny(heading, "(["), strings.LastIndexAny(heading, ")]")
	if start < 0 || end < start {
		return heading
	}
	return heading[:start] + heading[end:]
}

// spellings gives the column that each heading means, in its plain form.
func spellings(columns []schema.Column) map[string]int {
	known := map[string]int{}
	for i, c := range columns {
		for _, other := range c.Also {
			known[plain(other)] = i
		}
	}
	for i, c := range columns {
		known[plain(c.Heading)] = i
	}
	return known
}

// match finds the columns among a row's cells. A plain "Notes" wins over "Description" or "Notes (old)".
func match(g grid, i int, columns []schema.Column, known map[string]int) table {
	t := table{grid: g, header: g.rows[i], body: g.rows[i+1:], complete: true, places: slices.Repeat([]int{-1}, len(columns))}
	exact := make([]bool, len(columns))
	for place, cell := range t.header.cells {
		if cell == "" || len(cell) > maxHeading {
			continue
		}
		heading := plain(cell)
		n, found := known[heading]
		if !found && strings.ContainsAny(cell, "([") {
			loose := plain(withoutAside(cell))
			if loose == "text" && secret.MatchString(cell) {
				loose = "notes"
			}
			n, found = known[loose]
		}
		if found && (t.places[n] < 0 || !exact[n] && heading == columns[n].Heading) {
			t.places[n], exact[n] = place, heading == columns[n].Heading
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

// findTable picks the separator or the sheet. A sheet is only ever passed over for one that is a better fit, or by someone who is shown that it was.
func findTable(grids []grid, list schema.Spreadsheet, watched bool) (table, error) {
	var best table
	var rivals []string
	for i, g := range grids {
		t := findHeader(g, list.Columns)
		if i == 0 {
			best = t
		}
		if g.sheet != "" && t.complete && strings.EqualFold(trim(g.sheet), list.Kind) && len(grids) > 1 {
			return t, nil
		}
		if g.sheet != "" && t.complete && t.known > 1 {
			rivals = append(rivals, yamlfile.Excerpt(g.sheet))
		}
		if t.complete && !best.complete && t.known > 1 || t.beats(best) && (t.complete || !best.complete || best.known == 1) {
			best = t
		}
	}
	switch {
	case len(rivals) > 1 && !watched:
		return best, fmt.Errorf("the sheets %s all look like %s: choose one with --sheet", text.List(rivals), list.Kind)
	case len(best.rows) == 0 && best.broken == nil && best.sheet != "":
		return best, fmt.Errorf("the sheet %s is empty", yamlfile.Excerpt(best.sheet))
	case len(best.rows) == 0 && best.broken == nil:
		return best, errors.New("the file is empty")
	}
	return best, nil
}

func letter(place int) string {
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
		heading := at(t.header.cells, place)
		if heading != "" {
			found = append(found, yamlfile.Excerpt(heading))
		}
		switch twin := slices.Index(wanted, plain(heading)); {
		case slices.Contains(t.places, place):
		case twin >= 0:
			im.fault(number, "columns %s and %s are both headed %q: delete or rename one", letter(t.places[twin]), letter(place), wanted[twin])
		case heading != "":
			spare = append(spare, heading)
			im.notice("the column %s is left out: the columns of %s are %s", yamlfile.Excerpt(heading), im.list.Kind, text.List(wanted))
		case slices.ContainsFunc(t.body, func(r row) bool { return at(r.cells, place) != "" }):
			im.notice("column %s has no heading, and is left out", letter(place))
		}
	}
	for i, c := range im.list.Columns {
		if t.places[i] >= 0 {
			continue
		}
		slip := slices.IndexFunc(spare, func(heading string) bool { return len(c.Heading) > 3 && yamlfile.Misspells(plain(heading), c.Heading) })
		switch {
		case c.Required && slip >= 0:
			im.fault(number, "there is no %s column among %s: did you mean %q for %s?", c.Heading, text.List(found), c.Heading, yamlfile.Excerpt(spare[slip]))
		case c.Required:
			im.fault(number, "there is no %s column: the columns found are %s. Add one headed %q", c.Heading, text.List(found), c.Heading)
		case slip >= 0:
			im.fault(number, "unknown column %s: did you mean %q? If not, give it a heading less like that", yamlfile.Excerpt(spare[slip]), c.Heading)
		}
	}
}
