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

// ClassesUnder is the classes that a table with some options offers.
func (c Catalog) ClassesUnder(options Options) []Class {
	classes := slices.Clone(c.Classes)
	for _, class := range c.OptionalClasses {
		if name, value, _ := strings.Cut(class.Option, "="); options[name] == value {
			classes = append(classes, class)
		}
	}
	return classes
}

// Class is a class as the join screen shows it.
type Class struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Face    string    `json:"face"`
	Suit    card.Suit `json:"suit,omitempty"`
	Tagline string    `json:"tagline"`
	Traits  []Trait   `json:"traits"`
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
