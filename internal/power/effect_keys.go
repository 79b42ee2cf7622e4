package power

import (
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/lists"
)

// An effectKey is one of the keys that an Effect may have besides its kind and target. Its value is text, as in a form.
type effectKey struct {
	name string
	get  func(*Effect) string
	set  func(*Effect, string)
}

func numberKey(name string, field func(*Effect) *int) *effectKey {
	get := func(e *Effect) string { return strconv.Itoa(*field(e)) }
	set := func(e *Effect, value string) { *field(e), _ = strconv.Atoi(value) }
	return &effectKey{name, get, set}
}

func wordKey(name string, field func(*Effect) *string) *effectKey {
	get := func(e *Effect) string { return *field(e) }
	set := func(e *Effect, value string) { *field(e) = value }
	return &effectKey{name, get, set}
}

var (
	amountKey  = numberKey("amount", func(e *Effect) *int { return &e.Amount })
	toKey      = wordKey("to", func(e *Effect) *string { return &e.To })
	roundsKey  = numberKey("rounds", func(e *Effect) *int { return &e.Rounds })
	specialKey = wordKey("special", func(e *Effect) *string { return &e.Special })
	monsterKey = wordKey("monster", func(e *Effect) *string { return &e.Monster })
	onceKey    = &effectKey{
		name: "once",
		get:  func(e *Effect) string { return toggleValue(e.Once) },
		set:  func(e *Effect, value string) { e.Once = value == toggleValue(true) },
	}

	// effectKeys are in the order of a spreadsheet's columns.
	effectKeys = []*effectKey{amountKey, toKey, roundsKey, specialKey, onceKey, monsterKey}
)

func toggleValue(on bool) string {
	if on {
		return "true"
	}
	return ""
}

func (k *effectKey) isSet(e *Effect) bool { return k.get(e) != k.get(&Effect{}) }

// A param is one key that a kind of effect takes.
type param struct {
	key *effectKey
	// field asks for the value in a form. Its bounds or its choices hold for packs too, unless it is Open.
	field engine.Field
	// choices gives the field's choices where they depend on the context.
	choices func(Context) []engine.Choice
	// noun is what a refusal calls the value, if not by its key.
	noun string
	// before and after are the words round it in the editor's sentence.
	before, after string
}

// amountParam asks for an amount from 1 up, under the key "count" of a form.
func amountParam(most int, after string) param {
	return param{key: amountKey, field: engine.NumberField("count", "How many", 1, most, 1), after: after}
}

func (p *param) fieldIn(c Context) engine.Field {
	field := p.field
	if p.choices != nil {
		field.Choices = p.choices(c)
	}
	if field.Default == "" && len(field.Choices) > 0 {
		field.Default = field.Choices[0].Value
	}
	return field
}

// param is how the kind takes a key, or nil if it does not.
func (k *kind) param(key *effectKey) *param {
	for i := range k.params {
		if k.params[i].key == key {
			return &k.params[i]
		}
	}
	return nil
}

// Key describes one key of an effect, for a spreadsheet's column or a schema. It allows whatever any kind does.
type Key struct {
	Name             string
	IsNumber, IsFlag bool
	Min, Max         int
	// Choices is empty for a key that takes any text.
	Choices []string
}

// EffectKeys lists the keys that the game's effects may have besides their kind and target.
func (c Context) EffectKeys() []Key {
	var keys []Key
	for _, key := range effectKeys {
		described := Key{Name: key.name}
		isTaken := false
		for _, k := range c.gameKinds() {
			if p := k.param(key); p != nil {
				described.allow(p.fieldIn(c))
				isTaken = true
			}
		}
		if isTaken {
			keys = append(keys, described)
		}
	}
	return keys
}

func (k *Key) allow(field engine.Field) {
	k.IsNumber = field.Kind == engine.FieldNumber
	k.IsFlag = field.Kind == engine.FieldToggle
	k.Min = min(k.Min, field.Min)
	k.Max = max(k.Max, field.Max)
	for _, choice := range field.Choices {
		if !field.Open {
			k.Choices = lists.AppendNew(k.Choices, choice.Value)
		}
	}
}
