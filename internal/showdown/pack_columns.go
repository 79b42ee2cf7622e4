package showdown

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/spreadsheet/column"
)

func (game) Lists() []column.List {
	return []column.List{{
		Kind: "monsters", Identity: strings.ToLower,
		Columns: []column.Column{
			{Heading: "name", Required: true},
			{Heading: "hand", Also: []string{"hand size"}, Type: column.Whole, Max: handLimit},
			{Heading: "health", Type: column.Whole, Max: maxHealth},
			{Heading: "class", Type: column.Word},
			{Heading: "notes", Also: []string{"note", "text"}},
		},
		Entries: func(pack any) any {
			all := pack.(*Pack).allOpponents()
			for i := range all {
				all[i].Text, all[i].Notes = "", all[i].Text
			}
			return all
		},
	}}
}

// allOpponents joins what a pack may give under two names: opponents and monsters, text and notes.
func (p *Pack) allOpponents() []Opponent {
	all := slices.Concat(p.Opponents, p.Monsters)
	for i, o := range all {
		if o.Notes != "" {
			all[i].Text, all[i].Notes = strings.TrimSpace(o.Text+"\n"+o.Notes), ""
		}
	}
	return all
}
