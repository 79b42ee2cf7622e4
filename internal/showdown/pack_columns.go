package showdown

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

func (game) Lists() []column.List {
	return []column.List{{
		Kind: "monsters", Identity: names.Key,
		Columns: []column.Column{
			{Heading: "name", Required: true},
			{Heading: "hand", Also: []string{"hand size"}, Type: column.Whole, Max: handLimit},
			{Heading: "health", Type: column.Whole, Max: maxHealth},
			{Heading: "class", Type: column.Word},
			column.Notes, column.PlayerText,
		},
		Entries: func(pack any) any { return pack.(*Pack).allOpponents() },
	}}
}

// allOpponents joins the list that a pack may give under two names.
func (p *Pack) allOpponents() []Opponent { return slices.Concat(p.Opponents, p.Monsters) }
