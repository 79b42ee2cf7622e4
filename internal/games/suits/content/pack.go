// Package content is what a Four Suits pack holds: classes, monsters, spells, miracles, items and ready-made
// characters. It knows nothing of a game in progress.
//
// pack.go has the types, validate.go checks them, and merge.go lays one pack over another. ability.go, special.go and
// school.go list what the rule book names. Powers, spells and miracles are written as package power says (power.go).
// describe.go puts entries into words, and the form files ask for them and read the answers.
package content

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Limits that the rule book sets.
const (
	StartingLevel = 4  // S2
	MaxLevel      = 20 // S39
	MaxAbilities  = 6  // S4
	MaxSpecials   = 2  // S4
	MinDifficulty = 2  // S5
	MaxDifficulty = 20 // S5
	MinToughness  = 2  // S15
	// MinStarters and MaxStarters are how many spells or miracles a caster starts with (S33, S34).
	MinStarters = 2
	MaxStarters = 3
)

// Limits that only keep a table readable.
const (
	MaxToughness = 99
	MaxHits      = 999
	MaxBonus     = 20
	MaxItems     = 30
	// MaxMonsterAbilities is how many abilities one monster may have, and how many powers.
	MaxMonsterAbilities = 8
	MaxItemPowers       = 4
)

// Whom an item is for (S37).
const (
	ForAnyone  = "anyone"
	ForMages   = "mages"
	ForPriests = "priests"
)

// Pack is one file of content.
type Pack struct {
	Classes  []Class   `json:"classes,omitempty"`
	Monsters []Monster `json:"monsters,omitempty"`
	Spells   []Power   `json:"spells,omitempty"`
	Miracles []Power   `json:"miracles,omitempty"`
	Items    []Item    `json:"items,omitempty"`
	// Heroes and Sample are the two sides of "Try a fight".
	Heroes []ReadyMade `json:"heroes,omitempty"`
	Sample []Group     `json:"sample,omitempty"`
	// Rivals are opponents with hands (S22).
	Rivals []ReadyMade `json:"rivals,omitempty"`
}

// ClassRules is what the rules need of a class (S3, S4).
type ClassRules struct {
	Name      string    `json:"name,omitempty"`
	Trump     card.Suit `json:"trump"`
	Abilities []string  `json:"abilities,omitempty"`
	Specials  []Special `json:"specials,omitempty"`
	Powers    []Power   `json:"powers,omitempty"`
	power.Position
}

// Class is a class that a player can pick on joining: its rules, and what a newcomer is shown and starts with.
type Class struct {
	ClassRules
	Face    string `json:"face,omitempty"`
	Tagline string `json:"tagline,omitempty"`
	// Spells and Miracles name what a newcomer starts with.
	Spells   []string `json:"spells,omitempty"`
	Miracles []string `json:"miracles,omitempty"`
	// Names are suggestions for a hero.
	Names []string `json:"names,omitempty"`
	// If keeps the class from being offered at a table that lacks some option.
	If ClassCondition `json:"if,omitzero"`
}

// ClassCondition has an option as NAME=VALUE.
type ClassCondition struct {
	Option string `json:"option,omitempty"`
}

// Monster is an opponent with no hand (S15).
type Monster struct {
	Name      string    `json:"name"`
	Face      string    `json:"face,omitempty"`
	Text      string    `json:"text,omitempty"`
	Toughness int       `json:"toughness"`
	Hits      int       `json:"hits"`
	Undead    bool      `json:"undead,omitempty"`
	Trump     card.Suit `json:"trump,omitempty"`
	// Abilities are powers whose target is anyone, unless they name another.
	Abilities []Power `json:"abilities,omitempty"`
	Powers    []Power `json:"powers,omitempty"`
	power.Position
	// Notes are for the GM alone. Players see Text.
	Notes string `json:"notes,omitempty"`
}

// Item is a weapon, armour or a magic item (S36, S37).
type Item struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// For is "mages", "priests" or "anyone", which is the default.
	For     string `json:"for,omitempty"`
	Attack  int    `json:"attack,omitempty"`
	Defence int    `json:"defence,omitempty"`
	// Ability and Special are lent to the wielder. Trump is the suit for them; by default, that of their class.
	Ability string    `json:"ability,omitempty"`
	Special Special   `json:"special,omitempty"`
	Trump   card.Suit `json:"trump,omitempty"`
	// Spell makes the item arcane, and Miracle divine. Either goes by the item's name.
	Spell   *Power `json:"spell,omitempty"`
	Miracle *Power `json:"miracle,omitempty"`
	// Powers are the wielder's while it is equipped.
	Powers []Power `json:"powers,omitempty"`
	// Stowed is set on an item that is carried but not equipped.
	Stowed bool `json:"stowed,omitempty"`
}

// ReadyMade is a character whose class, magic and gear are named from the packs.
type ReadyMade struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Level int    `json:"level,omitempty"`
	Face  string `json:"face,omitempty"`
	Text  string `json:"text,omitempty"`
	// Notes are for the GM alone.
	Notes string `json:"notes,omitempty"`
	// Spells and Miracles replace those that the class starts with.
	Spells   []string `json:"spells,omitempty"`
	Miracles []string `json:"miracles,omitempty"`
	Items    []string `json:"items,omitempty"`
}

// Group is several of one monster.
type Group struct {
	Monster string `json:"monster"`
	Count   int    `json:"count,omitempty"`
}

func (c ClassRules) Title() string { return c.Name }
func (m Monster) Title() string    { return m.Name }
func (i Item) Title() string       { return i.Name }
func (c ReadyMade) Title() string  { return c.Name }

// Trains is whether a class is trained in an ability (S3).
func (c *ClassRules) Trains(ability string) bool {
	return slices.ContainsFunc(c.Abilities, func(own string) bool { return names.Same(own, ability) })
}

// Portrait is the class's own face, or else the usual one.
func (c Class) Portrait() string { return cmp.Or(c.Face, "warrior") }

// Portrait is the monster's own face, or else the usual one for its kind.
func (m Monster) Portrait() string {
	if m.Undead {
		return cmp.Or(m.Face, "skull")
	}
	return cmp.Or(m.Face, "beast")
}

// StartingLevel is the character's own Level, or else the usual one.
func (c ReadyMade) StartingLevel() int { return cmp.Or(c.Level, StartingLevel) }

// Magic is the item's spell or miracle, or nil.
func (i *Item) Magic() *Power { return cmp.Or(i.Spell, i.Miracle) }

// Fits is whether a class may use the item (S37).
func (i *Item) Fits(class *ClassRules) bool {
	switch i.For {
	case ForAnyone:
		return true
	case ForMages:
		return class.Trains(Wizardry)
	}
	return class.Trains(Miracles)
}
