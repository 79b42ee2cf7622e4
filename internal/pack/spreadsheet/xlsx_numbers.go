package spreadsheet

import (
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

const (
	// These two are Excel's own limits.
	maxStyles     = 65536
	maxFormatCode = 255
	// maxFormatWork bounds the formatting of one workbook. Each number costs more the longer its code is.
	maxFormatWork             = 250_000
	numberWork, newFormatWork = 10, 1000
)

var errUnformatted = errors.New(
	"is a number in a format that cannot be read, or one of too many: save the sheet as CSV")

// numberFormat is a built-in format, or with a code one of the workbook's own.
type numberFormat struct {
	id   int
	code string
}

// formatter shows a number as a spreadsheet does, so that a date among the notes is a date. It uses one cell of a
// scratch workbook.
type formatter struct {
	from1904 bool
	scratch  *excelize.File
	styles   map[numberFormat]int
	work     int
}

func (f *formatter) show(stored string, format numberFormat) (shown string, err error) {
	const digits, longestNumber = 15, 40
	value, err := strconv.ParseFloat(stored[:min(len(stored), longestNumber)], 64)
	if err != nil || len(stored) > longestNumber {
		return stored, nil
	}
	if format == generalFormat {
		return strconv.FormatFloat(value, 'G', digits, 64), nil
	}
	f.work += numberWork + 2*len(format.code)
	if len(format.code) > maxFormatCode || f.work > maxFormatWork {
		return stored, errUnformatted
	}
	defer func() {
		// A malformed code can make the library panic.
		if recover() != nil || err != nil {
			shown, err = stored, errUnformatted
		}
	}()
	style, err := f.style(format)
	if err != nil {
		return "", err
	}
	const sheet, cell = "Sheet1", "A1"
	err = errors.Join(f.scratch.SetCellFloat(sheet, cell, value, -1, 64), f.scratch.SetCellStyle(sheet, cell, cell, style))
	if err != nil {
		return "", err
	}
	return f.scratch.GetCellValue(sheet, cell)
}

func (f *formatter) style(format numberFormat) (int, error) {
	if f.scratch == nil {
		f.scratch = excelize.NewFile()
		f.styles = map[numberFormat]int{}
		if err := f.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &f.from1904}); err != nil {
			return 0, err
		}
	}
	if style, made := f.styles[format]; made {
		return style, nil
	}
	f.work += newFormatWork
	wanted := &excelize.Style{NumFmt: format.id}
	if format.code != "" {
		wanted = &excelize.Style{CustomNumFmt: &format.code}
	}
	style, err := f.scratch.NewStyle(wanted)
	if err == nil {
		f.styles[format] = style
	}
	return style, err
}
