package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

// maxTitleRows is how far down the headings are looked for.
const maxTitleRows = 50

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

// plain is a heading or a word without its letter case, spaces and punctuation.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}

var aside = regexp.MustCompile(`\(.*\)|\[.*\]`)

// match finds the columns among a row's cells. A plain "Notes" wins over "Text" or "Notes (old)".
func match(g grid, i int, columns []column.Column) table {
	t := table{grid: g, header: g.rows[i], body: g.rows[i+1:], complete: true}
	var exact, loose []string
	for _, cell := range t.header.cells {
		exact, loose = append(exact, plain(cell)), append(loose, plain(aside.ReplaceAllString(cell, "")))
	}
	for _, c := range columns {
		place := slices.Index(exact, c.Heading)
		if place < 0 {
			place = slices.IndexFunc(loose, func(heading string) bool { return names(c, heading) })
		}
		if t.places = append(t.places, place); place >= 0 {
			t.known++
		} else if c.Required {
			t.complete = false
		}
	}
	return t
}

func names(c column.Column, heading string) bool {
	return heading == c.Heading || slices.ContainsFunc(c.Also, func(other string) bool { return plain(other) == heading })
}

// findHeader is the first row that names the most columns. If none does, it is the widest, for the message to quote.
func findHeader(g grid, columns []column.Column) (best table) {
	best.grid = g
	for i := range g.rows[:min(len(g.rows), maxTitleRows)] {
		if t := match(g, i, columns); t.beats(best) {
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
func findTable(grids []grid, list column.List, watched bool) (table, error) {
	best := findHeader(grids[0], list.Columns)
	var rivals []string
	for _, g := range grids {
		t := findHeader(g, list.Columns)
		if g.sheet != "" && t.complete && strings.EqualFold(trim(g.sheet), list.Kind) && len(grids) > 1 {
			return t, nil
		}
		if g.sheet != "" && t.complete && t.known > 1 {
			rivals = append(rivals, content.Excerpt(g.sheet))
		}
		if t.complete && !best.complete && t.known > 1 || t.beats(best) && (t.complete || !best.complete || best.known == 1) {
			best = t
		}
	}
	switch {
	case len(rivals) > 1 && !watched:
		return best, fmt.Errorf("the sheets %s all look like %s: choose one with --sheet", engine.List(rivals), list.Kind)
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
			found = append(found, content.Excerpt(heading))
		}
		switch twin := slices.Index(wanted, plain(heading)); {
		case slices.Contains(t.places, place):
		case twin >= 0:
			im.fault(number, "columns %s and %s are both headed %q: delete or rename one", letter(t.places[twin]), letter(place), wanted[twin])
		case heading != "":
			spare = append(spare, heading)
			im.notice("the column %s is left out: the columns of %s are %s", content.Excerpt(heading), im.list.Kind, engine.List(wanted))
		case slices.ContainsFunc(t.body, func(r row) bool { return at(r.cells, place) != "" }):
			im.notice("column %s has no heading, and is left out", letter(place))
		}
	}
	for i, c := range im.list.Columns {
		if t.places[i] >= 0 {
			continue
		}
		slip := slices.IndexFunc(spare, func(heading string) bool { return len(c.Heading) > 3 && content.Misspells(plain(heading), c.Heading) })
		switch {
		case c.Required && slip >= 0:
			im.fault(number, "there is no %s column among %s: did you mean %q for %s?", c.Heading, engine.List(found), c.Heading, content.Excerpt(spare[slip]))
		case c.Required:
			im.fault(number, "there is no %s column: the columns found are %s. Add one headed %q", c.Heading, engine.List(found), c.Heading)
		case slip >= 0:
			im.fault(number, "unknown column %s: did you mean %q? If not, give it a heading less like that", content.Excerpt(spare[slip]), c.Heading)
		}
	}
}
