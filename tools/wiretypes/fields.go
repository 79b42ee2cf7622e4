package main

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
)

// A field is one key of a struct's JSON object.
type field struct {
	name     string
	typ      reflect.Type
	optional bool
	depth    int // How many embedded structs deep it was declared.
}

func (f field) hiddenBy(other field) bool {
	return other.name == f.name && other.depth < f.depth
}

func (f field) clashesWith(other field) bool {
	return other.name == f.name && other.depth == f.depth
}

// fields lists a struct's keys in order, those of embedded structs included.
func fields(t reflect.Type) []field {
	var all []field
	for f := range t.Fields() {
		tag := f.Tag.Get("json")
		name, rest, _ := strings.Cut(tag, ",")
		options := strings.Split(rest, ",")
		target := f.Type
		pointer := target.Kind() == reflect.Pointer
		if pointer {
			target = target.Elem()
		}
		switch {
		case tag == "-":
		case f.Anonymous && name == "" && target.Kind() == reflect.Struct:
			for _, inner := range fields(target) {
				inner.depth++
				inner.optional = inner.optional || pointer
				all = append(all, inner)
			}
		case f.IsExported():
			if slices.Contains(options, "string") {
				target = reflect.TypeFor[string]()
			}
			optional := slices.Contains(options, "omitempty") || slices.Contains(options, "omitzero")
			all = append(all, field{name: cmp.Or(name, f.Name), typ: target, optional: optional})
		}
	}
	return all
}
