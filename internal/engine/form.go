package engine

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/text"
)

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

// Choice reads one of some values from Args, or gives the first when there is none.
func (c *Command) Choice(key string, values ...string) (string, *Refusal) {
	switch value := c.Args[key]; {
	case value == "":
		return values[0], nil
	case slices.Contains(values, value):
		return value, nil
	}
	return values[0], Refuse("", "The choices for %q are %s.", key, text.List(values))
}

var faceName = regexp.MustCompile(`^[a-z0-9-]{0,32}$`)

// CheckFace refuses what cannot be the name of a portrait. None at all is fine.
func CheckFace(face string) *Refusal {
	if !faceName.MatchString(face) {
		return Refuse("", "That is not the name of a portrait.")
	}
	return nil
}
