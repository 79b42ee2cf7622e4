package spreadsheet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/content"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

func keyOf(c column.Column) string { return cmp.Or(c.Key, c.Heading) }

// decode makes the game's own pack of some entries.
func decode(game engine.Game, list column.List, entries []entry) (any, error) {
	objects := make([]map[string]any, len(entries))
	for n, e := range entries {
		objects[n] = map[string]any{}
		for i, c := range list.Columns {
			holder := objects[n]
			if e.values[i] == nil {
				continue
			}
			if c.Within != "" {
				if holder[c.Within] == nil {
					holder[c.Within] = map[string]any{}
				}
				holder = holder[c.Within].(map[string]any)
			}
			holder[keyOf(c)] = e.values[i]
		}
	}
	data, err := json.Marshal(map[string]any{list.Kind: objects})
	if err != nil {
		return nil, err
	}
	pack := game.NewPack()
	return pack, json.Unmarshal(data, pack)
}

func writePack(header content.Header, list column.List, entries []entry) string {
	var out strings.Builder
	for _, pair := range [][2]string{{"system", header.System}, {"name", header.Name}, {"author", header.Author}, {"licence", header.Licence}, {"about", header.About}} {
		if pair[1] != "" {
			fmt.Fprintf(&out, "%s: %s\n", pair[0], content.Literal(pair[1]))
		}
	}
	fmt.Fprintf(&out, "\n%s:\n", list.Kind)
	for _, e := range entries {
		lead, within := "  - ", ""
		for i, c := range list.Columns {
			if e.values[i] == nil {
				continue
			}
			if c.Within != "" {
				if c.Within != within {
					fmt.Fprintf(&out, "%s%s:\n", lead, c.Within)
				}
				lead += "  "
			}
			fmt.Fprintf(&out, "%s%s: %s\n", lead, keyOf(c), content.Literal(e.values[i]))
			lead, within = "    ", c.Within
		}
	}
	return out.String()
}
