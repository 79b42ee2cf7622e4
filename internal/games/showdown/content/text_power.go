package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// MaxTextPowers is the most that one class or opponent can list.
const MaxTextPowers = 6

// TextPower is a power that a pack gives in free text (W30). The rules take its cost, and the GM says what it does.
type TextPower struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Cost is in cards from the hand.
	Cost int `json:"cost,omitempty"`
}

func (p TextPower) Key() string { return p.Name }

// Trait describes the power and its cost.
func (p TextPower) Trait() engine.Trait {
	cost := "Costs no cards"
	if p.Cost > 0 {
		cost = "Costs " + text.Count(p.Cost, "card")
	}
	description := fmt.Sprintf("%s %s, and the GM says what happens.", p.Text, cost)
	return engine.Trait{Name: p.Name, Rule: "W30", Text: strings.TrimSpace(description)}
}

// WithTextPowers adds an opponent's own powers to those of its class, replacing any of the same name.
func (c Class) WithTextPowers(own []TextPower) Class {
	if len(own) == 0 {
		return c
	}
	replaced := func(p TextPower) bool { return IndexOf(own, p.Name) >= 0 }
	kept := slices.DeleteFunc(slices.Clone(c.TextPowers), replaced)
	c.TextPowers = slices.Concat(kept, own)
	return c
}
