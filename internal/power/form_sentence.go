package power

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Sentence is a power as the editor builds it: menus with words between them.
type Sentence struct {
	// Values is the answers that the sentence was made from, with those that did not fit put right.
	Values map[string]string `json:"values"`
	Parts  []Part            `json:"parts"`
	// Text is the card text. Problem is what is still wrong with the power as a whole, if anything.
	Text    string `json:"text"`
	Problem string `json:"problem,omitempty"`
}

// Part is one menu or number of a Sentence. It offers only what fits the parts before it.
type Part struct {
	// Clause is "when", "if", "limit", "cost", "test", "effect" or "reach".
	Clause string       `json:"clause"`
	Before string       `json:"before,omitempty"`
	Field  engine.Field `json:"field"`
	After  string       `json:"after,omitempty"`
	Value  string       `json:"value"`
	// Unset marks an optional part that is left out, and so is not read with the sentence.
	Unset bool `json:"unset,omitempty"`
}

// Sentence lays out a form's answers, from left to right. An answer that does not fit those before it is replaced.
func (c Context) Sentence(answers map[string]string) Sentence {
	b := newBuilder(c, answers)
	b.addTrigger()
	b.addConditions()
	b.addLimit()
	b.addCost()
	b.addTest()
	b.addEffects()
	b.addReach()
	p := b.power(nil)
	sentence := Sentence{Values: b.values, Parts: b.parts, Text: c.Describe(p)}
	if fault := cmp.Or(c.checkParts(&p), c.checkWhole(&p)); fault != nil {
		sentence.Problem = text.Capital(fault.Reason) + "."
	}
	return sentence
}

// A builder takes answers into a sentence one at a time.
type builder struct {
	Context
	wanted map[string]string
	// values has the answers that have been taken so far.
	values map[string]string
	parts  []Part
}

func newBuilder(c Context, wanted map[string]string) *builder {
	b := &builder{Context: c, wanted: wanted, values: map[string]string{}}
	for _, key := range []string{"name", "text", "difficulty", "if-option"} {
		if value, given := wanted[key]; given {
			b.values[key] = value
		}
	}
	return b
}

// power is what the answers so far make, together with some more.
func (b *builder) power(more map[string]string) Power {
	answers := maps.Clone(b.values)
	maps.Copy(answers, more)
	p, _ := b.read(answers) // only the difficulty can be out of bounds, and it is no part of the sentence
	return b.WithDefaults(p)
}

func (b *builder) fits(more map[string]string) bool {
	p := b.power(more)
	return b.checkParts(&p) == nil
}

// fitting is the choices that fit as the answer under a key.
func (b *builder) fitting(key string, choices []engine.Choice) []engine.Choice {
	return slices.DeleteFunc(choices, func(choice engine.Choice) bool {
		return !b.fits(map[string]string{key: choice.Value})
	})
}

// add takes the wanted answer for a field if it is one of those offered, and otherwise the field's default.
// It gives the answer that it took.
func (b *builder) add(clause, before string, field engine.Field, after string) string {
	value := strings.TrimSpace(b.wanted[field.Key])
	n, notNumber := strconv.Atoi(value)
	switch {
	case field.Kind == engine.FieldNumber && notNumber == nil:
		value = strconv.Itoa(min(max(n, field.Min), field.Max))
	case field.Kind == engine.FieldToggle:
		value = toggleValue(value == toggleValue(true))
	case field.Open && value != "":
	case !slices.Contains(engine.Values(field.Choices), value):
		value = field.Default
	}
	b.values[field.Key] = value
	isUnset := value == none || value == "0" || value == "" && !field.Required
	b.parts = append(b.parts, Part{clause, before, field, after, value, isUnset})
	return value
}

// addOptional adds a menu that can be left at none, unless nothing else fits. It gives the answer, or nothing for none.
func (b *builder) addOptional(clause, before, key, label, without string, choices []engine.Choice) string {
	choices = b.fitting(key, choices)
	if len(choices) == 0 {
		return ""
	}
	field := engine.ChoiceField(key, label, append([]engine.Choice{{Value: none, Label: without}}, choices...))
	if value := b.add(clause, before, field, ""); value != none {
		return value
	}
	return ""
}

// choicesOf offers some words, each with a label.
func choicesOf[T ~string](words []T, label func(T) string) []engine.Choice {
	return lists.Map(words, func(word T) engine.Choice { return engine.Choice{Value: string(word), Label: label(word)} })
}

func (b *builder) addTrigger() {
	label := func(when Trigger) string {
		if when == actionWord {
			when = AsAction
		}
		return text.Capital(b.describeTrigger(when))
	}
	if choices := b.fitting("when", choicesOf(Triggers, label)); len(choices) > 1 {
		b.add("when", "", engine.ChoiceField("when", "When", choices), "")
	}
}

func (b *builder) addConditions() {
	b.addOptional("if", "if", "if-card", "Card played", "any card", choicesOf(cardMatches, b.describePlayed))
	hurt := []engine.Choice{{Value: IsHurt, Label: b.voice("you are hurt", "it is hurt")}}
	b.addOptional("if", "if", "if-bearer", "Only when hurt", "hurt or not", hurt)
	targets := choicesOf([]string{IsHurt, IsUndead}, func(word string) string { return "the target is " + word })
	b.addOptional("if", "if", "if-target", "Kind of target", "any target", targets)
}

func (b *builder) addLimit() {
	periods := choicesOf(Periods, func(per Period) string { return "each " + string(per) })
	if b.addOptional("limit", "", "per", "Limit", "no limit", periods) != "" {
		b.add("limit", "up to", engine.NumberField("uses", "Uses", 1, MaxUses, 1), "×")
	}
}

