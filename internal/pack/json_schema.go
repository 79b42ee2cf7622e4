package pack

import (
	"cmp"
	"encoding"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
	"github.com/deckhand-rpg/deckhand/internal/power"
)

// Schema describes the packs of some games. It allows whatever Decode does, and leaves most of the games' rules to
// Rules.
func Schema(games ...schema.Game) *jsonschema.Schema {
	system := &jsonschema.Schema{Type: "string"}
	root := &jsonschema.Schema{
		Schema: "https://json-schema.org/draft/2020-12/schema", Title: "Deckhand pack",
		Type: "object", Required: []string{"system"}, Properties: map[string]*jsonschema.Schema{"system": system},
	}
	var ids []string
	for _, game := range games {
		id := game.Info().ID
		ids = append(ids, id)
		system.Examples = append(system.Examples, id)
		root.AllOf = append(root.AllOf, &jsonschema.Schema{
			If:   &jsonschema.Schema{Properties: map[string]*jsonschema.Schema{"system": {Pattern: anyCase(id)}}},
			Then: packSchema(game),
		})
	}
	system.Pattern = anyCase(ids...)
	return root
}

func packSchema(game schema.Game) *jsonschema.Schema {
	pack := schemaOf(reflect.TypeOf(game.NewPack()))
	for _, list := range pack.Properties {
		if list.Items != nil && list.Items.Properties["name"] != nil {
			list.Items.Required = []string{"name"}
		}
	}
	for _, list := range game.Spreadsheets() {
		addColumnLimits(pack.Properties[list.Kind].Items, list.Columns[1:])
	}
	maps.Copy(pack.Properties, schemaOf(reflect.TypeFor[Header]()).Properties)
	return pack
}

// addColumnLimits adds to an entry's schema the required keys, ranges and choices of its spreadsheet columns.
func addColumnLimits(entry *jsonschema.Schema, columns []schema.Column) {
	for _, c := range columns {
		holder := entry
		key := cmp.Or(c.Key, c.Heading)
		if c.Within != "" {
			holder = entry.Properties[c.Within]
		}
		if c.Required {
			holder.Required = append(holder.Required, key)
		}
		value := holder.Properties[key]
		if c.Type == schema.NumberColumn {
			value.Minimum = new(float64(c.Min))
			value.Maximum = new(float64(c.Max))
		}
		for _, choice := range c.Choices {
			value.Examples = append(value.Examples, choice)
		}
	}
}

// usualWords has, for some types of text, the words that an editor should offer.
var usualWords = map[reflect.Type][]any{
	reflect.TypeFor[power.Trigger](): examplesOf(power.Triggers),
	reflect.TypeFor[power.Period]():  examplesOf(power.Periods),
	reflect.TypeFor[power.Target]():  examplesOf(power.Targets),
	reflect.TypeFor[power.Match]():   examplesOf(power.Matches),
}

func examplesOf[T ~string](words []T) []any {
	return lists.Map(words, func(word T) any { return string(word) })
}

// schemaOf describes what yamlfile decodes into a type, case by case. Any value may be left empty.
func schemaOf(t reflect.Type) *jsonschema.Schema {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch reflect.New(t).Interface().(type) {
	case json.Unmarshaler:
		s := objectSchema(t)
		// Such a value may be written as just a word or a number.
		s.Types = append(s.Types, "string", "integer")
		return s
	case encoding.TextUnmarshaler:
		return &jsonschema.Schema{Types: []string{"string", "null"}}
	}
	switch t.Kind() {
	case reflect.Struct:
		return objectSchema(t)
	case reflect.Slice:
		item := schemaOf(t.Elem())
		item.Types = slices.DeleteFunc(item.Types, func(name string) bool { return name == "null" })
		return &jsonschema.Schema{Types: []string{"array", "null"}, Items: item}
	case reflect.String:
		return &jsonschema.Schema{Types: []string{"string", "number", "boolean", "null"}, Examples: usualWords[t]}
	case reflect.Bool:
		words := slices.Sorted(maps.Keys(yamlfile.BoolWords))
		return &jsonschema.Schema{Types: []string{"boolean", "string", "null"}, Pattern: anyCase(words...)}
	case reflect.Int:
		const wholeNumber = `^\s*[-+]?\d+(\.0*|(\.\d*)?[eE][-+]?\d+)?\s*$`
		return &jsonschema.Schema{Types: []string{"integer", "string", "null"}, Pattern: wholeNumber}
	}
	return &jsonschema.Schema{}
}

func objectSchema(t reflect.Type) *jsonschema.Schema {
	s := &jsonschema.Schema{
		Types: []string{"object", "null"}, Properties: map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	for key, field := range yamlfile.FieldsOf(t) {
		s.Properties[key] = schemaOf(field)
	}
	return s
}

// anyCase matches any of some words. Patterns in JSON Schema have no flag for letter case.
func anyCase(words ...string) string {
	patterns := make([]string, len(words))
	for i, word := range words {
		for _, letter := range strings.Split(word, "") {
			patterns[i] += "[" + letter + strings.ToUpper(letter) + "]"
		}
	}
	return "^(" + strings.Join(patterns, "|") + ")$"
}
