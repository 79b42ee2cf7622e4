package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

const (
	// MaxBytes is the size of the largest workbook. Text has the limit of a pack.
	MaxBytes    = 8 << 20
	maxUnzipped = 32 << 20
	maxRows     = 10000
	maxColumns  = 256
)

// grid is one sheet of a workbook, or one way to read a text file.
type grid struct {
	sheet     string
	separator byte
	// rows leaves out the empty ones.
	rows []row
	// broken is why the rest could not be read.
	broken *fault
}

// row has the number that a spreadsheet shows beside it.
type row struct {
	number int
	// cells are as shown, and values as stored: a workbook may show 2.7 as 3.
	cells, values []string
}

func at(cells []string, i int) string {
	if i < 0 || i >= len(cells) {
		return ""
	}
	return trim(cells[i])
}

// trim also drops the invisible marks that come with pasted text.
func trim(cell string) string {
	return strings.TrimFunc(cell, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("\u200b\u200e\u200f\u2060\ufeff", r)
	})
}

func filled(cell string) bool { return trim(cell) != "" }

func (g *grid) add(r row) {
	switch {
	case !slices.ContainsFunc(r.cells, filled):
	case len(r.cells) > maxColumns && slices.ContainsFunc(r.cells[maxColumns:], filled):
		g.broken = &fault{r.number, fmt.Sprintf("there are more columns than the limit of %d", maxColumns)}
	case len(g.rows) == maxRows:
		g.broken = &fault{r.number, fmt.Sprintf("there are more rows than the limit of %d: split the file", maxRows)}
	default:
		r.cells, r.values = slices.Clone(r.cells[:min(len(r.cells), maxColumns)]), slices.Clone(r.values[:min(len(r.values), maxColumns)])
		g.rows = append(g.rows, r)
	}
}

// readGrids goes by what a file holds, since its name often misleads.
func readGrids(data []byte, sheet string) ([]grid, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, sheet)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, errors.New("this is an old .xls workbook, or has a password: save it as .xlsx or CSV, with no password")
	case sheet != "":
		return nil, errors.New("this is not a workbook, so it has no sheets to choose from")
	}
	return readDelimited(data)
}
