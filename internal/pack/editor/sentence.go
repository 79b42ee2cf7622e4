package editor

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// maxOfferedMonsters is how many a menu offers to summon, from the pack and again from the server. Any other can be
// typed.
const maxOfferedMonsters = 100

// SentenceRequest is a power in one part of a form.
type SentenceRequest struct {
	Kind string `json:"kind"`
	// Part is the key of a design that holds the power: "values", "rows" or "powers".
	Part   string         `json:"part"`
	Values schema.Answers `json:"values"`
}

// sentenceForms is those of a form, by the part of a design that each fills in.
func sentenceForms(form schema.Form) map[string]*schema.SentenceForm {
	forms := map[string]*schema.SentenceForm{}
	if form.Sentence != nil {
		forms["values"] = form.Sentence
	}
	for part, rows := range map[string]*schema.RowForm{"rows": form.Rows, "powers": form.Powers} {
		if rows != nil && rows.Sentence != nil {
			forms[part] = rows.Sentence
		}
	}
	return forms
}

// addExamples gives a form's sentences something to start from. Only the editor needs that, so a game's forms lack it.
func addExamples(form schema.Form) {
	for _, sentence := range sentenceForms(form) {
		starts := startingPoints(sentence.Context)
		sentence.Blank = starts.Blank
		sentence.Examples = starts.Examples
	}
}

// knownStartingPoints holds those of each game and kind of bearer, since they take a while to lay out.
var knownStartingPoints sync.Map

// startingPoints is a form with only its Blank and its Examples.
func startingPoints(c power.Context) schema.SentenceForm {
	key := fmt.Sprint(c.Game, c.Bearer)
	if known, has := knownStartingPoints.Load(key); has {
		return known.(schema.SentenceForm)
	}
	starts := schema.SentenceForm{Blank: c.Sentence(nil).Values}
	for _, p := range c.Examples() {
		starts.Examples = append(starts.Examples, schema.Example{Name: p.Name, Text: c.Describe(p), Values: c.Answers(p)})
	}
	knownStartingPoints.Store(key, starts)
	return starts
}

// Sentence lays a power out as menus, each of which offers only what fits.
func (p *Pack) Sentence(request SentenceRequest) (power.Sentence, error) {
	editors := p.game.listEditors(p.game.plain)
	list, err := findListEditor(editors, request.Kind)
	if err != nil {
		return power.Sentence{}, err
	}
	form := sentenceForms(list.Form())[request.Part]
	if form == nil {
		return power.Sentence{}, fmt.Errorf("a %s has no power under %.40q", list.Form().Noun, request.Part)
	}
	foes, err := findListEditor(editors, schema.FoeKind)
	if err != nil {
		return power.Sentence{}, err
	}
	c := form.Context
	c.Monsters = firstNames(foes, p.Content)
	for _, name := range firstNames(foes, p.game.plain.Content()) {
		if !slices.Contains(c.Monsters, name) {
			c.Monsters = append(c.Monsters, name)
		}
	}
	return withOptionPart(c.Sentence(request.Values), p.game.Info().Options), nil
}

func firstNames(list schema.ListEditor, pack any) (names []string) {
	for i := range min(list.Len(pack), maxOfferedMonsters) {
		names = append(names, list.Card(pack, i).Name)
	}
	return names
}

// withOptionPart ends a sentence with the menu that keeps a power to tables with one of the game's options.
func withOptionPart(sentence power.Sentence, options []engine.Option) power.Sentence {
	const key, none = "if-option", "none"
	choices := []engine.Choice{{Value: none, Label: "any rules"}}
	for _, option := range options {
		for _, choice := range option.Choices {
			label := option.Label + ": " + choice.Label
			choices = append(choices, engine.Choice{Value: option.ID + "=" + choice.Value, Label: label})
		}
	}
	value := cmp.Or(sentence.Values[key], none)
	field := engine.ChoiceField(key, "Rule option", choices)
	field.More = true
	sentence.Parts = append(sentence.Parts, power.Part{
		Clause: "option", Before: "only with", Field: field, Value: value, Unset: value == none,
	})
	return sentence
}
