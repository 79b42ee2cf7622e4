package content

import (
	"bytes"
	"encoding/json"
	"strconv"
)

// Effect is what the rules enforce of a Power (S35). In a file it may be just its kind.
type Effect struct {
	Kind string `json:"kind"`
	// Amount is how strong it is, such as an attack's bonus or the points healed.
	Amount int `json:"amount,omitempty"`
	// To is what a bonus adds to: "attacks", "defences" or "checks".
	To string `json:"to,omitempty"`
	// Rounds is how long it lasts. Zero is the encounter.
	Rounds  int     `json:"rounds,omitempty"`
	Special Special `json:"special,omitempty"`

	// zeroAmount tells an amount that was written as 0 from one that was left out. Encoding never writes a 0.
	zeroAmount bool
}

func (e *Effect) UnmarshalJSON(data []byte) error {
	type mapping Effect
	written := struct {
		*mapping
		Amount *int `json:"amount"`
	}{mapping: (*mapping)(e)}
	err := NameOrMapping(data, &e.Kind, &written)
	if written.Amount != nil {
		e.Amount = *written.Amount
		e.zeroAmount = e.Amount == 0
	}
	return err
}

// NameOrMapping decodes a value that may be written as just its name.
func NameOrMapping(data []byte, name, mapping any) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, name)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(mapping)
}

// An EffectKey is one of the keys that an Effect may have besides its kind. It holds a number or a word.
type EffectKey struct {
	Name string
	// Exactly one of these is set. It finds the key's value in an Effect.
	number func(*Effect) *int
	word   func(*Effect) *string
}

var (
	AmountKey  = &EffectKey{Name: "amount", number: func(e *Effect) *int { return &e.Amount }}
	ToKey      = &EffectKey{Name: "to", word: func(e *Effect) *string { return &e.To }}
	RoundsKey  = &EffectKey{Name: "rounds", number: func(e *Effect) *int { return &e.Rounds }}
	SpecialKey = &EffectKey{Name: "special", word: func(e *Effect) *string { return (*string)(&e.Special) }}

	// EffectKeys are in the order of a spreadsheet's columns.
	EffectKeys = []*EffectKey{AmountKey, ToKey, RoundsKey, SpecialKey}
)

func (k *EffectKey) IsNumber() bool { return k.number != nil }

// isSet is whether an effect has anything but zero or nothing for the key.
func (k *EffectKey) isSet(e *Effect) bool {
	if k.IsNumber() {
		return *k.number(e) != 0
	}
	return *k.word(e) != ""
}

func (k *EffectKey) copyValue(into, from *Effect) {
	if k.IsNumber() {
		*k.number(into) = *k.number(from)
	} else {
		*k.word(into) = *k.word(from)
	}
}

// answer is the key's value as a form holds it.
func (k *EffectKey) answer(e *Effect) string {
	if k.IsNumber() {
		return strconv.Itoa(*k.number(e))
	}
	return *k.word(e)
}
