// Package editor describes Showdown's content to the homebrew editor. Each list that can be edited has a file with its
// form and card (class.go, opponent.go, chart.go), and fields.go holds the parts that the forms share. The others hold
// the balance tests, the spreadsheet's columns and the starter pack.
package editor

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Rules is what the editor needs to ask of the rules of play.
type Rules interface {
	// PowerTrait describes one power, and PowerTraits all those of a class.
	PowerTrait(power content.Power) engine.Trait
	PowerTraits(class *content.Class) []engine.Trait
	// Curve is the exact chance of a skill test.
	Curve(attempt engine.Attempt) (engine.Curve, error)
	// ChangeClassCommand is the GM's command that gives a hero the class of a name.
	ChangeClassCommand(name string, hero engine.ID) engine.Command
}

// Editor is Showdown's schema.Editor.
type Editor struct{ rules Rules }

func New(rules Rules) Editor { return Editor{rules} }

func (e Editor) ListEditors(all any) []schema.ListEditor {
	available := all.(*content.Pack)
	return []schema.ListEditor{
		classEditor(e.rules, available),
		opponentEditor(e.rules, available),
		chartEditor{e.rules, available},
	}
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
