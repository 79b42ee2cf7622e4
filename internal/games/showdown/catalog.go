package showdown

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown/content"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

func (r *Rules) Catalog() engine.Catalog {
	catalog := engine.Catalog{Classes: []engine.Class{}, Foes: []engine.Foe{}}
	for _, class := range r.pack.Classes {
		suggested := []string{}
		for _, hero := range r.pack.Heroes {
			if names.Same(hero.Class, class.ID) {
				suggested = append(suggested, hero.Name)
			}
		}
		entry := engine.Class{
			ID: class.ID, Name: class.Name, Face: cmp.Or(class.Face, content.DefaultHeroFace), Tagline: class.Tagline,
			Traits: append([]engine.Trait{class.SizeTrait()}, classPowerTraits(&class)...),
			Names:  append(suggested, class.Names...),
		}
		content.ClassContext.AddTraits(&entry, class.OwnPowers)
		catalog.Classes = append(catalog.Classes, entry)
	}
	for _, o := range r.pack.Opponents {
		class, _ := content.Find(r.pack.Classes, o.Class)
		catalog.Foes = append(catalog.Foes, o.CatalogEntry(class))
	}
	return catalog
}
