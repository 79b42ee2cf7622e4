package content

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (size Size) String() string {
	return fmt.Sprintf("%s, %d health", text.Count(size.Hand, "card"), size.Health)
}

// SizeTrait describes the class's hand and health, as written.
func (c *Class) SizeTrait() engine.Trait {
	cards := text.Count(c.Hand, "card")
	hits := text.Count(2*c.Health, "hit")
	description := fmt.Sprintf("As written, you start with %s and can survive %s.", cards, hits)
	return engine.Trait{Name: "Hand and health", Text: description, Rule: "W7"}
}

// CatalogEntry describes an opponent for the GM to pick. The class is its own, or the zero Class.
func (o *Opponent) CatalogEntry(class Class) engine.Foe {
	size := o.SizeOr(class.Size)
	foe := engine.Foe{
		Name: o.Name, Face: cmp.Or(o.Face, class.Face, DefaultFoeFace), Text: o.Text, Notes: o.Notes, Summary: size.String(),
		Values: map[string]string{
			"name": o.Name, "foe": o.Name, "class": class.ID, "hand": strconv.Itoa(size.Hand),
			"health": strconv.Itoa(size.Health),
		},
	}
	if class.ID != "" {
		foe.Summary = class.Name + " · " + foe.Summary
	}
	return foe
}

// ClassChoices offers every class in a form.
func (p *Pack) ClassChoices() []engine.Choice {
	var choices []engine.Choice
	for _, class := range p.Classes {
		choices = append(choices, engine.Choice{Value: class.ID, Label: class.Name, Hint: class.Tagline})
	}
	return choices
}

// ClassChoicesOrNone offers no class, and then every class.
func (p *Pack) ClassChoicesOrNone() []engine.Choice {
	return append([]engine.Choice{{Value: NoClass, Label: "None"}}, p.ClassChoices()...)
}

// SizeFields is the form fields for a hand size and health, filled in with a size.
func SizeFields(size Size) []engine.Field {
	hand := engine.NumberField("hand", "Hand", 0, HandLimit, min(size.Hand, HandLimit))
	health := engine.NumberField("health", "Health", 0, MaxHealth, min(size.Health, MaxHealth))
	return []engine.Field{
		hand.Hinted("Cards to attack and defend with."),
		health.Hinted("Each health card takes two hits. With none, the first hit kills."),
	}
}