func (b *builder) addCost() {
	if b.fits(map[string]string{"cost": "1"}) {
		cards, _ := strconv.Atoi(b.add("cost", "pay", engine.NumberField("cost", "Cost in cards", 0, MaxCost, 0), "cards"))
		b.addMatch(cards)
	}
	if b.fits(map[string]string{"cost-damage": "1"}) {
		b.add("cost", "pay", engine.NumberField("cost-damage", "Cost in damage", 0, MaxAmount, 0), "damage")
	}
}

func (b *builder) addMatch(cards int) {
	if cards == 0 {
		return
	}
	matches := Matches
	if cards == 1 {
		b.parts[len(b.parts)-1].After = "card"
		matches = cardMatches
	}
	label := func(match Match) string { return Cost{Cards: cards, Match: match}.describeCards() }
	b.addOptional("cost", "as", "match", "Which cards", "any cards", choicesOf(matches, label))
}

func (b *builder) addTest() {
	tests := []engine.Choice{
		{Value: beatChoice, Label: choose(b.Game, "pass a check", "pass a test")},
		{Value: TestFlip, Label: b.describeTest(Test{Kind: TestFlip})},
		{Value: TestPiety, Label: b.describeTest(Test{Kind: TestPiety})},
	}
	if b.addOptional("test", "", "test", "Test", "no test", tests) == beatChoice {
		least, most := b.beatRange()
		b.add("test", "against", engine.NumberField("beat", "Number to beat", least, most, b.usualBeat()), "")
	}
}

// addEffects adds each effect that is wanted and still fits, and then an unset place for another if there is room.
func (b *builder) addEffects() {
	wanted := b.wanted
	defer func() { b.wanted = wanted }()
	place := 0
	for i := range MaxEffects {
		e := Effect{Kind: wanted[keyOf("effect", i)]}
		if k := e.kind(); k.word == e.Kind && b.canHave(place, k) {
			b.wanted = movedEffect(wanted, k, i, place)
			b.addEffect(place)
			place++
		}
	}
	if place < MaxEffects {
		b.wanted = nil
		b.addEffect(place)
	}
}

// movedEffect is the answers for one effect, under the keys of another place.
func movedEffect(answers map[string]string, k *kind, from, to int) map[string]string {
	keys := []string{"effect", "target"}
	for _, param := range k.params {
		keys = append(keys, param.field.Key)
	}
	moved := map[string]string{}
	for _, key := range keys {
		moved[keyOf(key, to)] = answers[keyOf(key, from)]
	}
	return moved
}

func (b *builder) addEffect(place int) {
	var choices []engine.Choice
	field := engine.Field{Key: keyOf("effect", place), Kind: engine.FieldChoice, Label: "What it does"}
	before := ":"
	if place > 0 {
		choices = append(choices, engine.Choice{Value: none, Label: "nothing more"})
		field.Label = "Another effect"
		before = "and"
	}
	for _, k := range b.gameKinds() {
		if b.canHave(place, k) {
			choices = append(choices, k.choice())
		}
	}
	field.Choices = choices
	field.Default = choices[0].Value
	if len(b.parts) == 0 {
		before = ""
	}
	e := Effect{Kind: b.add("effect", before, field, "")}
	if e.Kind != none {
		b.addTarget(place, e.kind())
		b.addParams(place, e.kind())
	}
}

// plainest is the answers for an effect of some kind on some target, with every other value at its default.
func (b *builder) plainest(place int, k *kind, target Target) map[string]string {
	answers := map[string]string{keyOf("effect", place): k.word, keyOf("target", place): string(target)}
	for _, param := range k.params {
		answers[keyOf(param.field.Key, place)] = param.fieldIn(b.Context).Default
	}
	return answers
}

// fittingTargets starts with those that the kind is usually for.
func (b *builder) fittingTargets(place int, k *kind) []Target {
	targets := []Target{Self, Ally, Allies, Defender, Any, Attacker, Foe, Foes}
	if k.meantFor == enemies {
		targets = []Target{Foe, Foes, Attacker, Defender, Any, Self, Ally, Allies}
	}
	return slices.DeleteFunc(targets, func(target Target) bool { return !b.fits(b.plainest(place, k, target)) })
}

func (b *builder) canHave(place int, k *kind) bool {
	return slices.ContainsFunc(Targets, func(target Target) bool { return b.fits(b.plainest(place, k, target)) })
}

func (b *builder) addTarget(place int, k *kind) {
	if k.meantFor == nobody {
		return
	}
	label := func(target Target) string { return b.describeTarget(target, "") }
	field := engine.ChoiceField(keyOf("target", place), "On whom", choicesOf(b.fittingTargets(place, k), label))
	b.add("effect", "on", field, "")
}

func (b *builder) addParams(place int, k *kind) {
	for _, param := range k.params {
		field := param.fieldIn(b.Context)
		field.Key = keyOf(field.Key, place)
		// A key that may be left out is offered only if it would make sense to give it.
		isOptional := field.Kind == engine.FieldToggle || field.Default == "0"
		sample := "1"
		if field.Kind == engine.FieldToggle {
			sample = toggleValue(true)
		}
		if !isOptional || b.fits(map[string]string{field.Key: sample}) {
			b.add("effect", param.before, field, param.after)
		}
	}
}

func (b *builder) addReach() {
	p := b.power(nil)
	mayCrossRows := p.When != Always && (p.aimsAt(Foe) || p.aimsAt(Foes) || p.aimsAt(Any))
	if mayCrossRows && !b.Bearer.isMagic() {
		b.addOptional("reach", "", "reach", "Reach", "front row only", []engine.Choice{{Value: Far, Label: "in any row"}})
	}
}
