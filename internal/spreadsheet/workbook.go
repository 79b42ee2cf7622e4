package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/deckhand-rpg/deckhand/internal/content"
)

// maxCells bounds a whole workbook with its gaps filled in, since one far cell makes a long row.
const maxCells = 5_000_000

var errNotWorkbook = errors.New("this is not an .xlsx workbook, or it is damaged: save it again as .xlsx or CSV")

// readWorkbook reads the sheet of a name, or else every one that is not hidden.
func readWorkbook(data []byte, only string) (grids []grid, err error) {
	defer func() {
		// A damaged file can make the library panic.
		if recover() != nil {
			grids, err = nil, errNotWorkbook
		}
	}()
	// With the two limits equal, nothing is unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil && strings.Contains(err.Error(), "unzip size") {
		return nil, fmt.Errorf("unzipped, the workbook is larger than the limit of %d MB: save the one sheet as CSV", maxUnzipped>>20)
	} else if err != nil {
		return nil, errNotWorkbook
	}
	defer book.Close()
	sheets, budget := book.GetSheetList(), maxCells
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); strings.EqualFold(sheet, only) || only == "" && visible {
			g, err := readSheet(book, sheet, &budget)
			if err != nil {
				return nil, err
			}
			grids = append(grids, g)
		}
	}
	switch {
	case len(grids) > 0:
		return grids, nil
	case only != "" && len(sheets) > 0:
		return nil, fmt.Errorf("there is no sheet %s%s", content.Excerpt(only), content.Suggest(only, sheets))
	}
	return nil, errNotWorkbook
}

func readSheet(book *excelize.File, sheet string, budget *int) (grid, error) {
	g := grid{sheet: sheet}
	shown, err := book.Rows(sheet)
	if err != nil {
		return g, errNotWorkbook
	}
	defer shown.Close()
	stored, err := book.Rows(sheet)
	if err != nil {
		return g, errNotWorkbook
	}
	defer stored.Close()
	for number := 1; g.broken == nil && shown.Next() && stored.Next(); number++ {
		cells, unshown := shown.Columns()
		values, unstored := stored.Columns(excelize.Options{RawCellValue: true})
		if unshown != nil || unstored != nil {
			return g, errNotWorkbook
		}
		if *budget -= 1 + len(cells); *budget < 0 {
			return g, fmt.Errorf("the workbook has more cells than the limit of %d: save the one sheet as CSV", maxCells)
		}
		for i := range cells {
			cells[i] = lineEnds.Replace(cells[i])
		}
		g.add(row{number, cells, values})
	}
	if shown.Error() != nil {
		return g, errNotWorkbook
	}
	return g, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
