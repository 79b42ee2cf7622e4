package suits

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// The moves on a character's sheet that change their magic, class and items.

func (s *State) sheetMoves(c *Character, viewer engine.Viewer) []engine.Move {
	var moves []engine.Move
	gm := viewer.CanRun(engine.GM)
	own := viewer.CanRun(c.ID)
	if own {
		moves = s.ownSheetMoves(c)
	}
	if own || gm {
		for _, m := range []engine.Move{s.inventMove(c, content.Arcane), s.inventMove(c, content.Divine), classMove(c)} {
			m.Proposal = !gm
			moves = append(moves, m)
		}
	}
	if gm {
		moves = append(moves, s.gmSheetMoves(c)...)
	}
	return append(s.offerAll(moves...), s.overridesOn(c, viewer)...)
}

// offerAll keeps the moves that are possible.
func (s *State) offerAll(moves ...engine.Move) []engine.Move {
	var possible []engine.Move
	for _, m := range moves {
		possible = engine.AppendOffer(possible, s, m)
	}
	return possible
}

// sheetMove is a move of the character's own.
func (c *Character) sheetMove(verb, name, label, hint, rule string, fields ...engine.Field) engine.Move {
	m := c.move(verb, engine.GroupSheet, label, hint, rule)
	m.Command.Name = name
	m.Fields = fields
	return m
}

// moveAbout is a sheet move of the GM's.
func (c *Character) moveAbout(verb, label, hint, rule string, fields ...engine.Field) engine.Move {
	m := gmMove(verb, engine.GroupSheet, label, hint, rule, fields...)
	m.Command.Targets = []engine.ID{c.ID}
	return m
}

func (s *State) ownSheetMoves(c *Character) []engine.Move {
	moves := []engine.Move{s.chooseMove(c, content.Arcane), s.chooseMove(c, content.Divine)}
	for _, item := range c.profile().Items {
		if item.Stowed {
			moves = append(moves, c.sheetMove(verbEquip, item.Name, "Equip "+item.Name, "", "S36"))
		} else {
			moves = append(moves, c.sheetMove(verbUnequip, item.Name, "Put away "+item.Name, "", "S36"))
		}
	}
	handOver := c.sheetMove(verbHandOver, "", "Hand over an item", "It costs no action.", "S36", c.carriedItemField())
	handOver.Targets = engine.OneOf("To whom?", s.idsWhere(func(to *Character) bool { return to.Foe == c.Foe })...)
	return append(moves, handOver)
}

func (c *Character) carriedItemField() engine.Field {
	return engine.ChoiceField("name", "Item", content.ItemChoices(c.profile().Items))
}

// chooseMove starts from the powers that the character knows, which come first among those on offer.
func (s *State) chooseMove(c *Character, school content.School) engine.Move {
	offered := content.PowerChoices(s.powersOnOffer(c.profile(), school))
	least := min(content.MinStarters, len(offered))
	most := c.powerLimit(school)
	known := len(*c.profile().powers(school))
	current := offered[:min(max(known, least), most)]
	chosen := engine.Field{
		Key: "chosen", Kind: engine.FieldChoices, Label: "Your " + school.Plural(), Choices: offered,
		Min: least, Max: most, Default: strings.Join(engine.Values(current), ","),
	}
	const hint = "An invented one that you drop is forgotten."
	return c.sheetMove(verbChoose, school.Plural(), "Change "+school.Plural(), hint, school.Rule, chosen)
}

func (s *State) inventMove(c *Character, school content.School) engine.Move {
	fields := []engine.Field{engine.NameField("Name"), engine.TextField("What it looks like", "")}
	fields = append(fields, s.rules.cache.magicFields()...)
	if school == content.Arcane {
		const hint = "The caster’s total must be higher. The GM has the last word on it."
		fields = append(fields, power.DifficultyField("Difficulty").Hinted(hint))
	}
	fields = append(fields, replacesField(c, school))
	const hint = "Magic can do anything that the GM approves."
	m := c.moveAbout(verbInvent, "Invent a "+school.Noun, hint, school.Rule, fields...)
	m.Command.Args = map[string]string{"kind": school.Noun}
	return m
}

// replacesField asks which power an invention takes the place of. With no room left, it must be one of them.
func replacesField(c *Character, school content.School) engine.Field {
	known := content.PowerChoices(*c.profile().powers(school))
	if len(known) < c.powerLimit(school) {
		return engine.ChoiceField("replaces", "In place of", content.OrNone("Nothing", known))
	}
	field := engine.ChoiceField("replaces", "In place of", known)
	field.Default = known[len(known)-1].Value
	return field
}

// classMove starts from the present class.
func classMove(c *Character) engine.Move {
	class := c.profile().Class
	name := engine.NameField("The class’s name")
	name.Default = class.Name
	trump := engine.ChoiceField("trump", "Trump suit", content.SuitChoices(card.Suits[:]...))
	trump.Default = class.Trump.String()
	choices := content.AbilityChoices()
	for _, own := range class.Abilities {
		if !slices.Contains(engine.Values(choices), own) {
			choices = append(choices, engine.Choice{Value: own, Label: content.AbilityName(own)})
		}
	}
	return c.moveAbout(content.VerbClass, "Mix or invent a class",
		"One trump suit, up to six abilities and up to two specials, if the GM approves.", "S4",
		name, trump,
		engine.Field{
			Key: "abilities", Kind: engine.FieldChoices, Label: "Abilities", Choices: choices,
			Max: content.MaxAbilities, Default: strings.Join(class.Abilities, ","),
		},
		engine.Field{
			Key: "specials", Kind: engine.FieldChoices, Label: "Specials", Choices: content.SpecialChoices(),
			Max: content.MaxSpecials, Default: strings.Join(lists.Map(class.Specials, content.Special.String), ","),
		},
		engine.Field{
			Key: "others", Kind: engine.FieldLine, Label: "Abilities of your own", More: true,
			Hint: "Separated by commas. They count towards the six.",
		},
	)
}

func (s *State) gmSheetMoves(c *Character) []engine.Move {
	classes := lists.Map(s.rules.Classes, func(class content.Class) engine.Choice {
		return engine.Choice{Value: content.Key(class.Name), Label: class.Name, Hint: class.Tagline}
	})
	return []engine.Move{
		c.moveAbout(content.VerbClass, "Change class", "To one in this table’s packs, as it now stands there.", "S4",
			engine.ChoiceField("from", "Class", classes)),
		c.moveAbout(engine.VerbGiveItem, "Give an item", "It is equipped at once, if it fits.", "S36",
			engine.ChoiceField("from", "Item", content.ItemChoices(s.rules.Items))),
		c.moveAbout(engine.VerbGiveItem, "Make up an item", "A weapon, armour or something magical.", "S37",
			s.rules.cache.itemFields()...),
		c.moveAbout(engine.VerbTakeItem, "Take an item", "", "S36", c.carriedItemField()),
	}
}
