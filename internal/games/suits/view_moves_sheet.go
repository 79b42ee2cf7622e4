package suits

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func (s *State) sheetMoves(c *Character, viewer engine.Viewer) []engine.Move {
	var moves []engine.Move
	gm, own := viewer.CanRun(engine.GM), viewer.CanRun(c.ID)
	if own {
		moves = s.ownSheetMoves(c)
	}
	if own || gm {
		for _, m := range []engine.Move{inventMove(c, arcane), inventMove(c, divine), classMove(c)} {
			m.Proposal = !gm
			moves = append(moves, m)
		}
	}
	if gm {
		moves = append(moves, s.gmSheetMoves(c)...)
	}
	return append(s.offerAll(moves...), s.overridesOn(c, viewer)...)
}

func (c *Character) sheetMove(verb, name, label, hint, rule string, fields ...engine.Field) engine.Move {
	return engine.Move{Command: engine.Command{Actor: c.ID, Verb: verb, Name: name}, Group: engine.GroupSheet, Label: label, Hint: hint, Rule: rule, Fields: fields}
}

// moveAbout is a sheet move of the GM's.
func (c *Character) moveAbout(verb, label, hint, rule string, fields ...engine.Field) engine.Move {
	m := gmMove(verb, engine.GroupSheet, label, hint, rule, fields...)
	m.Command.Targets = []engine.ID{c.ID}
	return m
}

func (s *State) ownSheetMoves(c *Character) []engine.Move {
	var moves []engine.Move
	for _, sc := range schools {
		offered := powerChoices(sc.onOffer(s.rules, c.profile()))
		least := min(minStarters, len(offered))
		current := offered[:min(max(len(*sc.known(c.profile())), least), sc.room(c))]
		moves = append(moves, c.sheetMove("choose", sc.plural(), "Change "+sc.plural(), "An invented one that you drop is forgotten.", sc.rule, engine.Field{
			Key: "chosen", Kind: engine.FieldChoices, Label: "Your " + sc.plural(), Choices: offered,
			Min: least, Max: sc.room(c), Default: strings.Join(engine.Values(current), ","),
		}))
	}
	for _, item := range c.profile().Items {
		moves = append(moves, c.sheetMove(either(item.Stowed, "equip", "unequip"), item.Name, either(item.Stowed, "Equip ", "Put away ")+item.Name, "", "S36"))
	}
	hand := c.sheetMove("hand-over", "", "Hand over an item", "It costs no action.", "S36", engine.ChoiceField("name", "Item", itemChoices(c.profile().Items)))
	hand.Targets = engine.OneOf("To whom?", s.idsWhere(func(to *Character) bool { return to.Foe == c.Foe })...)
	return append(moves, hand)
}

func inventMove(c *Character, sc school) engine.Move {
	fields := append([]engine.Field{engine.NameField("Name"), engine.TextField("What it looks like", "")}, effectFields("What it does", false)...)
	if sc == arcane {
		fields = append(fields, spellDifficultyField())
	}
	if known := *sc.known(c.profile()); len(known) < sc.room(c) {
		fields = append(fields, engine.ChoiceField("replaces", "In place of", orNone("Nothing", powerChoices(known))))
	} else {
		replaces := engine.ChoiceField("replaces", "In place of", powerChoices(known))
		replaces.Default = key(known[len(known)-1].Name)
		fields = append(fields, replaces)
	}
	m := c.moveAbout("invent", "Invent a "+sc.noun, "Magic can do anything that the GM approves.", sc.rule, fields...)
	m.Command.Args = map[string]string{"kind": sc.noun}
	return m
}

// classMove starts from the present class.
func classMove(c *Character) engine.Move {
	class := c.profile().Class
	name, trump := engine.NameField("The class’s name"), engine.ChoiceField("trump", "Trump suit", suitChoices(card.Suits[:]...))
	name.Default, trump.Default = class.Name, class.Trump.String()
	choices := abilityChoices()
	for _, own := range class.Abilities {
		if !slices.Contains(engine.Values(choices), own) {
			choices = append(choices, engine.Choice{Value: own, Label: abilityName(own)})
		}
	}
	return c.moveAbout("class", "Mix or invent a class", "One trump suit, up to six abilities and up to two specials, if the GM approves.", "S4",
		name, trump,
		engine.Field{Key: "abilities", Kind: engine.FieldChoices, Label: "Abilities", Choices: choices, Max: maxAbilities, Default: strings.Join(class.Abilities, ",")},
		engine.Field{Key: "specials", Kind: engine.FieldChoices, Label: "Specials", Choices: specialChoices(), Max: maxSpecials,
			Default: strings.Join(each(class.Specials, func(sp Special) string { return string(sp) }), ",")},
		engine.Field{Key: "others", Kind: engine.FieldLine, Label: "Abilities of your own", Hint: "Separated by commas. They count towards the six.", More: true},
	)
}

func itemFields() []engine.Field {
	magic := engine.ChoiceField("magic", "Kind of magic", []engine.Choice{
		{Value: "arcane", Label: "Arcane", Hint: "Cast like a spell, with diamonds as trump."},
		{Value: "divine", Label: "Divine", Hint: "Prayed for like a miracle, with hearts as trump."},
	})
	difficulty, ability := spellDifficultyField(), engine.ChoiceField("ability", "Trains the wielder in", orNone("Nothing", abilityChoices()))
	difficulty.Label, difficulty.Hint, ability.Open = "Difficulty, if arcane", "", true
	return slices.Concat(
		[]engine.Field{
			engine.NameField("Name"), engine.NumberField("attack", "Attack bonus", -maxBonus, maxBonus, 0), engine.NumberField("defence", "Defence bonus", -maxBonus, maxBonus, 0),
		},
		more(
			engine.TextField("Description", ""), engine.ChoiceField("for", "Who can use it", plainChoices(forAnyone, forMages, forPriests)),
			ability, engine.ChoiceField("lends", "Lends the special", orNone("None", specialChoices())),
		),
		effectFields("Its magic", true),
		more(withEffect(magic), withEffect(difficulty)),
	)
}

func (s *State) gmSheetMoves(c *Character) []engine.Move {
	classes := each(s.rules.Classes, func(class Class) engine.Choice {
		return engine.Choice{Value: key(class.Name), Label: class.Name, Hint: class.Tagline}
	})
	return []engine.Move{
		c.moveAbout("class", "Change class", "To one in this table’s packs, as it now stands there.", "S4", engine.ChoiceField("from", "Class", classes)),
		c.moveAbout("give", "Give an item", "It is equipped at once, if it fits.", "S36", engine.ChoiceField("from", "Item", itemChoices(s.rules.Items))),
		c.moveAbout("give", "Make up an item", "A weapon, armour or something magical.", "S37", itemFields()...),
		c.moveAbout("take", "Take an item", "", "S36", engine.ChoiceField("name", "Item", itemChoices(c.profile().Items))),
	}
}
