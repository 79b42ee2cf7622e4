package suits

import (
	"slices"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// viewCache has the parts of views that depend only on the packs. Each is made when it is first needed, and is then
// shared by every view, so nothing may change it. Updates recognise an unchanged list by its being the same slice.
type viewCache struct {
	// addFields is the GM's form for adding an opponent.
	addFields func() []engine.Field
	// magicFields asks for the effect of a spell or miracle that is invented, and itemFields for an item.
	magicFields, itemFields func() []engine.Field
	// training is in the order of the classes.
	training []func() trainingView
}

// A trainingView is what a character is trained in, as it is listed beside them and offered when they try an ability.
type trainingView struct {
	skills    []engine.Choice
	tryFields []engine.Field
}

func newViewCache(rules *Rules) viewCache {
	cache := viewCache{addFields: sync.OnceValue(rules.addFields)}
	magic := func() power.Context { return rules.formContext(power.Miracle) }
	cache.magicFields = sync.OnceValue(func() []engine.Field { return magic().Fields("What it does") })
	cache.itemFields = sync.OnceValue(func() []engine.Field { return content.ItemFields(magic()) })
	for i := range rules.Classes {
		cache.training = append(cache.training, sync.OnceValue(func() trainingView {
			member := Character{Profile: engine.NewDoc(Profile{Class: rules.Classes[i].ClassRules})}
			return trainingView{member.skills(), member.tryFields()}
		}))
	}
	return cache
}

// cachedTraining is the shared view for a character who is trained just as a class in the packs is, if there is one.
func (rules *Rules) cachedTraining(c *Character) (trainingView, bool) {
	p := c.profile()
	for i := range p.Items {
		if item := &p.Items[i]; item.Ability != "" && !item.Stowed {
			return trainingView{}, false
		}
	}
	for i := range rules.Classes {
		if slices.Equal(rules.Classes[i].Abilities, p.Class.Abilities) {
			return rules.cache.training[i](), true
		}
	}
	return trainingView{}, false
}

func (rules *Rules) skillsOf(c *Character) []engine.Choice {
	if cached, found := rules.cachedTraining(c); found {
		return cached.skills
	}
	return c.skills()
}

func (rules *Rules) tryFieldsOf(c *Character) []engine.Field {
	if cached, found := rules.cachedTraining(c); found {
		return cached.tryFields
	}
	return c.tryFields()
}

// A magicView is a character's spells and miracles, those of items included. It is made once for each Profile.
type magicView struct{ spells, miracles []describedMagic }

type describedMagic struct {
	*content.Power
	hint string
}

func describeMagic(p *Profile) *magicView {
	described := func(magic *content.Power) describedMagic { return describedMagic{magic, content.DescribePower(*magic)} }
	var view magicView
	for i := range p.Spells {
		view.spells = append(view.spells, described(&p.Spells[i]))
	}
	for i := range p.Miracles {
		view.miracles = append(view.miracles, described(&p.Miracles[i]))
	}
	for _, item := range p.Items {
		if item.Spell != nil {
			view.spells = append(view.spells, described(item.Spell))
		} else if item.Miracle != nil {
			view.miracles = append(view.miracles, described(item.Miracle))
		}
	}
	return &view
}
