package suits

import (
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// fixtures are the parts of a view that depend only on the packs, and so are made once.
type fixtures struct {
	add *engine.Form
	// classes is in the order of the library's. Each is made when it is first shown.
	classes []func() *shownAbilities
}

// shownAbilities is a character's training: on their figure, and in the form for trying an ability.
type shownAbilities struct {
	skills *engine.Fixed[engine.Choice]
	try    *engine.Form
}

func (lib *library) shown() *fixtures {
	if made := lib.fixtures.Load(); made != nil {
		return made
	}
	made := &fixtures{add: engine.NewForm(lib.addFields()...)}
	for _, class := range lib.Classes {
		made.classes = append(made.classes, sync.OnceValue(func() *shownAbilities {
			return (&Creature{Profile: engine.Doc[Profile]{Value: &Profile{Class: class.Calling}}}).showAbilities()
		}))
	}
	lib.fixtures.Store(made)
	return made
}

// abilitiesOf is a class's own, for a character who is trained just as it is.
func (lib *library) abilitiesOf(c *Creature) *shownAbilities {
	p := c.profile()
	if !slices.ContainsFunc(p.Items, func(item Item) bool { return item.Ability != "" }) {
		for i := range lib.Classes {
			if class := &lib.Classes[i]; class.Trump == p.Class.Trump && slices.Equal(class.Abilities, p.Class.Abilities) {
				return lib.shown().classes[i]()
			}
		}
	}
	return c.showAbilities()
}

func (c *Creature) showAbilities() *shownAbilities {
	skills := c.skills()
	choices := slices.Clone(skills)
	for _, other := range knownAbilities {
		if c.training(other.Value) == card.NoSuit && !slices.Contains(magicalAbilities, other.Value) {
			other.Label += " (untrained)"
			choices = append(choices, other)
		}
	}
	ability := engine.ChoiceField("name", "Ability", choices)
	ability.Open, ability.Required = true, true
	return &shownAbilities{engine.Fix(skills), engine.NewForm(ability, engine.TextField("What are you trying?", ""))}
}
