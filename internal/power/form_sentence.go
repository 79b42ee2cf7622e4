package power

import (
	"cmp"
	"fmt"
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
	// Clears lists the keys whose answers should be dropped when this one changes, so that they start afresh.
	Clears []string `json:"clears,omitempty"`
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
	punctuate(b.parts)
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
	field.More = slices.Contains(rareKeys, field.Key)
	isUnset := value == none || value == "0" || value == "" && !field.Required
	b.parts = append(b.parts, Part{
		Clause: clause, Before: before, Field: field, After: after, Value: value, Unset: isUnset,
	})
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

// addLimit reads "twice" and "an encounter". Until there is a limit, the period's menu has the whole phrase.
func (b *builder) addLimit() {
	phrase := func(per Period, uses int) string { return describeLimit(&Power{Per: per, Uses: uses}) }
	periods := choicesOf(Periods, func(per Period) string { return phrase(per, 1) })
	per := Period(b.addOptional("limit", "", "per", "Limit", "no limit", periods))
	if per == "" {
		return
	}
	var times []engine.Choice
	for uses := 1; uses <= MaxUses; uses++ {
		label := strings.TrimSuffix(phrase(per, uses), " "+withArticle(string(per)))
		times = append(times, engine.Choice{Value: strconv.Itoa(uses), Label: label})
	}
	b.add("limit", "", engine.ChoiceField("uses", "Uses", times), "")
	last := b.parts[len(b.parts)-2:]
	for i, choice := range last[0].Field.Choices {
		last[0].Field.Choices[i].Label = strings.TrimPrefix(choice.Label, "once ")
	}
	slices.Reverse(last)
}

func (b *builder) addCost() {
	if b.fits(map[string]string{"cost": "1"}) {
		b.addCards()
	}
	if b.fits(map[string]string{"cost-damage": "1"}) {
		b.add("cost", "pay", engine.NumberField("cost-damage", "Cost in damage", 0, MaxAmount, 0), "damage")
	}
}

// addCards adds one menu for a cost's cards and their match. Its values hold both, as in "2 rank", and the answer
// under "cost" may be one of them. The sentence's own answers keep the two apart.
func (b *builder) addCards() {
	choices := []engine.Choice{{Value: "0", Label: "no cards"}}
	for cards := 1; cards <= MaxCost; cards++ {
		matches := Matches
		if cards == 1 {
			matches = cardMatches
		}
		for _, match := range append([]Match{none}, matches...) {
			if b.fits(map[string]string{"cost": strconv.Itoa(cards), "match": string(match)}) {
				label := Cost{Cards: cards, Match: match}.describeCards()
				choices = append(choices, engine.Choice{Value: fmt.Sprint(cards, " ", match), Label: label})
			}
		}
	}
	field := engine.ChoiceField("cost", "Cost in cards", choices)
	cards, match, hasMatch := strings.Cut(strings.TrimSpace(b.wanted["cost"]), " ")
	if !hasMatch {
		match = b.wanted["match"]
	}
	value := field.Default
	for _, wanted := range []string{cards + " " + none, cards + " " + match} {
		if slices.Contains(engine.Values(choices), wanted) {
			value = wanted
		}
	}
	b.values["cost"], b.values["match"], _ = strings.Cut(value, " ")
	b.parts = append(b.parts, Part{Clause: "cost", Before: "pay", Field: field, Value: value, Unset: value == "0"})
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
	before := ""
	if place > 0 {
		choices = append(choices, engine.Choice{Value: none, Label: "nothing more"})
		field.Label = "Another effect"
		before = "and"
	}
	opensSentence := !slices.ContainsFunc(b.parts, func(part Part) bool { return !part.Unset })
	for _, k := range b.gameKinds() {
		if b.canHave(place, k) {
			choice := k.choice()
			if !opensSentence {
				choice.Label = uncapitalized(choice.Label)
			}
			choices = append(choices, choice)
		}
	}
	field.Choices = choices
	field.Default = choices[0].Value
	first := len(b.parts)
	e := Effect{Kind: b.add("effect", before, field, "")}
	if e.Kind != none {
		b.addTarget(place, e.kind())
		b.addParams(place, e.kind())
		b.parts[first].Clears = lists.Map(b.parts[first+1:], func(part Part) string { return part.Field.Key })
		putAmountFirst(b.parts[first+1:], e.kind())
		tellApart(b.parts[first:], place, e.kind())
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
	if party := b.likelyParty(k); party != "" {
		targets = slices.Insert(lists.Remove(targets, party), 0, party)
	}
	return slices.DeleteFunc(targets, func(target Target) bool { return !b.fits(b.plainest(place, k, target)) })
}

// likelyParty is the party to an attack at whom a reaction would usually aim some kind of effect, if either.
func (b *builder) likelyParty(k *kind) Target {
	p := b.power(nil)
	isForAlly := p.When == OnAllyAttacked || p.When == OnAllyHurt
	switch {
	case k.meantFor == enemies && p.When.isBearerAttacking():
		return Defender
	case k.meantFor == enemies:
		return Attacker
	case isForAlly && !p.Has(KindGuard):
		return Defender
	}
	return ""
}

func (b *builder) canHave(place int, k *kind) bool {
	return slices.ContainsFunc(Targets, func(target Target) bool { return b.fits(b.plainest(place, k, target)) })
}

func (b *builder) addTarget(place int, k *kind) {
	if k.meantFor == nobody {
		return
	}
	label := func(target Target) string {
		isRepeated := place > 0 && string(target) == b.values[keyOf("target", place-1)]
		if isRepeated && target != Self {
			return "them"
		}
		return b.describeTarget(target, "")
	}
	field := engine.ChoiceField(keyOf("target", place), "On whom", choicesOf(b.fittingTargets(place, k), label))
	b.add("effect", k.preposition(), field, "")
}

func (b *builder) addParams(place int, k *kind) {
	for _, param := range k.params {
		field := param.fieldIn(b.Context)
		field.Key = keyOf(field.Key, place)
		if param.key == toKey {
			field.Choices = choicesOf(engine.Values(field.Choices), func(word string) string { return word })
		}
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
	if !mayCrossRows {
		return
	}
	usual := engine.Choice{Value: Near, Label: "front row only"}
	other := engine.Choice{Value: Far, Label: "in any row"}
	if b.usualReach() == Far {
		usual, other = other, usual
	}
	b.addOptional("reach", "", "reach", "Reach", usual.Label, []engine.Choice{other})
}
