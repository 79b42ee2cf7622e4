package content

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/power"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// None is the choice that leaves something out.
const None = "none"

// VerbClass is the GM's verb that changes a hero's class. It is named here because the editor sends it too.
const VerbClass = "class"

// The choices of an item's kind of magic (S37).
const (
	ArcaneItem = "arcane"
	DivineItem = "divine"
)

// OptionalEffectFields asks for one effect that there is none of at first, in fields that are folded away.
func OptionalEffectFields(c power.Context, label string) []engine.Field {
	fields := c.Fields(label)
	fields[0] = engine.ChoiceField("effect", label, OrNone("None", fields[0].Choices))
	return Folded(fields...)
}

// WithAnyEffect shows a field only once an optional effect has been chosen.
func WithAnyEffect(c power.Context, field engine.Field) engine.Field {
	field.When = "effect"
	field.Is = c.Kinds()
	return field
}

// ItemFields asks for an item, whose magic is written in some context. ReadItem reads the answers.
func ItemFields(c power.Context) []engine.Field {
	magic := engine.ChoiceField("magic", "Kind of magic", []engine.Choice{
		{Value: ArcaneItem, Label: "Arcane", Hint: "Cast like a spell, with diamonds as trump."},
		{Value: DivineItem, Label: "Divine", Hint: "Prayed for like a miracle, with hearts as trump."},
	})
	ability := engine.ChoiceField("ability", "Trains the wielder in", OrNone("Nothing", AbilityChoices()))
	ability.Open = true
	return slices.Concat(
		[]engine.Field{
			engine.NameField("Name"),
			engine.NumberField("attack", "Attack bonus", -MaxBonus, MaxBonus, 0),
			engine.NumberField("defence", "Defence bonus", -MaxBonus, MaxBonus, 0),
		},
		Folded(
			engine.TextField("Description", ""),
			engine.ChoiceField("for", "Who can use it", PlainChoices(ForAnyone, ForMages, ForPriests)),
			ability,
			engine.ChoiceField("lends", "Lends the special", OrNone("None", SpecialChoices())),
		),
		OptionalEffectFields(c, "Its magic"),
		Folded(WithAnyEffect(c, magic), WithAnyEffect(c, power.DifficultyField("Difficulty, if arcane"))),
	)
}

// Folded hides fields until someone asks to see more of the form.
func Folded(fields ...engine.Field) []engine.Field {
	return lists.Map(fields, func(field engine.Field) engine.Field {
		field.More = true
		return field
	})
}

// OrNone puts the choice None before some others.
func OrNone(label string, choices []engine.Choice) []engine.Choice {
	return append([]engine.Choice{{Value: None, Label: label}}, choices...)
}

// PlainChoices offers words that need no other label.
func PlainChoices(values ...string) []engine.Choice {
	return lists.Map(values, func(value string) engine.Choice {
		return engine.Choice{Value: value, Label: text.Capital(value)}
	})
}

func SuitChoices(suits ...card.Suit) []engine.Choice {
	return lists.Map(suits, func(suit card.Suit) engine.Choice {
		return engine.Choice{Value: suit.String(), Label: suit.Symbol() + " " + text.Capital(suit.Name())}
	})
}

// MonsterTrumpChoices offers the suits that S20 allows.
func MonsterTrumpChoices() []engine.Choice {
	return OrNone("None", SuitChoices(card.Clubs, card.Diamonds, card.Hearts))
}

func SpecialChoices() []engine.Choice {
	return lists.Map(Specials, func(sp Special) engine.Choice {
		return engine.Choice{Value: string(sp), Label: sp.About().Name, Hint: sp.About().Brief}
	})
}

func AbilityChoices() []engine.Choice {
	return lists.Map(abilities, func(a abilityInfo) engine.Choice {
		return engine.Choice{Value: a.id, Label: AbilityName(a.id), Hint: a.covers}
	})
}

func PowerChoices(powers []Power) []engine.Choice {
	return lists.Map(powers, func(p Power) engine.Choice {
		return engine.Choice{Value: Key(p.Name), Label: p.Name, Hint: DescribePower(p)}
	})
}

func ItemChoices(items []Item) []engine.Choice {
	return lists.Map(items, func(i Item) engine.Choice {
		return engine.Choice{Value: Key(i.Name), Label: i.Name, Hint: DescribeItem(i)}
	})
}
