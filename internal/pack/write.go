package pack

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/pack/yamlfile"
)

// YAML is a file that ReadPack reads back. It leaves out whatever is empty, and has one key on each line.
func (p Pack) YAML() string {
	var out strings.Builder
	writeKeys(&out, reflect.ValueOf(p.Header), "", "")
	writeKeys(&out, reflect.ValueOf(p.Content).Elem(), "", "")
	return out.String()
}

// writeKeys writes a struct's fields. The first line starts with lead, which may hold a list's dash, and the others
// with indent. It returns what the next line should start with.
func writeKeys(out *strings.Builder, from reflect.Value, lead, indent string) string {
	for field, value := range from.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" && field.Anonymous {
			lead = writeKeys(out, value, lead, indent)
		}
		emptyList := value.Kind() == reflect.Slice && value.Len() == 0
		if key == "" || value.IsZero() || emptyList {
			continue
		}
		value = reflect.Indirect(value)
		if indent == "" && value.Kind() != reflect.String {
			out.WriteString("\n")
		}
		out.WriteString(lead + key + ":")
		writeValue(out, value, indent)
		lead = indent
	}
	return lead
}

func writeValue(out *strings.Builder, value reflect.Value, indent string) {
	switch {
	case value.Kind() == reflect.Struct && value.IsZero():
		out.WriteString(" {}\n")
	case value.Kind() == reflect.Struct:
		out.WriteString("\n")
		writeKeys(out, value, indent+"  ", indent+"  ")
	case value.Kind() != reflect.Slice:
		out.WriteString(" " + scalarOf(value) + "\n")
	case value.Type().Elem().Kind() == reflect.Struct:
		out.WriteString("\n")
		for _, item := range value.Seq2() {
			writeKeys(out, item, indent+"  - ", indent+"    ")
		}
	default:
		var items []string
		for _, item := range value.Seq2() {
			items = append(items, scalarOf(item))
		}
		out.WriteString(" [" + strings.Join(items, ", ") + "]\n")
	}
}

func scalarOf(value reflect.Value) string {
	if suit, is := value.Interface().(card.Suit); is {
		return suit.Name()
	}
	if value.Kind() == reflect.String {
		return Literal(value.String())
	}
	return Literal(value.Interface())
}

// Literal writes any single value, with quotes round text that needs them.
func Literal(value any) string {
	if text, is := value.(string); is {
		return yamlfile.Quote(text)
	}
	return fmt.Sprint(value)
}
