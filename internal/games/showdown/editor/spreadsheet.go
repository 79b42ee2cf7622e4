package editor

import (
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

func (Editor) Spreadsheets() []schema.Spreadsheet {
	return []schema.Spreadsheet{{
		Kind: "monsters", Identity: names.Key,
		Columns: []schema.Column{
			{Heading: "name", Required: true},
			{Heading: "hand", Also: []string{"hand size"}, Type: schema.NumberColumn, Max: content.HandLimit},
			{Heading: "health", Type: schema.NumberColumn, Max: content.MaxHealth},
			{Heading: "class", Type: schema.WordColumn},
			schema.Notes, schema.PlayerText,
		},
		Entries: func(pack any) any { return pack.(*content.Pack).AllOpponents() },
	}}
}
