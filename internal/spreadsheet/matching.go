package spreadsheet

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/content"
)

// previewRows is how many rows a Layout shows, and previewLetters how much of each cell.
const (
	previewRows    = 5
	previewLetters = 80
)

// Matching is what someone who can see a file's Layout says about it.
type Matching struct {
	// Columns gives the place in a row of each of the list's columns, by heading. Left out, the file's headings decide.
	Columns map[string]int `json:"columns,omitempty"`
	// Headless is set when the file has no row of headings.
	Headless bool `json:"headless,omitempty"`
}

// Layout is the top of a file as it was read.
type Layout struct {
	// Sheets lists those that were looked at, and Sheet names the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`
	// Headings has an entry for each of the file's columns, and so has each of Rows.
	Headings []string   `json:"headings,omitempty"`
	Rows     [][]string `json:"rows,omitempty"`
	// Columns is as in a Matching.
	Columns map[string]int `json:"columns,omitempty"`
}

// apply puts a person's word in place of what the headings say.
func (im *importer) apply(m *Matching) {
	t := &im.table
	if len(t.rows) == 0 {
		return
	}
	if m.Headless {
		t.body, t.header = t.rows, row{number: t.rows[0].number}
		t.header.cells = make([]string, t.width())
	}
	if m.Columns != nil || m.Headless {
		t.known, t.complete, t.matched = 0, true, true
		for i, c := range im.list.Columns {
			place, given := m.Columns[c.Heading]
			if !given || place < 0 || place >= maxColumns {
				place, t.complete = -1, t.complete && !c.Required
			} else {
				t.known++
			}
			t.places[i] = place
		}
	}
}

// checkMatched is checkHeader for columns that a person has matched, or can.
func (im *importer) checkMatched() {
	for i, c := range im.list.Columns {
		if c.Required && im.table.places[i] < 0 {
			im.fault(0, "no column is matched to %q: choose the one that holds it", c.Heading)
		}
	}
}

func (t table) width() int {
	width := len(t.header.cells)
	for _, r := range t.body[:min(len(t.body), maxTitleRows)] {
		width = max(width, len(r.cells))
	}
	return width
}

func (im *importer) layout(grids []grid) Layout {
	t := im.table
	layout := Layout{Sheet: t.sheet, Columns: map[string]int{}}
	for _, g := range grids {
		if g.sheet != "" {
			layout.Sheets = append(layout.Sheets, g.sheet)
		}
	}
	shown := func(r row) []string {
		cells := make([]string, t.width())
		for i := range cells {
			cells[i] = fmt.Sprintf("%.*s", previewLetters, at(r.cells, i))
		}
		return cells
	}
	layout.Headings = shown(t.header)
	for i, heading := range layout.Headings {
		if heading == "" {
			layout.Headings[i] = "Column " + letter(i)
		}
	}
	for _, r := range t.body[:min(len(t.body), previewRows)] {
		layout.Rows = append(layout.Rows, shown(r))
	}
	for i, place := range t.places {
		if place >= 0 {
			layout.Columns[im.list.Columns[i].Heading] = place
		}
	}
	return layout
}

// noticeUnmatched names the headed columns that are left out.
func (im *importer) noticeUnmatched() {
	for place := range im.table.header.cells {
		if heading := at(im.table.header.cells, place); heading != "" && !slices.Contains(im.table.places, place) {
			im.notice("the column %s is left out", content.Excerpt(heading))
		}
	}
}
