package engine

import (
	"strconv"
)

// Kinds of Field. Every value travels as a string.
const (
	FieldLine = "line"
	FieldText = "text"
	// FieldNumber runs from Min to Max.
	FieldNumber = "number"
	// FieldToggle is "true" or empty.
	FieldToggle = "toggle"
	FieldChoice = "choice"
	// FieldChoices takes Min to Max of its choices, joined by commas.
	FieldChoices = "choices"
	// FieldLadder is a choice of numbers, for which a Preview may give chances.
	FieldLadder = "ladder"
	// FieldFace is the name of a portrait.
	FieldFace = "face"
)

// Field is a value that a move takes. See Command.Set for where it goes.
type Field struct {
	Key     string   `json:"key"`
	Kind    string   `json:"kind"`
	Label   string   `json:"label"`
	Hint    string   `json:"hint,omitempty"`
	Default string   `json:"default,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Rest is set when Choices is only the start of a long list, and is the name to search the whole of it by.
	Rest string `json:"rest,omitempty"`
	// Open lets a choice take the user's own words too.
	Open     bool `json:"open,omitempty"`
	Required bool `json:"required,omitempty"`
	// More keeps the field folded away at first.
	More bool `json:"more,omitempty"`
	// When shows the field only while the field with that key has one of the values in Is.
	When string   `json:"when,omitempty"`
	Is   []string `json:"is,omitempty"`
}

func NameField(label string) Field {
	return Field{Key: "name", Kind: FieldLine, Label: label, Max: MaxName, Required: true}
}

func TextField(label, hint string) Field {
	return Field{Key: "text", Kind: FieldText, Label: label, Hint: hint, Max: MaxText}
}

func NumberField(key, label string, least, most, usual int) Field {
	return Field{Key: key, Kind: FieldNumber, Label: label, Min: least, Max: most, Default: strconv.Itoa(usual)}
}

// ChoiceField starts at its first choice.
func ChoiceField(key, label string, choices []Choice) Field {
	field := Field{Key: key, Kind: FieldChoice, Label: label, Choices: choices}
	if len(choices) > 0 {
		field.Default = choices[0].Value
	}
	return field
}

func (f Field) Hinted(hint string) Field {
	f.Hint = hint
	return f
}
