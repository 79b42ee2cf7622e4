package suits

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Rules is every pack in one. It is the game's engine.Rules.
type Rules struct {
	Pack
	addFormOnce   sync.Once
	addFormFields []engine.Field
}

func (rules *Rules) shelveAll(packs []any) error {
	for _, given := range packs {
		pack, ok := given.(*Pack)
		if !ok {
			return fmt.Errorf("a %T is not a Four Suits pack", given)
		}
		if err := rules.shelve(pack); err != nil {
			return err
		}
	}
	return rules.checkReferences()
}

// shelve adds a pack, whose entries replace earlier ones of the same name.
func (rules *Rules) shelve(pack *Pack) error {
	if len(pack.Sample) > 0 {
		rules.Sample = slices.Clone(pack.Sample)
	}
	return cmp.Or(
		merge("class", &rules.Classes, pack.Classes, (*Class).tidy),
		merge("monster", &rules.Monsters, pack.Monsters, (*Monster).tidy),
		merge("spell", &rules.Spells, pack.Spells, (*Power).tidySpell),
		merge("miracle", &rules.Miracles, pack.Miracles, (*Power).tidy),
		merge("item", &rules.Items, pack.Items, (*Item).tidy),
		merge("hero", &rules.Heroes, pack.Heroes, (*ReadyMade).tidy),
		merge("rival", &rules.Rivals, pack.Rivals, (*ReadyMade).tidy),
	)
}

func merge[T titled](noun string, shelf *[]T, entries []T, tidy func(*T) error) error {
	if len(entries) == 0 {
		return nil
	}
	entries, err := tidyAll(noun, entries, tidy)
	return cmp.Or(err, engine.Merge(shelf, entries, func(entry T) string { return key(entry.title()) }))
}

func (rules *Rules) checkReferences() error {
	for _, class := range rules.Classes {
		if err := rules.checkMagic(&class.ClassRules, class.Spells, class.Miracles); err != nil {
			return fmt.Errorf("class %q: %w", class.Name, err)
		}
	}
	for _, c := range slices.Concat(rules.Heroes, rules.Rivals) {
		err := cmp.Or(checkListed("class", rules.Classes, c.Class), checkListed("item", rules.Items, c.Items...))
		if err == nil {
			err = rules.checkMagic(&named(rules.Classes, c.Class).ClassRules, c.Spells, c.Miracles)
		}
		if err != nil {
			return fmt.Errorf("character %q: %w", c.Name, err)
		}
	}
	cast, cards := len(rules.Heroes), 0
	for _, hero := range rules.Heroes {
		cards += hero.level()
	}
	for _, group := range rules.Sample {
		if err := cmp.Or(checkListed("monster", rules.Monsters, group.Monster), within("count", group.Count, 0, engine.MaxCast)); err != nil {
			return fmt.Errorf("sample: %w", err)
		}
		cast += max(group.Count, 1)
	}
	if cast > engine.MaxCast || cards > engine.MaxPacks*card.PackSize-engine.Reserve {
		return fmt.Errorf("the heroes and the sample need %d places and %d cards, which is more than a table holds", cast, cards)
	}
	return nil
}

func (rules *Rules) checkMagic(class *ClassRules, spells, miracles []string) error {
	switch {
	case len(spells) > 0 && !class.trains(wizardry):
		return fmt.Errorf("spells need the ability %s (S33)", wizardry)
	case len(miracles) > 0 && !class.trains(piety):
		return fmt.Errorf("miracles need the ability %s (S34)", piety)
	}
	return cmp.Or(checkListed("spell", rules.Spells, spells...), checkListed("miracle", rules.Miracles, miracles...))
}

func checkListed[T titled](noun string, shelf []T, names ...string) error {
	for _, name := range names {
		if named(shelf, name) == nil {
			return fmt.Errorf("there is no %s called %q", noun, name)
		}
	}
	return nil
}

// pick copies entries that are known to be on a shelf, each once.
func pick[T titled](shelf []T, names []string) []T {
	var picked []T
	for _, name := range names {
		entry := *named(shelf, name)
		if !slices.ContainsFunc(picked, func(other T) bool { return other.title() == entry.title() }) {
			picked = append(picked, entry)
		}
	}
	return picked
}

func (rules *Rules) profileOf(c ReadyMade) Profile {
	class := named(rules.Classes, c.Class)
	p := Profile{
		Name: c.Name, Face: cmp.Or(c.Face, class.Face), Text: c.Text, Notes: c.Notes, Class: class.ClassRules,
		Spells:   pick(rules.Spells, either(len(c.Spells) > 0, c.Spells, class.Spells)),
		Miracles: pick(rules.Miracles, either(len(c.Miracles) > 0, c.Miracles, class.Miracles)),
		Items:    pick(rules.Items, c.Items),
	}
	p.stowUnfit()
	return p
}

func (rules *Rules) Catalog() engine.Catalog {
	catalog := engine.Catalog{Classes: each(rules.Classes, classEntry), Foes: each(rules.Monsters, monsterEntry)}
	for _, rival := range rules.Rivals {
		p := rules.profileOf(rival)
		catalog.Foes = append(catalog.Foes, engine.Foe{
			Name: p.Name, Face: p.Face, Text: p.Text, Notes: p.Notes,
			Summary: fmt.Sprintf("Level %d %s, with a hand", rival.level(), p.Class.Name),
			Values:  map[string]string{"name": p.Name, "from": p.Name, "class": key(p.Class.Name), "level": strconv.Itoa(rival.level())},
		})
	}
	return catalog
}

func classEntry(class Class) engine.Class {
	traits := callingTraits(&class.ClassRules)
	for _, special := range class.Specials {
		about := special.about()
		traits = append(traits, engine.Trait{Name: about.name, Text: about.brief, Rule: about.rule})
	}
	if len(class.Spells) > 0 {
		traits = append(traits, engine.Trait{Name: "Spells", Text: text.List(class.Spells) + ", which you can change", Rule: "S33"})
	}
	if len(class.Miracles) > 0 {
		traits = append(traits, engine.Trait{Name: "Miracles", Text: text.List(class.Miracles) + ", which you can change", Rule: "S34"})
	}
	return engine.Class{
		ID: key(class.Name), Name: class.Name, Face: class.Face, Suit: class.Trump, Tagline: class.Tagline,
		Traits: traits, Names: append([]string{}, class.Names...),
	}
}

func monsterEntry(m Monster) engine.Foe {
	return engine.Foe{
		Name: m.Name, Face: m.Face, Text: m.Text, Notes: m.Notes,
		Summary: fmt.Sprintf("Toughness %d, %s", m.Toughness, monsterHits(m.Hits, m.Undead)),
		Values: map[string]string{
			"name": m.Name, "from": m.Name, "class": noClass, "toughness": strconv.Itoa(m.Toughness), "hits": strconv.Itoa(m.Hits),
			"undead": either(m.Undead, "true", ""), "trump": cmp.Or(m.Trump.String(), none),
		},
	}
}
