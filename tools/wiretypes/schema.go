package main

import (
	"encoding"
	"encoding/json"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// describe returns a schema with one definition for each named struct that the
// roots reach. It walks the types itself because jsonschema.For inlines every
// struct, refuses recursion, and allows null for slices and pointers.
func describe(roots []any) (*jsonschema.Schema, error) {
	w := walker{structs: map[reflect.Type]*definition{}}
	for _, root := range roots {
		if _, err := w.schema(reflect.TypeOf(root)); err != nil {
			return nil, fmt.Errorf("%T: %w", root, err)
		}
	}
	return w.document()
}

type walker struct {
	structs map[reflect.Type]*definition
}

// A definition is named last, once it is known whether its Go name is shared.
type definition struct {
	body *jsonschema.Schema
	refs []*jsonschema.Schema
}

func (w walker) schema(t reflect.Type) (*jsonschema.Schema, error) {
	if t.Kind() == reflect.Pointer {
		return w.schema(t.Elem())
	}
	if isText(t) {
		return &jsonschema.Schema{Type: "string"}, nil
	}
	if implements[json.Marshaler](t) {
		return customSchema(t)
	}
	switch t.Kind() {
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}, nil
	case reflect.String:
		return &jsonschema.Schema{Type: "string"}, nil
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64,
		reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return &jsonschema.Schema{Type: "integer"}, nil
	case reflect.Float32, reflect.Float64:
		return &jsonschema.Schema{Type: "number"}, nil
	case reflect.Interface:
		return unknown(), nil
	case reflect.Slice, reflect.Array:
		if isBase64(t) {
			return &jsonschema.Schema{Type: "string"}, nil
		}
		items, err := w.schema(t.Elem())
		return &jsonschema.Schema{Type: "array", Items: items}, err
	case reflect.Map:
		values, err := w.schema(t.Elem())
		return &jsonschema.Schema{Type: "object", AdditionalProperties: values}, err
	case reflect.Struct:
		if t.Name() == "" {
			return w.object(t)
		}
		return w.reference(t)
	default:
		return nil, fmt.Errorf("%s has no JSON form", t)
	}
}

func (w walker) reference(t reflect.Type) (*jsonschema.Schema, error) {
	def, seen := w.structs[t]
	if !seen {
		def = &definition{}
		w.structs[t] = def // Before its fields, which may lead back to it.
		body, err := w.object(t)
		if err != nil {
			return nil, err
		}
		def.body = body
	}
	ref := &jsonschema.Schema{}
	def.refs = append(def.refs, ref)
	return ref, nil
}

func (w walker) object(t reflect.Type) (*jsonschema.Schema, error) {
	object := &jsonschema.Schema{
		Type:                 "object",
		Properties:           map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	all := fields(t)
	for i, f := range all {
		if slices.ContainsFunc(all, f.hiddenBy) {
			continue
		}
		if slices.ContainsFunc(all[:i], f.clashesWith) {
			return nil, fmt.Errorf("%s has two fields named %q", t, f.name)
		}
		property, err := w.schema(f.typ)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.name, err)
		}
		object.Properties[f.name] = property
		object.PropertyOrder = append(object.PropertyOrder, f.name)
		if !f.optional {
			object.Required = append(object.Required, f.name)
		}
	}
	return object, nil
}

// document names each definition after its Go type, with the package in front
// where two packages use one name.
func (w walker) document() (*jsonschema.Schema, error) {
	uses := map[string]int{}
	for t := range w.structs {
		uses[nameOf(t)]++
	}
	defs := map[string]*jsonschema.Schema{}
	for t, def := range w.structs {
		name := nameOf(t)
		if uses[name] > 1 {
			name = capitalised(path.Base(t.PkgPath())) + name
		}
		if defs[name] != nil || strings.Contains(name, "[") {
			return nil, fmt.Errorf("%s cannot be called %s in TypeScript: give it a plain name of its own", t, name)
		}
		def.body.Title = name
		defs[name] = def.body
		for _, ref := range def.refs {
			ref.Ref = "#/$defs/" + name
		}
	}
	return &jsonschema.Schema{Type: "object", Defs: defs}, nil
}

// customSchema describes a type that writes its own JSON, by what its zero
// value writes. Only a string, such as a time, can be told that way.
func customSchema(t reflect.Type) (*jsonschema.Schema, error) {
	if t == reflect.TypeFor[json.RawMessage]() {
		return unknown(), nil
	}
	zero, err := json.Marshal(reflect.New(t).Interface())
	switch {
	case err != nil:
		return nil, fmt.Errorf("the zero %s: %w", t, err)
	case zero[0] == '"':
		return &jsonschema.Schema{Type: "string"}, nil
	default:
		return nil, fmt.Errorf("%s writes its own JSON: describe it in customSchema", t)
	}
}

func unknown() *jsonschema.Schema {
	return &jsonschema.Schema{Extra: map[string]any{"tsType": "unknown"}}
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

// isText follows encoding/json, which prefers MarshalJSON to MarshalText.
func isText(t reflect.Type) bool {
	return implements[encoding.TextMarshaler](t) && !implements[json.Marshaler](t)
}

func isBase64(t reflect.Type) bool {
	item := t.Elem()
	return t.Kind() == reflect.Slice && item.Kind() == reflect.Uint8 &&
		!implements[encoding.TextMarshaler](item) && !implements[json.Marshaler](item)
}

// nameOf starts the name of each type of an adventure's file with Adventure, since Scene, Choice and the like mean
// other things at a table.
func nameOf(t reflect.Type) string {
	name := capitalised(t.Name())
	if path.Base(t.PkgPath()) == "adventure" && name != "Adventure" {
		return "Adventure" + name
	}
	return name
}

func capitalised(name string) string {
	return strings.ToUpper(name[:1]) + name[1:]
}
