package suits

import (
	"cmp"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// none is the choice that leaves something out.
const none = "none"

// usualDifficulty is where a new spell's difficulty starts.
const usualDifficulty = 8

// form reads a command's fields, keeping the first complaint.
type form struct {
	cmd     *engine.Command
	refusal *engine.Refusal
}

func (f *form) number(key string, least, most, absent int) int {
	n, r := f.cmd.Int(key, least, most, absent)
	f.refusal = cmp.Or(f.refusal, r)
	return n
}

func (f *form) choice(key string) string { return either(f.cmd.Args[key] == none, "", f.cmd.Args[key]) }

func (f *form) trump() (suit card.Suit) {
	const key = "trump"
	err := suit.UnmarshalText([]byte(f.choice(key)))
	f.refusal = cmp.Or(f.refusal, refusalOf(err))
	return suit
}

func (f *form) difficulty() int {
	return f.number("difficulty", minDifficulty, maxDifficulty, usualDifficulty)
}

// effect reads effectFields, ignoring those that the chosen effect hides.
func (f *form) effect() Effect {
	e := Effect{Kind: f.choice("effect")}
	switch e.Kind {
	case effectAttack:
		e.Amount = f.number("bonus", 0, maxBonus, 0)
	case effectHeal:
		e.Amount = f.number("points", 1, maxBonus, 1)
	case effectBoost, effectWeaken:
		e.Amount, e.Rounds = f.number("amount", 1, maxBonus, usualCharm), f.number("rounds", 0, maxRounds, 0)
		e.To = either(e.Kind == effectBoost, f.choice("to"), "")
	case effectSpecial:
		e.Special = Special(f.choice("special"))
	}
	return e
}

var effectChoices = []engine.Choice{
	{Value: effectText, Label: "The GM decides", Hint: "The description goes in the log, and the GM says what happens."},
	{Value: effectAttack, Label: "Attack", Hint: "It is the round’s attack."},
	{Value: effectHeal, Label: "Heal", Hint: "An injured character draws a card for each point."},
	{Value: effectBoost, Label: "Boost", Hint: "Adds to a character’s attacks, defences or checks."},
	{Value: effectWeaken, Label: "Weaken", Hint: "Lowers a monster’s toughness or a character’s totals."},
	{Value: effectHold, Label: "Hold", Hint: "The target misses its next chance to attack."},
	{Value: effectSpecial, Label: "Grant a special", Hint: "One use of a class’s special in this encounter."},
}

// effectFields describes S35. An optional effect is none at first, and folded away.
func effectFields(label string, optional bool) []engine.Field {
	effect := engine.ChoiceField("effect", label, effectChoices)
	if optional {
		effect = engine.ChoiceField("effect", label, orNone("None", effectChoices))
	}
	duration := engine.NumberField("rounds", "Rounds", 0, maxRounds, 0)
	duration.Hint = "0 lasts the whole encounter."
	fields := []engine.Field{
		effect,
		withEffect(engine.NumberField("bonus", "Attack bonus", 0, maxBonus, 0), effectAttack),
		withEffect(engine.NumberField("points", "Damage healed", 1, maxBonus, 1), effectHeal),
		withEffect(engine.NumberField("amount", "By how much", 1, maxBonus, usualCharm), effectBoost, effectWeaken),
		withEffect(engine.ChoiceField("to", "Adds to", plainChoices(toAttacks, toDefences, toChecks)), effectBoost),
		withEffect(duration, effectBoost, effectWeaken),
		withEffect(engine.ChoiceField("special", "Which special", specialChoices()), effectSpecial),
	}
	return either(optional, more(fields...), fields)
}

// withEffect shows a field only for some effects or, if none is named, for any.
func withEffect(field engine.Field, kinds ...string) engine.Field {
	field.When, field.Is = "effect", either(len(kinds) > 0, kinds, engine.Values(effectChoices))
	return field
}

func more(fields ...engine.Field) []engine.Field {
	return each(fields, func(field engine.Field) engine.Field {
		field.More = true
		return field
	})
}

func spellDifficultyField() engine.Field {
	field := engine.NumberField("difficulty", "Difficulty", minDifficulty, maxDifficulty, usualDifficulty)
	field.Hint = "The caster’s total must be higher. The GM has the last word on it."
	return field
}

func orNone(label string, choices []engine.Choice) []engine.Choice {
	return append([]engine.Choice{{Value: none, Label: label}}, choices...)
}

func plainChoices(values ...string) []engine.Choice {
	return each(values, func(value string) engine.Choice { return engine.Choice{Value: value, Label: text.Capital(value)} })
}

func specialChoices() []engine.Choice {
	return each(specials, func(sp Special) engine.Choice {
		return engine.Choice{Value: string(sp), Label: sp.about().name, Hint: sp.about().brief}
	})
}

func abilityChoices() []engine.Choice {
	return each(abilities, func(a abilityInfo) engine.Choice {
		return engine.Choice{Value: a.id, Label: abilityName(a.id), Hint: a.covers}
	})
}

func powerChoices(powers []Power) []engine.Choice {
	return each(powers, func(p Power) engine.Choice {
		return engine.Choice{Value: key(p.Name), Label: p.Name, Hint: p.describe()}
	})
}

func itemChoices(items []Item) []engine.Choice {
	return each(items, func(i Item) engine.Choice {
		return engine.Choice{Value: key(i.Name), Label: i.Name, Hint: i.describe()}
	})
}
