package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

func (Editor) Spreadsheets() []schema.Spreadsheet {
	return []schema.Spreadsheet{{
		Kind: "monsters", Identity: names.Key,
		Columns: []schema.Column{
			{Heading: "name", Required: true},
			{Heading: "hand", Also: []string{"hand size"}, Type: schema.NumberColumn, Max: handLimit},
			{Heading: "health", Type: schema.NumberColumn, Max: maxHealth},
			{Heading: "class", Type: schema.WordColumn},
			schema.Notes, schema.PlayerText,
		},
		Entries: func(pack any) any { return pack.(*Pack).allOpponents() },
	}}
}

// allOpponents joins the list that a pack may give under two names.
func (p *Pack) allOpponents() []Opponent { return slices.Concat(p.Opponents, p.Monsters) }
