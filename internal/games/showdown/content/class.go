package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Power is a draw action or an ability that the rules enforce.
type Power string

// The draw actions, and then the abilities.
const (
	Steal   Power = "steal"
	Pray    Power = "pray"
	Reload  Power = "reload"
	Study   Power = "study"
	Riposte Power = "riposte"
	Foresee Power = "foresee"

	Poison    Power = "poison"
	Shield    Power = "shield"
	TwoHands  Power = "two-hands"
	Desperate Power = "desperate"
)

// A class has at most one of the DrawActions, and any of the Abilities.
var (
	DrawActions = []Power{Steal, Pray, Reload, Study, Riposte, Foresee}
	Abilities   = []Power{Poison, Shield, TwoHands, Desperate}
)

// NoClass stands for no class in a form or a command.
const NoClass = "none"

// Size is how many cards a character is dealt.
type Size struct {
	Hand   int `json:"hand"`
	Health int `json:"health"`
}

// ClassSizes is a value of the option "classes", which picks one of each class's sizes.
type ClassSizes string

const (
	WrittenSizes ClassSizes = "written"
	TunedSizes   ClassSizes = "tuned"
	EvenSizes    ClassSizes = "even"
	LeanSizes    ClassSizes = "lean"
)

// Class sets a character's hand, health and powers.
type Class struct {
	// ID is the name in lower case, unless given.
	ID      string `json:"id,omitempty"`
	Name    string `json:"name"`
	Face    string `json:"face,omitempty"`
	Tagline string `json:"tagline,omitempty"`
	Size
	// Tuned, Even and Lean are the sizes under those values of the option "classes". Each is the one before it, unless
	// given.
	Tuned       *Size   `json:"tuned,omitempty"`
	Even        *Size   `json:"even,omitempty"`
	Lean        *Size   `json:"lean,omitempty"`
	DrawAction  Power   `json:"draw-action,omitempty"`
	Abilities   []Power `json:"abilities,omitempty"`
	Predictions int     `json:"predictions,omitempty"`
	// OwnPowers are those that the pack writes out (W30).
	OwnPowers []power.Power `json:"powers,omitempty"`
	power.Position
	// Names are suggestions for a hero.
	Names []string `json:"names,omitempty"`
}

func (c Class) Key() string { return cmp.Or(c.ID, strings.ToLower(c.Name)) }

// SizeUnder is the class's size under a value of the option "classes".
func (c *Class) SizeUnder(option ClassSizes) Size {
	switch option {
	case LeanSizes:
		return *cmp.Or(c.Lean, c.Even, c.Tuned, &c.Size)
	case EvenSizes:
		return *cmp.Or(c.Even, c.Tuned, &c.Size)
	case TunedSizes:
		return *cmp.Or(c.Tuned, &c.Size)
	}
	return c.Size
}

// CardsDealt is how many cards a newcomer of this class is dealt.
func (c *Class) CardsDealt(size Size) int {
	cards := size.Hand + size.Health + c.Predictions
	if slices.Contains(c.Abilities, TwoHands) {
		cards += size.Hand
	}
	return cards
}

// Powers lists the draw action, if there is one, and then the abilities.
func (c *Class) Powers() []Power {
	if c.DrawAction == "" {
		return c.Abilities
	}
	return append([]Power{c.DrawAction}, c.Abilities...)
}
