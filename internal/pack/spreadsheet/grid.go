package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	// MaxBytes is the size of the largest workbook. Text has the limit of a pack.
	MaxBytes   = 8 << 20
	maxRows    = 10000
	maxColumns = 256
)

// source is a file that has been read.
type source struct {
	grids []grid
	// sheets names all of a workbook's, read or not.
	sheets []string
	// encoding is a text file's.
	encoding yamlfile.Encoding
}

// grid is one sheet of a workbook, or one way to read a text file.
type grid struct {
	sheet     string
	separator byte
	// rows leaves out the empty ones.
	rows []row
	// broken is why the rest could not be read.
	broken *fault
	// formatter is a workbook's.
	formatter *formatter
}

// row has the number that a spreadsheet shows beside it.
type row struct {
	number int
	// cells are as stored: a workbook may show 2.7 as 3.
	cells   []string
	details []detail
}

// detail is what a workbook says of a cell besides its text: that it is a number, or why it has no value.
type detail struct {
	place  int
	format *numberFormat
	fault  string
}

func (r row) detail(place int) detail {
	for _, d := range r.details {
		if d.place == place {
			return d
		}
	}
	return detail{}
}

// shown is a cell as a spreadsheet shows it.
func (g grid) shown(r row, place int) (string, error) {
	format := r.detail(place).format
	if format == nil {
		return cellAt(r.cells, place), nil
	}
	text, err := g.formatter.show(cellAt(r.cells, place), *format)
	return trim(text), err
}

// cellAt is a trimmed cell, or "" if the row has no such cell.
func cellAt(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return trim(cells[i])
}

// trim also drops the invisible marks that come with pasted text.
func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || r > unicode.MaxASCII && strings.ContainsRune("\u200b\u200e\u200f\u2060\ufeff", r)
	})
}

func filled(cell string) bool { return trim(cell) != "" }

func tooWide(number int) *fault {
	return &fault{row: number, cause: fmt.Sprintf("there are more columns than the limit of %d", maxColumns)}
}

// add keeps a copy of a row's cells.
func (g *grid) add(r row) {
	switch {
	case !slices.ContainsFunc(r.cells, filled):
	case len(g.rows) == maxRows:
		cause := fmt.Sprintf("there are more rows than the limit of %d: split the file", maxRows)
		g.broken = &fault{row: r.number, cause: cause}
	default:
		r.cells = slices.Clone(r.cells)
		g.rows = append(g.rows, r)
	}
}

// readSource tells a workbook from text by what the file holds, since its name often misleads.
func readSource(data []byte, sheet, encoding string) (source, error) {
	switch {
	case len(data) > MaxBytes:
		return source{}, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, sheet)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return source{}, errors.New(
			"this is an old .xls workbook, or has a password: save it as .xlsx or CSV, with no password")
	case sheet != "":
		return source{}, errors.New("this is not a workbook, so it has no sheets to choose from")
	}
	return readDelimited(data, encoding)
}
