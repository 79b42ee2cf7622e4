package spreadsheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Export writes one list, from the Content of some packs, as CSV that Import reads back.
func Export(list schema.Spreadsheet, packs ...any) (Result, error) {
	var out strings.Builder
	cells := make([]string, len(list.Columns))
	for i, c := range list.Columns {
		cells[i] = c.Heading
	}
	out.WriteString(strings.Join(cells, ",") + "\n")
	entries, err := objectsOf(list, packs)
	if err != nil {
		return Result{}, err
	}
	leftOut := map[string]bool{}
	for _, entry := range entries {
		for i, c := range list.Columns {
			cells[i] = writeCell(takeValue(entry, c))
		}
		out.WriteString(strings.Join(cells, ",") + "\n")
		for key := range entry {
			leftOut[key] = true
		}
	}
	if len(entries) == 0 {
		return Result{}, fmt.Errorf("there are no %s to export: choose another list with --kind", list.Kind)
	}
	result := Result{Text: out.String()}
	// Without a byte order mark, Excel reads anything beyond ASCII as Windows-1252.
	if utf8.RuneCountInString(result.Text) < len(result.Text) {
		result.Text = "\ufeff" + result.Text
	}
	if len(leftOut) > 0 {
		result.Notices = []string{
			"left out, for want of a column: " + text.List(slices.Sorted(maps.Keys(leftOut))),
		}
	}
	return result, nil
}

// takeValue removes a column's value from an entry, so that what remains is what has no column.
func takeValue(entry map[string]any, c schema.Column) any {
	holder := entry
	if c.Within != "" {
		holder, _ = entry[c.Within].(map[string]any)
	}
	value := holder[keyOf(c)]
	if letter, is := value.(string); is && c.Type == schema.SuitColumn {
		if suit, err := card.ParseSuit(letter); err == nil {
			value = suit.Name()
		}
	}
	delete(holder, keyOf(c))
	if c.Within != "" && len(holder) == 0 {
		delete(entry, c.Within)
	}
	return value
}

func writeCell(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case bool:
		if value {
			return "yes"
		}
		return "no"
	case string:
		value = trim(value)
		if formula.MatchString(value) {
			value = "'" + value
		}
		// Any separator is quoted, since a spreadsheet may be set to split at it.
		if strings.ContainsAny(value, "\",;|\t\r\n") {
			value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
		return value
	}
	return fmt.Sprint(value)
}
