// Package editor describes Showdown's content to the homebrew editor. Each list that can be edited has a file with its
// form and card (class.go, opponent.go, chart.go), and fields.go holds the parts that the forms share. The others hold
// the balance tests, the spreadsheet's columns and the starter pack.
//
// From the rules it takes only the descriptions of powers, the chance of a test and the command that changes a class.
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
