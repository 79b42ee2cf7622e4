// Package editor describes Showdown's content to the homebrew editor. There is a file for each list that can be edited
// (class.go, opponent.go, chart.go), with its form, card and balance tests; fields.go holds the parts that the forms
// share, columns.go the spreadsheet and starter.go the starter pack. Of the rules it uses only the descriptions of
// powers and effects, and the chance of a test.
package editor

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Editor implements schema.Editor.
type Editor struct{}

func (Editor) ListEditors(all any) []schema.ListEditor {
	available := all.(*content.Pack)
	return []schema.ListEditor{classEditor(available), opponentEditor(available), chartEditor{available}}
}

func (Editor) WithoutNotes(all any) any {
	public := *all.(*content.Pack)
	public.Opponents = slices.Clone(public.Opponents)
	for i := range public.Opponents {
		public.Opponents[i].Notes = ""
	}
	return &public
}

func (Editor) Normalize(pack any) {
	p := pack.(*content.Pack)
	p.Opponents = p.AllOpponents()
	p.Monsters = nil
}
