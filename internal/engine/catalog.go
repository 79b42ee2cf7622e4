package engine

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Catalog is the content that people pick from.
type Catalog struct {
	Classes []Class `json:"classes"`
	// OptionalClasses are offered only at a table that has their Option.
	OptionalClasses []Class `json:"optionalClasses,omitempty"`
	Foes            []Foe   `json:"foes"`
}

// ClassesUnder is the classes that a table with some options offers, with the traits that they have there.
func (c Catalog) ClassesUnder(options Options) []Class {
	holds := func(option string) bool {
		name, value, _ := strings.Cut(option, "=")
		return option == "" || options[name] == value
	}
	classes := slices.Concat(c.Classes, c.OptionalClasses)
	classes = slices.DeleteFunc(classes, func(class Class) bool { return !holds(class.Option) })
	for i := range classes {
		class := &classes[i]
		for _, optional := range class.OptionalTraits {
			if holds(optional.Option) {
				class.Traits = append(slices.Clip(class.Traits), optional.Trait)
			}
		}
		class.OptionalTraits = nil
	}
	return classes
}

// OptionalTrait is one that a class has only at a table with some option, which is NAME=VALUE.
type OptionalTrait struct {
	Option string `json:"option"`
	Trait  Trait  `json:"trait"`
}

// Class is a class as the join screen shows it.
type Class struct {
	ID             string          `json:"id"`
	Name           string          `json:"name"`
	Face           string          `json:"face"`
	Suit           card.Suit       `json:"suit,omitempty"`
	Tagline        string          `json:"tagline"`
	Traits         []Trait         `json:"traits"`
	OptionalTraits []OptionalTrait `json:"optionalTraits,omitempty"`
	// Names are suggestions for a hero.
	Names []string `json:"names"`
	// Option is NAME=VALUE, for one of the OptionalClasses.
	Option string `json:"option,omitempty"`
}

// Foe is an opponent that the GM can add.
type Foe struct {
	Name string `json:"name"`
	Face string `json:"face"`
	// Summary is its size in a few words; Text describes it to players. Notes are for a GM alone.
	Summary string `json:"summary"`
	Text    string `json:"text,omitempty"`
	Notes   string `json:"notes,omitempty"`
	// Values fills the GroupFoe move, by field key. Keys without a field go in Args.
	Values map[string]string `json:"values"`
}
