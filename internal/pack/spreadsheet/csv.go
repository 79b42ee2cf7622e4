package spreadsheet

import (
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// readDelimited reads text once for each separator that it may have. The headings then show which is right.
func readDelimited(data []byte, encoding string) (source, error) {
	text, taken, err := yamlfile.Text(data, encoding)
	src := source{encoding: taken}
	if err != nil {
		return src, err
	}
	for _, separator := range []byte{',', ';', '\t', '|'} {
		if strings.IndexByte(text, separator) >= 0 {
			src.grids = append(src.grids, split(text, separator))
		}
	}
	if src.grids == nil {
		src.grids = []grid{split(text, ',')}
	}
	return src, nil
}

// split is used instead of encoding/csv, which does not count empty rows, and either refuses a quotation mark
// within a cell or lets an unclosed one swallow the rows below.
func split(text string, separator byte) grid {
	g := grid{separator: separator}
	spaces := strings.ReplaceAll(" \t\u00a0", string(separator), "")
	var cells []string
	for number := 1; text != "" && g.broken == nil; number++ {
		cells = cells[:0]
		for more := true; more; {
			cell, rest, closed := nextCell(text, separator, spaces)
			if !closed {
				const cause = `a quotation mark is never closed: end the cell with ", and double any " within it`
				g.broken = &fault{row: number, cause: cause}
				return g
			}
			if len(cells) < maxColumns {
				cells = append(cells, cell)
			} else if filled(cell) {
				g.broken = tooWide(number)
				return g
			}
			more = rest != "" && rest[0] == separator
			text = rest[min(1, len(rest)):]
		}
		g.add(row{number: number, cells: cells})
	}
	return g
}

// nextCell reads up to the next separator or the end of the row, which rest starts with.
func nextCell(text string, separator byte, spaces string) (cell, rest string, closed bool) {
	if text == "" || text[0] == separator || text[0] == '\n' {
		return "", text, true
	}
	if quoted, is := strings.CutPrefix(strings.TrimLeft(text, spaces), `"`); is {
		end := closingQuote(quoted)
		if end < 0 {
			return "", "", false
		}
		rest = strings.TrimLeft(quoted[end+1:], spaces)
		if rest == "" || rest[0] == separator || rest[0] == '\n' {
			return strings.ReplaceAll(quoted[:end], `""`, `"`), rest, true
		}
		// Prose may start with a quotation, but not with one that runs over other cells.
		if strings.ContainsAny(quoted[:end], string(separator)+"\n") {
			return "", "", false
		}
	}
	end := 0
	for end < len(text) && text[end] != separator && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:], true
}

// closingQuote is the index of the first quotation mark that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i
		}
	}
	return -1
}
