package spreadsheet

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// previewRows is how many rows a Layout shows, and previewLetters how much of each cell.
const (
	previewRows    = 5
	previewLetters = 80
)

// Choices are what can be said about a file without seeing it.
type Choices struct {
	// Encoding is that of a text file. Left out, it is found from the file.
	Encoding string `json:"encoding,omitempty"`
	// SkipFaulty imports the valid rows and names the others. Without it, one faulty row refuses the file.
	SkipFaulty bool `json:"skipFaulty,omitempty"`
}

// Matching is what someone who can see a file's Layout says about it.
type Matching struct {
	// Columns gives the place in a row of each of the list's columns, by heading. Left out, the file's headings decide.
	Columns map[string]int `json:"columns,omitempty"`
	// Headless is set when the file has no row of headings.
	Headless bool `json:"headless,omitempty"`
	Choices
}

// Layout is how a file was read, with its top rows.
type Layout struct {
	// Sheets lists all of a workbook's, and Sheet names the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`
	// Headings has an entry for each of the file's columns, and so has each of Rows.
	Headings []string   `json:"headings,omitempty"`
	Rows     [][]string `json:"rows,omitempty"`
	// Columns is as in a Matching.
	Columns map[string]int `json:"columns,omitempty"`
	// Encoding is the one taken for a text file. Encodings lists the others, unless the file plainly is Unicode.
	Encoding  string              `json:"encoding,omitempty"`
	Encodings []yamlfile.Encoding `json:"encodings,omitempty"`
	// ValidRows counts the rows that SkipFaulty would import from a file that is refused without it.
	ValidRows int `json:"sound,omitempty"`
	// Skipped has the faults of the rows that SkipFaulty left out.
	Skipped []string `json:"skipped,omitempty"`
}

// applyMatching uses the columns that a person has matched, in place of those found by their headings.
func (im *importer) applyMatching(m *Matching) {
	t := &im.table
	if len(t.rows) == 0 {
		return
	}
	if m.Headless {
		t.body = t.rows
		t.header = row{number: t.rows[0].number}
		t.header.cells = make([]string, t.width())
	}
	if m.Columns != nil || m.Headless {
		t.known = 0
		t.complete = true
		t.matched = true
		for i, c := range im.list.Columns {
			place, given := m.Columns[c.Heading]
			if !given || place < 0 || place >= maxColumns {
				place = -1
				t.complete = t.complete && !c.Required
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

// describe fills in what a Layout says of the file as a whole. The encoding is in doubt if it failed, or was chosen.
func (layout *Layout) describe(src source, doubted bool) {
	layout.Sheets = src.sheets
	layout.Encoding = src.encoding.Name
	if layout.Encoding != "" && (doubted || !src.encoding.Unicode()) {
		layout.Encodings = yamlfile.Encodings
	}
}

// preview fills in the top of the table.
func (im *importer) preview(layout *Layout) {
	t := im.table
	layout.Sheet = t.sheet
	layout.Columns = map[string]int{}
	shown := func(r row) []string {
		cells := make([]string, t.width())
		for i := range cells {
			text, _ := t.shown(r, i) // it is then as stored
			cells[i] = fmt.Sprintf("%.*s", previewLetters, text)
		}
		return cells
	}
	layout.Headings = shown(t.header)
	for i, heading := range layout.Headings {
		if heading == "" {
			layout.Headings[i] = "Column " + columnLetter(i)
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
}

// noticeUnmatched names the headed columns that are left out.
func (im *importer) noticeUnmatched() {
	for place := range im.table.header.cells {
		if heading := cellAt(im.table.header.cells, place); heading != "" && !slices.Contains(im.table.places, place) {
			im.notice("the column %s is left out", yamlfile.Excerpt(heading))
		}
	}
}
