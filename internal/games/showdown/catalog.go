package showdown

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func (r *Rules) Catalog() engine.Catalog {
	catalog := engine.Catalog{Classes: []engine.Class{}, Foes: []engine.Foe{}}
	for _, class := range r.content.Classes {
		suggested := []string{}
		for _, hero := range r.content.Heroes {
			if names.Same(hero.Class, class.ID) {
				suggested = append(suggested, hero.Name)
			}
		}
		catalog.Classes = append(catalog.Classes, engine.Class{
			ID: class.ID, Name: class.Name, Face: cmp.Or(class.Face, defaultHeroFace), Tagline: class.Tagline,
			Traits: append([]engine.Trait{class.sizeTrait()}, class.powerTraits(Settings{})...),
			Names:  append(suggested, class.Names...),
		})
	}
	for _, o := range r.content.Opponents {
		class, _ := find(r.content.Classes, o.Class)
		catalog.Foes = append(catalog.Foes, o.listing(class))
	}
	return catalog
}

func (o *Opponent) listing(class Class) engine.Foe {
	size := o.size(class.Size)
	foe := engine.Foe{
		Name: o.Name, Face: cmp.Or(o.Face, class.Face, defaultFoeFace), Text: o.Text, Notes: o.Notes, Summary: size.String(),
		Values: map[string]string{
			"name": o.Name, "foe": o.Name, "class": class.ID, "hand": strconv.Itoa(size.Hand), "health": strconv.Itoa(size.Health),
		},
	}
	if class.ID != "" {
		foe.Summary = class.Name + " · " + foe.Summary
	}
	return foe
}

func (size Size) String() string {
	return fmt.Sprintf("%s, %d health", text.Count(size.Hand, "card"), size.Health)
}

func (c *Class) sizeTrait() engine.Trait {
	text := fmt.Sprintf("As written, you start with %s and can survive %s.", text.Count(c.Hand, "card"), text.Count(2*c.Health, "hit"))
	return engine.Trait{Name: "Hand and health", Text: text, Rule: "W7"}
}

func (c *Class) powers() []Power {
	if c.DrawAction == "" {
		return c.Abilities
	}
	return append([]Power{c.DrawAction}, c.Abilities...)
}

func (c *Class) powerTraits(settings Settings) []engine.Trait {
	var traits []engine.Trait
	for _, power := range c.powers() {
		traits = append(traits, power.trait(settings))
	}
	for _, feat := range c.Feats {
		traits = append(traits, feat.trait())
	}
	return traits
}

var powerTraits = map[Power]engine.Trait{
	Steal:     {Name: "Steal", Rule: "W19", Text: "Instead of drawing, take a random card from someone’s hand."},
	Pray:      {Name: "Pray", Rule: "W24", Text: "Give up your next draw to flip a card. If higher, it replaces one just played."},
	Reload:    {Name: "Reload", Rule: "W25", Text: "Instead of drawing, swap every card you hold for a new one."},
	Study:     {Name: "Study", Rule: "W26", Text: "Skip your draw now. Next turn, draw three cards and attack with each."},
	Riposte:   {Name: "Riposte", Rule: "W28", Text: "Instead of drawing, swap one of your cards for the card that last beat you."},
	Foresee:   {Name: "Foresee", Rule: "W29", Text: "Instead of drawing, pick one of your predictions, which only you see."},
	Poison:    {Name: "Poison", Rule: "W22", Text: "Set aside 3 or more cards. Each turn a foe must beat the lowest or lose a card."},
	Shield:    {Name: "Shield", Rule: "W23", Text: "Set aside 2 or more cards to guard a friend. Attacks below the lowest fail."},
	TwoHands:  {Name: "Two hands", Rule: "W25", Text: "You hold two hands of cards, and switch between them every round."},
	Desperate: {Name: "Desperate Action", Rule: "W27", Text: "Turn a health card face up to draw four cards, even when attacked."},
}

// trait explains a power as it works under a table's options.
func (p Power) trait(settings Settings) engine.Trait {
	trait := powerTraits[p]
	switch {
	case p == Steal && settings.ContestedSteal:
		trait.Rule = "W20"
		trait.Text = "Instead of drawing, stake a card and add a flip. Beat a random card of your victim’s to take it; fall short and they take yours."
	case p == Reload && settings.FullReload:
		trait.Text = "Instead of drawing, swap every card you hold for a new one, and fill each hand to three."
	case p == Study && settings.StudyBest:
		trait.Text = "Skip your draw now. Next turn, draw three cards and attack with one of them."
	case p == Riposte && settings.RiposteBySuit:
		trait.Text = "Instead of drawing, swap one of your cards for the last card that anyone played in its suit."
	case p == Poison && settings.PoisonDamages:
		trait.Text = "Set aside 3 or more cards. Each turn a foe must beat the lowest or take damage."
	}
	if p == Steal && settings.StealFromLatest {
		trait.Text += " You can rob only whoever played a card last."
	}
	return trait
}

func (p Power) name() string { return powerTraits[p].Name }

func (p Power) rule() string { return powerTraits[p].Rule }
