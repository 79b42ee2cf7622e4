package content

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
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

// usualDifficulty is where a new spell's difficulty starts.
const usualDifficulty = 8

// effectChoices offers the kinds of effect. The one that is left to the GM is first, which makes it the default.
func (specs EffectSpecs) effectChoices() []engine.Choice {
	var choices []engine.Choice
	for _, spec := range specs {
		choice := engine.Choice{Value: spec.Kind, Label: spec.Label, Hint: spec.Hint}
		if spec.LeftToGM {
			choices = slices.Insert(choices, 0, choice)
		} else {
			choices = append(choices, choice)
		}
	}
	return choices
}

// EffectFields asks for an effect (S35): first its kind, and then the fields that are shown for some kinds.
func (specs EffectSpecs) EffectFields(label string) []engine.Field {
	fields := []engine.Field{engine.ChoiceField("effect", label, specs.effectChoices())}
	for _, spec := range specs {
		for _, param := range spec.Params {
			i := slices.IndexFunc(fields, func(field engine.Field) bool { return field.Key == param.Field.Key })
			if i < 0 {
				i = len(fields)
				fields = append(fields, param.Field)
			}
			fields[i].When = "effect"
			fields[i].Is = append(fields[i].Is, spec.Kind)
		}
	}
	return fields
}

// OptionalEffectFields is EffectFields where there is no effect at first, and the fields are folded away.
func (specs EffectSpecs) OptionalEffectFields(label string) []engine.Field {
	fields := specs.EffectFields(label)
	fields[0] = engine.ChoiceField("effect", label, OrNone("None", specs.effectChoices()))
	return Folded(fields...)
}

// WithAnyEffect shows a field only once an optional effect has been chosen.
func (specs EffectSpecs) WithAnyEffect(field engine.Field) engine.Field {
	field.When = "effect"
	field.Is = engine.Values(specs.effectChoices())
	return field
}

// ItemFields asks for an item. ReadItem reads the answers.
func (specs EffectSpecs) ItemFields() []engine.Field {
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
		specs.OptionalEffectFields("Its magic"),
		Folded(specs.WithAnyEffect(magic), specs.WithAnyEffect(DifficultyField("Difficulty, if arcane"))),
	)
}

// DifficultyField asks for a spell's difficulty.
func DifficultyField(label string) engine.Field {
	return engine.NumberField("difficulty", label, MinDifficulty, MaxDifficulty, usualDifficulty)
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

func (specs EffectSpecs) PowerChoices(powers []Power) []engine.Choice {
	return lists.Map(powers, func(p Power) engine.Choice {
		return engine.Choice{Value: Key(p.Name), Label: p.Name, Hint: specs.DescribePower(p)}
	})
}

func (specs EffectSpecs) ItemChoices(items []Item) []engine.Choice {
	return lists.Map(items, func(i Item) engine.Choice {
		return engine.Choice{Value: Key(i.Name), Label: i.Name, Hint: specs.DescribeItem(i)}
	})
}
