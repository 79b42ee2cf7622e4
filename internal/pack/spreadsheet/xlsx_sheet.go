package spreadsheet

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

const (
	// maxCells bounds a whole workbook with its gaps filled in, since one far cell makes a long row.
	maxCells = 2_000_000
	// maxText bounds the text of all its cells, since any number of them can share one long string.
	maxText = 16 << 20
)

// sheetReader gathers the rows of one sheet.
type sheetReader struct {
	*xlsxFile
	grid grid
	row  row
	cell storedCell
}

// storedCell is a cell as the file has it.
type storedCell struct {
	// column counts from 1.
	column               int
	kind, style          string
	value, formula       []byte
	hasValue, hasFormula bool
}

func (b *xlsxFile) readSheet(s sheet) (grid, error) {
	r := &sheetReader{xlsxFile: b, grid: grid{sheet: s.name, formatter: b.formatter}}
	err := b.read(s.part, visitor{r.start, r.content, r.end})
	return r.grid, err
}

func (r *sheetReader) start(stack []string, element xml.StartElement) (err error) {
	switch {
	case endsWith(stack, "sheetData", "row"):
		r.row = row{number: r.row.number + 1, cells: r.row.cells[:0]}
		r.cell.column = 0
		if number := attribute(element, "r"); number != "" {
			r.row.number, err = strconv.Atoi(number)
		}
		if r.row.number < 1 || r.row.number > excelize.TotalRows {
			return errNotWorkbook
		}
	case endsWith(stack, "sheetData", "row", "c"):
		r.cell = storedCell{column: r.cell.column + 1, value: r.cell.value[:0], formula: r.cell.formula[:0]}
		r.cell.kind = attribute(element, "t")
		r.cell.style = attribute(element, "s")
		if place := attribute(element, "r"); place != "" {
			r.cell.column, err = excelize.ColumnNameToNumber(strings.TrimRight(place, "0123456789"))
		}
	case endsWith(stack, "c", "f"):
		r.cell.hasFormula = true
	case endsWith(stack, "c", "v"), endsWith(stack, "c", "is"):
		r.cell.hasValue = true
	case endsWith(stack, "row"), endsWith(stack, "row", "c"), endsWith(stack, "sheetData", "c"):
		// A row or a cell that is out of its place would be lost. Drawings have rows of their own.
		if len(stack) > 1 && stack[1] == "sheetData" {
			return errNotWorkbook
		}
	}
	return err
}

func (r *sheetReader) content(stack []string, text []byte) error {
	switch {
	case endsWith(stack, "c", "v"), endsWith(stack, "c", "is", "t"), endsWith(stack, "c", "is", "r", "t"):
		r.cell.value = append(r.cell.value, text...)
	case endsWith(stack, "c", "f"):
		r.cell.formula = append(r.cell.formula, text...)
	}
	if len(r.cell.value)+len(r.cell.formula) > maxToken {
		return errLongCell
	}
	return nil
}

func (r *sheetReader) end(stack []string) error {
	switch {
	case endsWith(stack, "sheetData", "row", "c"):
		if err := r.addCell(); err != nil {
			return err
		}
	case endsWith(stack, "sheetData", "row"):
		r.grid.add(r.row)
	}
	if r.grid.broken != nil {
		return errStop
	}
	return nil
}

func (r *sheetReader) addCell() error {
	text, more, err := r.interpret(r.cell)
	if err != nil || text == "" {
		return err
	}
	r.text += len(text)
	if r.text > maxText {
		return overLimit("the workbook has more text than the limit of %d MB", maxText>>20)
	}
	if r.cell.column > maxColumns {
		if filled(text) {
			r.grid.broken = tooWide(r.row.number)
		}
		return nil
	}
	gap := max(0, r.cell.column-len(r.row.cells))
	r.cells += gap
	if r.cells > maxCells {
		return overLimit("the workbook has more cells than the limit of %d", maxCells)
	}
	r.row.cells = append(r.row.cells, make([]string, gap)...)
	more.place = r.cell.column - 1
	if r.row.cells[more.place] != "" {
		return errNotWorkbook
	}
	r.row.cells[more.place] = text
	if more.format != nil || more.fault != "" {
		r.row.details = append(r.row.details, more)
	}
	return nil
}

const unsavedFormula = "holds a formula with no saved result: " +
	"open the workbook in a spreadsheet program, recalculate it and save it"

var generalFormat numberFormat

// interpret gives a cell's text. Its kind is "s" for a shared string, "str" for a formula's text, "b" for true or
// false, "e" for an error, and "n" or nothing for a number.
func (b *xlsxFile) interpret(c storedCell) (text string, more detail, err error) {
	text = cellText(c.value)
	// Only a formula that gives text can have an empty result.
	wronglyEmpty := text == "" && c.kind != "str"
	placeholder := text == "0" && b.uncalculated
	unsaved := !c.hasValue || wronglyEmpty || placeholder
	if c.hasFormula && unsaved {
		return "=" + string(c.formula), detail{fault: unsavedFormula}, nil
	}
	if text == "" {
		return "", more, nil
	}
	switch c.kind {
	case "s":
		i, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || i < 0 || i >= len(b.shared) {
			return "", more, errNotWorkbook
		}
		text = b.shared[i]
	case "b":
		truth, err := strconv.ParseBool(strings.TrimSpace(text))
		return strings.ToUpper(strconv.FormatBool(truth)), more, err
	case "e":
		more.fault = holdsError(text)
	case "", "n":
		more.format = &generalFormat
		style, err := strconv.Atoi(cmp.Or(c.style, "0"))
		if err == nil && style >= 0 && style < len(b.formats) {
			more.format = &b.formats[style]
		}
	}
	return text, more, nil
}

func holdsError(text string) string {
	return fmt.Sprintf("holds the error %s: mend its formula, or type the value", yamlfile.Excerpt(text))
}
