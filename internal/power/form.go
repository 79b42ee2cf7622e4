package power

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// This file turns a power into the answers of a form and back.

// none is the choice that leaves something out.
const none = "none"

// beatChoice is the choice of a test that has a number to beat.
const beatChoice = "beat"

// usualDifficulty is where a new spell's difficulty starts.
const usualDifficulty = 8

// DifficultyField asks for a spell's difficulty.
func DifficultyField(label string) engine.Field {
	return engine.NumberField("difficulty", label, MinDifficulty, MaxDifficulty, usualDifficulty)
}

// keyOf is the key in a form of one effect's field. Those after the first effect are numbered: "amount-2".
func keyOf(key string, effect int) string {
	if effect == 0 {
		return key
	}
	return key + "-" + strconv.Itoa(effect+1)
}

// Answers fills in a form with a power. It is the inverse of Read.
func (c Context) Answers(p Power) map[string]string {
	p = c.WithDefaults(p)
	answers := map[string]string{"name": p.Name, "text": p.Text}
	set := func(key, value string) {
		if value != "" && value != "0" {
			answers[key] = value
		}
	}
	set("difficulty", strconv.Itoa(p.Difficulty))
	set("when", string(p.When))
	set("if-card", string(p.If.Card))
	set("if-bearer", p.If.Bearer)
	set("if-target", p.If.Target)
	set("if-option", p.If.Option)
	set("per", string(p.Per))
	set("uses", strconv.Itoa(p.Uses))
	set("cost", strconv.Itoa(p.Cost.Cards))
	set("match", string(p.Cost.Match))
	set("cost-damage", strconv.Itoa(p.Cost.Damage))
	set("test", p.Test.Kind)
	if p.Test.Beat != 0 {
		set("test", beatChoice)
		set("beat", strconv.Itoa(p.Test.Beat))
	}
	if lower(p.Reach) != c.usualReach() {
		set("reach", lower(p.Reach))
	}
	for i, e := range p.effects() {
		set(keyOf("effect", i), e.Kind)
		set(keyOf("target", i), string(p.targetOf(&e)))
		for _, param := range e.kind().params {
			answers[keyOf(param.field.Key, i)] = param.key.get(&e)
		}
	}
	return answers
}

// usualReach is that of a power which names none.
func (c Context) usualReach() string {
	if c.Bearer.isMagic() {
		return Far
	}
	return Near
}

// A form is answers that are being read.
type form struct{ engine.FormReader }

// choice reads a choice, and gives nothing for none.
func (f *form) choice(key string) string {
	if f.Text(key) == none {
		return ""
	}
	return f.Text(key)
}

// Read makes a power of a form's answers, as a pack would write it. Even a faulty one is read as far as it can be.
func (c Context) Read(answers map[string]string) (Power, error) {
	p, err := c.read(answers)
	normalized := p
	return p, cmp.Or(err, c.Normalize(&normalized))
}

// read refuses only a number that is out of bounds.
func (c Context) read(answers map[string]string) (Power, error) {
	f := &form{engine.FormReader{Values: answers}}
	p := Power{Name: f.Text("name"), Text: f.Text("text"), When: Trigger(f.choice("when")), Reach: f.choice("reach")}
	if p.When == actionWord {
		p.When = AsAction
	}
	if p.Reach == c.usualReach() {
		p.Reach = ""
	}
	if c.Bearer == Spell {
		p.Difficulty = f.NumberOr("difficulty", MinDifficulty, MaxDifficulty, usualDifficulty)
	}
	p.If = Condition{Match(f.choice("if-card")), f.choice("if-bearer"), f.choice("if-target"), f.choice("if-option")}
	p.Per = Period(f.choice("per"))
	if p.Per != "" {
		p.Uses = f.NumberOr("uses", 1, MaxUses, 1)
	}
	p.Cost = Cost{Cards: f.NumberOr("cost", 0, MaxCost, 0), Damage: f.NumberOr("cost-damage", 0, MaxAmount, 0)}
	if p.Cost.Cards > 0 {
		p.Cost.Match = Match(f.choice("match"))
	}
	p.Test.Kind = f.choice("test")
	if p.Test.Kind == beatChoice {
		least, most := c.beatRange()
		p.Test = Test{Beat: f.NumberOr("beat", least, most, c.usualBeat())}
	}
	c.readEffects(f, &p)
	return p.Short(), f.Err()
}

