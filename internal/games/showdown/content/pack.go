// Package content holds what a Showdown pack lists: classes, heroes, opponents and the chart of targets. It knows no
// rule of play. The types are in pack.go, class.go and own_powers.go; merge.go lays packs over one another,
// validate.go checks the result, lookup.go finds its entries, and describe.go words them for catalogues and forms.
package content

import (
	"cmp"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Limits on content, which hold for characters in play too.
const (
	// HandLimit is the most cards that a character may keep when their turn ends (W7).
	HandLimit       = 12
	MaxHealth       = 12
	MaxTarget       = 99
	MaxChartEntries = 12
)

// The portraits of characters whose entries name none.
const (
	DefaultHeroFace = "warrior"
	DefaultFoeFace  = "bandit"
)

// DefaultFoeSize is the size of an opponent that has no class and is given no size.
var DefaultFoeSize = Size{Hand: 3, Health: 2}

// Pack is a file of content. An entry replaces one of the same name in an earlier pack.
type Pack struct {
	Classes   []Class    `json:"classes,omitempty"`
	Heroes    []Hero     `json:"heroes,omitempty"`
	Opponents []Opponent `json:"opponents,omitempty"`
	// Monsters is what a spreadsheet calls Opponents.
	Monsters []Opponent `json:"monsters,omitempty"`
	// Chart names the targets of skill tests, from the easiest up (W16).
	Chart  []ChartEntry `json:"chart,omitempty"`
	Sample Sample       `json:"sample,omitzero"`
}

// AllOpponents joins the list that a pack may give under two names.
func (p *Pack) AllOpponents() []Opponent { return slices.Concat(p.Opponents, p.Monsters) }

// Hero is a ready-made character.
type Hero struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Face  string `json:"face,omitempty"`
	Text  string `json:"text,omitempty"`
}

func (h Hero) Key() string { return h.Name }

// Opponent is a character for the GM. One with a class has its sizes unless given others.
type Opponent struct {
	Name      string        `json:"name"`
	Class     string        `json:"class,omitempty"`
	Face      string        `json:"face,omitempty"`
	Text      string        `json:"text,omitempty"`
	Hand      *int          `json:"hand,omitempty"`
	Health    *int          `json:"health,omitempty"`
	OwnPowers []power.Power `json:"powers,omitempty"`
	power.Position
	// Notes are for the GM alone. Players see Text.
	Notes string `json:"notes,omitempty"`
}

func (o Opponent) Key() string { return o.Name }

// SizeOr is the opponent's size, with another to supply whatever its entry leaves out.
func (o *Opponent) SizeOr(usual Size) Size {
	return Size{Hand: *cmp.Or(o.Hand, &usual.Hand), Health: *cmp.Or(o.Health, &usual.Health)}
}

// ChartEntry is a named target for skill tests, such as Routine, 15 (W16).
type ChartEntry struct {
	Name   string `json:"name"`
	Target int    `json:"target"`
}

// Sample names the cast of "Try a fight".
type Sample struct {
	Heroes    []string `json:"heroes"`
	Opponents []string `json:"opponents"`
}
