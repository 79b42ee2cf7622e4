package content

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// An EffectSpec is all that packs, forms and spreadsheets need to know about one kind of effect.
// The rules fill one in for each kind, in the file that says what the kind does.
type EffectSpec struct {
	// Kind is its word in a pack.
	Kind string
	// Order is its place in lists of kinds, lowest first.
	Order int
	// Label and Hint offer it in a form.
	Label, Hint string
	// IsAttack is set if using it is the round's attack (S10).
	IsAttack bool
	// LeftToGM is set on the one kind that the rules do not enforce. An effect that names no kind is of that kind.
	LeftToGM bool
	// Params are the keys that it takes. Any other key is refused.
	Params []EffectParam
	// Defaults has the values of the keys that a pack leaves out.
	Defaults Effect
	// Describe says what an effect of this kind does, in a sentence.
	Describe func(Effect) string
}

// An EffectParam is one key that a kind of effect takes.
type EffectParam struct {
	Key *EffectKey
	// Field asks for the value in a form. Its bounds or its choices hold for packs too.
	// Kinds whose fields have the same Field.Key share one field in the form.
	Field engine.Field
	// Noun is what a refusal calls the value, if not by its key.
	Noun string
}

// Param is how the kind takes a key, or nil if it does not.
func (spec *EffectSpec) Param(key *EffectKey) *EffectParam {
	for i := range spec.Params {
		if spec.Params[i].Key == key {
			return &spec.Params[i]
		}
	}
	return nil
}

func (p *EffectParam) validate(e *Effect) error {
	noun := cmp.Or(p.Noun, p.Key.Name)
	if p.Key.IsNumber() {
		return ValidateRange(noun, *p.Key.number(e), p.Field.Min, p.Field.Max)
	}
	return ValidateChoice(noun, *p.Key.word(e), engine.Values(p.Field.Choices)...)
}

// EffectSpecs is every kind of effect, in order. Whatever validates, describes or asks for an entry that may hold an
// effect is one of its methods.
type EffectSpecs []*EffectSpec

// Kinds lists the words for the kinds.
func (specs EffectSpecs) Kinds() []string {
	return lists.Map(specs, func(spec *EffectSpec) string { return spec.Kind })
}

// Of is the spec for an effect. An effect of no known kind is left to the GM.
func (specs EffectSpecs) Of(e Effect) *EffectSpec {
	for _, spec := range specs {
		if spec.Kind == e.Kind {
			return spec
		}
	}
	return specs.LeftToGM()
}

// LeftToGM is the kind that the rules do not enforce.
func (specs EffectSpecs) LeftToGM() *EffectSpec {
	return specs[slices.IndexFunc(specs, func(spec *EffectSpec) bool { return spec.LeftToGM })]
}

// WithDefaults is an effect with the values that were left out filled in, and without keys that its kind does not take.
func (specs EffectSpecs) WithDefaults(e Effect) Effect {
	spec := specs.Of(e)
	filled := spec.Defaults
	filled.Kind = cmp.Or(e.Kind, spec.Kind)
	for _, param := range spec.Params {
		if param.Key.isSet(&e) {
			param.Key.copyValue(&filled, &e)
		}
	}
	return filled
}

// NormalizeEffect fills in an effect's defaults, and refuses what its kind does not take.
func (specs EffectSpecs) NormalizeEffect(e *Effect) error {
	written := *e
	*e = specs.WithDefaults(written)
	if err := ValidateChoice("an effect", e.Kind, specs.Kinds()...); err != nil {
		return err
	}
	spec := specs.Of(*e)
	if amount := spec.Param(AmountKey); amount != nil && amount.Field.Min > 0 && written.zeroAmount {
		const refusal = "the effect %s would do nothing with an amount of 0: give %d to %d, or leave it out for %d (S35)"
		return fmt.Errorf(refusal, e.Kind, amount.Field.Min, amount.Field.Max, spec.Defaults.Amount)
	}
	for _, param := range spec.Params {
		if err := param.validate(e); err != nil {
			return err
		}
	}
	for _, key := range EffectKeys {
		if key.isSet(&written) && spec.Param(key) == nil {
			return fmt.Errorf("the effect %s takes no %q (S35)", e.Kind, key.Name)
		}
	}
	return nil
}