func (c Context) usualBeat() int { return choose(c.Game, usualDifficulty, 15) }

// readEffects makes the first target that is named the power's own, and leaves it out of the effects that share it.
func (c Context) readEffects(f *form, p *Power) {
	for i := range MaxEffects {
		e := Effect{Kind: f.choice(keyOf("effect", i))}
		if e.Kind == "" {
			continue
		}
		k := e.kind()
		for _, param := range k.params {
			param.key.set(&e, f.value(param.field, i))
		}
		if k.meantFor != nobody {
			e.Target = Target(f.choice(keyOf("target", i)))
			p.Target = cmp.Or(p.Target, e.Target, c.defaultTarget())
		}
		if e.Target == p.Target {
			e.Target = ""
		}
		p.Effects = append(p.Effects, e)
	}
	if p.Target == c.defaultTarget() {
		p.Target = ""
	}
}

// value reads the field of one of the effects.
func (f *form) value(field engine.Field, effect int) string {
	key := keyOf(field.Key, effect)
	if field.Kind != engine.FieldNumber {
		return f.choice(key)
	}
	usual, _ := strconv.Atoi(field.Default)
	return strconv.Itoa(f.NumberOr(key, field.Min, field.Max, usual))
}

// actionKinds is the kinds that make sense in a plain action, for some target.
func (c Context) actionKinds() []*kind {
	c.Monsters = append(slices.Clip(c.Monsters), "Any monster")
	b := newBuilder(c, nil)
	return slices.DeleteFunc(c.gameKinds(), func(k *kind) bool { return !b.canHave(0, k) })
}

// Kinds lists the words for the kinds of effect that the bearer can have in a plain action.
func (c Context) Kinds() []string {
	var words []string
	for _, k := range c.actionKinds() {
		words = append(words, k.word)
	}
	return words
}

// Fields asks for a plain action with one effect, in a form that does not change as it is filled in: first the kind,
// and then the fields that are shown for some kinds. Text comes first, which makes it the default.
func (c Context) Fields(label string) []engine.Field {
	choices := []engine.Choice{textKind.choice()}
	var fields []engine.Field
	target := engine.ChoiceField("target", "On whom", c.targetChoices(c.defaultTarget(), Foe, Ally, Foes, Allies))
	for _, k := range c.actionKinds() {
		if k != textKind {
			choices = append(choices, k.choice())
		}
		for _, param := range k.params {
			if param.key != onceKey {
				fields = showFor(fields, param.fieldIn(c), k)
			}
		}
		if k.meantFor != nobody && k != textKind {
			target.When = "effect"
			target.Is = append(target.Is, k.word)
		}
	}
	return slices.Concat([]engine.Field{engine.ChoiceField("effect", label, choices)}, fields, []engine.Field{target})
}

// showFor adds a field that is shown for a kind. Kinds whose fields have the same key share one.
func showFor(fields []engine.Field, field engine.Field, k *kind) []engine.Field {
	i := slices.IndexFunc(fields, func(other engine.Field) bool { return other.Key == field.Key })
	if i < 0 {
		i = len(fields)
		field.Required = false
		fields = append(fields, field)
	}
	fields[i].When = "effect"
	fields[i].Is = append(fields[i].Is, k.word)
	return fields
}

func (k *kind) choice() engine.Choice {
	return engine.Choice{Value: k.word, Label: k.label, Hint: k.hint}
}

func (c Context) targetChoices(targets ...Target) []engine.Choice {
	var choices []engine.Choice
	for _, target := range targets {
		choices = append(choices, engine.Choice{Value: string(target), Label: text.Capital(c.describeTarget(target, ""))})
	}
	return choices
}
