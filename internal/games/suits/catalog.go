package suits

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// Rules is Four Suits with every pack of a table merged into one. It is the game's engine.Rules.
type Rules struct {
	content.Pack
	cache    viewCache
	summoned summonedProfiles
}

func (rules *Rules) Content() any { return &rules.Pack }

func (rules *Rules) With(packs ...any) (engine.Rules, error) {
	merged := &Rules{Pack: rules.Clone()}
	for _, given := range packs {
		pack, ok := given.(*content.Pack)
		if !ok {
			return nil, fmt.Errorf("a %T is not a Four Suits pack", given)
		}
		if err := merged.Merge(pack); err != nil {
			return nil, err
		}
	}
	if err := merged.ValidateReferences(options.Offered()); err != nil {
		return nil, err
	}
	merged.cache = newViewCache(merged)
	return merged, nil
}

// profileOf looks up the class, magic and items that a ready-made character names.
func (rules *Rules) profileOf(c content.ReadyMade) Profile {
	class := content.Find(rules.Classes, c.Class)
	p := Profile{
		Name: c.Name, Face: cmp.Or(c.Face, class.Face), Text: c.Text, Notes: c.Notes,
		Class: class.ClassRules, Items: content.Pick(rules.Items, c.Items),
	}
	for _, school := range content.Schools {
		known := *c.PowerNames(school)
		if len(known) == 0 {
			known = *class.PowerNames(school)
		}
		*p.powers(school) = content.Pick(*rules.Powers(school), known)
	}
	p.stowUnfit()
	return p
}

func (rules *Rules) Catalog() engine.Catalog {
	catalog := engine.Catalog{
		Classes: []engine.Class{},
		Foes:    append(lists.Map(rules.Monsters, monsterEntry), lists.Map(rules.Rivals, rules.rivalEntry)...),
	}
	for _, class := range rules.Classes {
		if class.If.Option == "" {
			catalog.Classes = append(catalog.Classes, class.CatalogEntry())
		} else {
			catalog.OptionalClasses = append(catalog.OptionalClasses, class.CatalogEntry())
		}
	}
	return catalog
}

func monsterEntry(m content.Monster) engine.Foe {
	values := m.Answers()
	values["from"] = m.Name
	values["class"] = noClass
	return engine.Foe{Name: m.Name, Face: m.Face, Text: m.Text, Notes: m.Notes, Summary: m.Summary(), Values: values}
}

func (rules *Rules) rivalEntry(rival content.ReadyMade) engine.Foe {
	p := rules.profileOf(rival)
	level := rival.StartingLevel()
	return engine.Foe{
		Name: p.Name, Face: p.Face, Text: p.Text, Notes: p.Notes,
		Summary: fmt.Sprintf("Level %d %s, with a hand", level, p.Class.Name),
		Values: map[string]string{
			"name": p.Name, "from": p.Name, "class": content.Key(p.Class.Name), "level": strconv.Itoa(level),
		},
	}
}
