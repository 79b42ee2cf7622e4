package editor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

var classContext = content.PowerContext(power.Class)

func (b builder) classes() schema.ListEditor {
	return schema.List[content.Pack, content.Class]{
		About: schema.Form{
			Kind: "classes", Title: "Classes", Noun: "class", Most: mostClasses,
			Hint:     "Mix the four classes, or invent one.",
			HowToUse: "It is your class now.",
			Fields:   b.classFields(),
			Powers:   schema.PowerRows(classContext, content.MaxSpecials, "Each takes the place of a special."),
			Invents:  lists.Map(content.Schools, content.School.Plural),
		},
		In:      func(p *content.Pack) *[]content.Class { return &p.Classes },
		Name:    content.Class.Title,
		Write:   classDesign,
		Read:    b.readClass,
		Show:    classCard,
		Test:    b.classTests,
		Try:     classTryout,
		Names:   namedByClass,
		Renamed: renameClass,
		Give:    func(name string, hero engine.ID) engine.Command { return grantCommand(content.VerbClass, name, hero) },
	}
}

func (b builder) classFields() []engine.Field {
	fields := []engine.Field{
		engine.NameField("Name"),
		schema.TaglineField,
		schema.FaceField("ranger"),
		engine.ChoiceField("trump", "Trump suit", content.SuitChoices(card.Suits[:]...)).
			Hinted("In a trained task, a card of this suit adds a flip."),
		{
			Key: "abilities", Kind: engine.FieldChoices, Label: "Abilities",
			Choices: content.AbilityChoices(), Max: content.MaxAbilities, Open: true,
			Hint: "Unarmed, Melee or Ranged trains a hero to fight. Wizardry brings spells, and Miracles brings miracles.",
		},
		b.startingMagicField(content.Arcane),
		b.startingMagicField(content.Divine),
		{
			Key: "specials", Kind: engine.FieldChoices, Label: "Specials",
			Choices: content.SpecialChoices(), Max: content.MaxSpecials,
		},
		schema.NamesField,
	}
	return append(fields, power.PositionFields()...)
}

func (b builder) startingMagicField(school content.School) engine.Field {
	return engine.Field{
		Key: school.Plural(), Kind: engine.FieldChoices, Label: "Starting " + school.Plural(),
		Choices: content.PowerChoices(*b.all.Powers(school)), Max: content.MaxStarters,
		When: "abilities", Is: []string{school.Ability},
	}
}

func classDesign(c content.Class) schema.Design {
	answers := schema.Answers{
		"name":      c.Name,
		"tagline":   c.Tagline,
		"face":      c.Portrait(),
		"trump":     c.Trump.String(),
		"abilities": strings.Join(lists.Map(c.Abilities, abilityAnswer), ","),
		"specials":  joinKeys(lists.Map(c.Specials, content.Special.String)),
		"spells":    joinKeys(c.Spells),
		"miracles":  joinKeys(c.Miracles),
		"names":     strings.Join(c.Names, ", "),
	}
	c.Answers(answers)
	return schema.Design{Values: answers, Powers: schema.WritePowers(classContext, c.Powers)}
}

// abilityAnswer is the key of a built-in ability, and any other as it was typed.
func abilityAnswer(ability string) string {
	if content.AbilitySuit(content.Key(ability)) != card.NoSuit {
		return content.Key(ability)
	}
	return ability
}

func joinKeys(entries []string) string { return strings.Join(lists.Map(entries, content.Key), ",") }

func (b builder) readClass(d schema.Design, c *content.Class) error {
	f := content.NewForm(d.Values)
	cmd := d.Values.Command()
	*c = content.Class{Face: d.Values["face"], Tagline: f.Text("tagline"), Names: cmd.List("names")}
	c.Name = f.Text("name")
	c.Trump = f.Trump()
	c.Specials = content.SpecialsNamed(cmd.List("specials"))
	c.Position = power.ReadPosition(d.Values)
	powers, badPower := schema.ReadPowers(classContext, d.Powers)
	c.Powers = powers
	var abilityKeys []string
	for _, ability := range cmd.List("abilities") {
		if !slices.Contains(abilityKeys, content.Key(ability)) {
			abilityKeys = append(abilityKeys, content.Key(ability))
			c.Abilities = append(c.Abilities, ability)
		}
	}
	for _, school := range content.Schools {
		if slices.Contains(abilityKeys, school.Ability) {
			*c.PowerNames(school) = b.powerNames(school, cmd.List(school.Plural()))
		}
	}
	return cmp.Or(f.Err(), badPower, validateClass(*c))
}

// powerNames turns the keys of some spells or miracles into their names. A key that is not known is kept.
func (b builder) powerNames(school content.School, keys []string) []string {
	return lists.Map(keys, func(key string) string {
		if known := content.Find(*b.all.Powers(school), key); known != nil {
			return known.Name
		}
		return key
	})
}

// validateClass looks at the specials and powers apart from the rest, so that one broken limit does not hide the other.
func validateClass(c content.Class) error {
	onlySpecials := content.ClassRules{Name: schema.Subject, Trump: card.Clubs, Specials: c.Specials, Powers: c.Powers}
	c.Powers = nil
	c.Specials = nil
	return errors.Join(c.Normalize(), onlySpecials.Normalize())
}

func classCard(c content.Class) schema.EntryCard {
	isUnknown := func(sp content.Special) bool { return sp.Validate() != nil }
	c.Specials = slices.DeleteFunc(slices.Clone(c.Specials), isUnknown)
	named := slices.Concat(lists.Map(c.Specials, content.Special.Title), lists.Map(c.Powers, content.Power.Title))
	return schema.EntryCard{
		Name: c.Name, Face: c.Portrait(), Suit: c.Trump.String(), Text: c.Tagline,
		Summary: cmp.Or(text.List(named), "No specials"),
		Traits:  append(c.CatalogEntry().Traits, schema.PositionTraits(c.Position)...),
	}
}

func namedByClass(c content.Class) []schema.Ref {
	refs := schema.Summoned(c.Powers...)
	for _, school := range content.Schools {
		for _, name := range *c.PowerNames(school) {
			refs = append(refs, schema.Ref{Kind: school.Plural(), Name: name})
		}
	}
	return refs
}

func renameClass(p *content.Pack, was, now content.Class) {
	for i := range p.Heroes {
		rename(&p.Heroes[i].Class, was.Name, now.Name)
	}
	for i := range p.Rivals {
		rename(&p.Rivals[i].Class, was.Name, now.Name)
	}
}
