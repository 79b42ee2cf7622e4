package engine

import (
	"github.com/deckhand-rpg/deckhand/internal/card"
)

// Catalog is the content that people pick from.
type Catalog struct {
	Classes []Class `json:"classes"`
	Foes    []Foe   `json:"foes"`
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
