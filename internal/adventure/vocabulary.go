package adventure

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Vocabulary is what an adventure may name under some rules.
type Vocabulary struct {
	engine.Catalog
	Abilities []string `json:"abilities"`
	Spells    []string `json:"spells"`
	Items     []string `json:"items"`
	// Sizes are the numbers of a foe that a fight can change.
	Sizes   []string        `json:"sizes"`
	Presets []engine.Preset `json:"presets,omitempty"`
}

// VocabularyOf lists every class together, whatever option it needs, and leaves out the notes of the foes.
func VocabularyOf(rules engine.Rules) (Vocabulary, error) {
	game, err := newGame(rules, nil, scratchEnv())
	if err != nil {
		return Vocabulary{}, err
	}
	abilities, spells, items, sizes := game.Vocabulary()
	catalog := rules.Catalog().WithoutNotes()
	catalog.Classes = slices.Concat(catalog.Classes, catalog.OptionalClasses)
	catalog.OptionalClasses = nil
	return Vocabulary{
		Catalog:   catalog,
		Abilities: append([]string{}, abilities...),
		Spells:    append([]string{}, spells...),
		Items:     append([]string{}, items...),
		Sizes:     append([]string{}, sizes...),
		Presets:   rules.Info().Presets,
	}, nil
}

// PackNames lists, each once, the names in an adventure that a pack may define: foes, classes, spells and gear.
func (a *Adventure) PackNames() []string {
	var used, things []string
	addNeeds := func(n *Needs) {
		used = append(append(used, n.Class...), n.Spell)
		things = append(append(things, n.Item...), n.Unless...)
	}
	if a.Hero != nil {
		used = append(used, a.Hero.Class)
	}
	for class := range a.LoneGuard {
		used = append(used, class)
	}
	for i := range a.Scenes {
		scene := &a.Scenes[i]
		things = append(append(things, scene.Give...), scene.Take...)
		for _, extra := range scene.Also {
			addNeeds(&extra.Needs)
		}
		for _, choice := range scene.Choices {
			addNeeds(&choice.Needs)
		}
		for _, branch := range scene.Branch {
			addNeeds(&branch.Needs)
		}
		if scene.Fight != nil {
			for _, foe := range scene.Fight.Foes {
				used = append(used, foe.Foe, foe.With["class"])
			}
		}
	}
	slices.Sort(things)
	gear := slices.DeleteFunc(slices.Compact(things), func(name string) bool { return a.item(name) != nil })
	used = append(used, gear...)
	slices.Sort(used)
	return slices.DeleteFunc(slices.Compact(used), func(name string) bool { return name == "" })
}
