package yamlfile

import (
	"encoding"
	"encoding/json"
	"maps"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Decode fills what a pointer points to, by its json tags, and says whether it did so without a fault.
// A type with its own UnmarshalJSON may take any form, but a mapping that uses one of its tags may use no other key.
func (f *File) Decode(n *Node, into any) bool { return f.DecodeKey("", n, into) }

// DecodeKey is Decode for the value of a key, which the faults then name.
func (f *File) DecodeKey(key string, n *Node, into any) bool {
	before := f.found
	value := f.convert(key, n, reflect.TypeOf(into))
	// What was valid is kept, so that a caller can go on to find further faults.
	if err := unmarshal(value, into); err != nil && f.found == before {
		f.faultIn(key, n, err.Error())
	}
	return f.found == before
}

// DecodeSome decodes the keys of a mapping that a struct has, and returns the others.
func (f *File) DecodeSome(n *Node, into any) *Node {
	fields := FieldsOf(reflect.TypeOf(into).Elem())
	own := &Node{Kind: Mapping, Line: n.Line}
	rest := &Node{Kind: Mapping, Line: n.Line}
	rest.decodedKeys = slices.AppendSeq(slices.Clone(n.decodedKeys), maps.Keys(fields))
	for _, entry := range n.Entries {
		if fields[entry.Key] != nil {
			own.Entries = append(own.Entries, entry)
		} else {
			rest.Entries = append(rest.Entries, entry)
		}
	}
	f.Decode(own, into)
	return rest
}

func unmarshal(value, into any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, into)
}

func (f *File) faultIn(key string, n *Node, cause string) any {
	if key != "" {
		cause = key + ": " + cause
	}
	f.Fault(n.Line, "%s", cause)
	return nil
}

func (f *File) expected(key string, n *Node, what string) any {
	return f.faultIn(key, n, "expected "+what+", but found "+n.Describe())
}

// convert makes the JSON value that a node means where a type is wanted. After a fault it is nil.
func (f *File) convert(key string, n *Node, t reflect.Type) any {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	// Where text is wanted, the word Null is a name, and only "" and ~ mean nothing.
	nullIsText := t.Kind() == reflect.String && strings.EqualFold(n.Text, "null")
	if f.Full() || (n.Null() && !nullIsText) {
		return nil
	}
	switch sample := reflect.New(t).Interface().(type) {
	case json.Unmarshaler:
		return f.custom(key, n, t)
	case encoding.TextUnmarshaler:
		if n.Kind != Scalar {
			return f.expected(key, n, "a single value")
		}
		if err := sample.UnmarshalText([]byte(n.Text)); err != nil {
			return f.faultIn(key, n, err.Error())
		}
		return n.Text
	}
	switch t.Kind() {
	case reflect.Interface:
		return untyped(n)
	case reflect.Struct, reflect.Map:
		return f.mapping(key, n, t)
	case reflect.Slice, reflect.Array:
		return f.list(key, n, t.Elem())
	case reflect.String:
		if n.Kind != Scalar {
			return f.expected(key, n, "text")
		}
		return n.Text
	case reflect.Bool:
		if value, known := BoolWords[strings.ToLower(n.Text)]; known {
			return value
		}
		return f.expected(key, n, "true or false")
	}
	return f.number(key, n, t)
}

// BoolWords is the ways to write true and false, in lower case.
var BoolWords = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

var decimal = regexp.MustCompile(`^[-+]?\d{1,40}(\.\d{0,40})?([eE][-+]?\d{1,2})?$`)

// exactNumber reads a number without rounding it. Leading zeros do not make it octal.
func exactNumber(text string) (*big.Rat, bool) {
	text = strings.TrimSpace(text)
	if !decimal.MatchString(text) {
		return nil, false
	}
	return new(big.Rat).SetString(text)
}

func (f *File) number(key string, n *Node, t reflect.Type) any {
	zero := reflect.Zero(t)
	if zero.CanFloat() {
		value, err := strconv.ParseFloat(n.Text, t.Bits())
		if err != nil || strings.ContainsAny(n.Text, "nNxX") {
			return f.expected(key, n, "a number")
		}
		return value
	}
	value, ok := exactNumber(n.Text)
	if !ok || !value.IsInt() {
		return f.expected(key, n, "a whole number")
	}
	whole := value.Num()
	fitsInt := zero.CanInt() && whole.IsInt64() && !zero.OverflowInt(whole.Int64())
	fitsUint := zero.CanUint() && whole.IsUint64() && !zero.OverflowUint(whole.Uint64())
	if fitsInt || fitsUint {
		return whole
	}
	return f.faultIn(key, n, n.Text+" is out of range")
}

func (f *File) list(key string, n *Node, element reflect.Type) any {
	if n.Kind != List {
		return f.expected(key, n, "a list such as [a, b]")
	}
	items := make([]any, len(n.Items))
	for i, item := range n.Items {
		before := f.found
		items[i] = f.convert(key, item, element)
		if items[i] == nil && f.found == before {
			f.faultIn(key, item, "the list has an empty item")
		}
	}
	return items
}

func (f *File) mapping(key string, n *Node, t reflect.Type) any {
	if n.Kind != Mapping {
		return f.expected(key, n, "keys with values")
	}
	fields := FieldsOf(t)
	values := map[string]any{}
	for _, entry := range n.Entries {
		switch {
		case t.Kind() == reflect.Map:
			values[entry.Key] = f.convert(entry.Key, entry.Value, t.Elem())
		case fields[entry.Key] != nil:
			values[entry.Key] = f.convert(entry.Key, entry.Value, fields[entry.Key])
		case !f.Full():
			known := slices.AppendSeq(slices.Clone(n.decodedKeys), maps.Keys(fields))
			slices.Sort(known)
			f.Fault(entry.Line, "unknown key %s%s", Excerpt(entry.Key), Suggest(entry.Key, known))
		}
	}
	return values
}

// custom converts for a type that reads itself, and tries the result so that a refusal has its line.
func (f *File) custom(key string, n *Node, t reflect.Type) any {
	before := f.found
	fields := FieldsOf(t)
	value := untyped(n)
	if slices.ContainsFunc(n.Entries, func(entry Entry) bool { return fields[entry.Key] != nil }) {
		value = f.mapping(key, n, t)
		if f.found > before {
			return nil
		}
	}
	err := unmarshal(value, reflect.New(t).Interface())
	if err == nil {
		return value
	}
	if n.Kind == Scalar && unmarshal(n.Text, reflect.New(t).Interface()) == nil {
		return n.Text
	}
	// The JSON library's own messages speak of Go, which tells an author nothing.
	if !strings.Contains(err.Error(), "json: ") {
		return f.faultIn(key, n, err.Error())
	}
	if n.Kind == Mapping && len(fields) > 0 {
		f.mapping(key, n, t)
		if f.found > before {
			return nil
		}
	}
	if _, field, unknown := strings.Cut(err.Error(), "json: unknown field "); unknown {
		return f.faultIn(key, n, "unknown key "+field)
	}
	return f.faultIn(key, n, "cannot use "+n.Describe()+" in this form")
}

// untyped is what a node looks like, where no type says what it is.
func untyped(n *Node) any {
	switch n.Kind {
	case List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = untyped(item)
		}
		return items
	case Mapping:
		values := map[string]any{}
		for _, entry := range n.Entries {
			values[entry.Key] = untyped(entry.Value)
		}
		return values
	}
	word := strings.ToLower(n.Text)
	number, numeric := exactNumber(word)
	switch {
	case n.Null():
		return nil
	case n.quoted:
		return n.Text
	case word == "true" || word == "false":
		return word == "true"
	case numeric && number.IsInt():
		return number.Num()
	case numeric:
		value, _ := number.Float64()
		return value
	}
	return n.Text
}

// FieldsOf gives a struct's tagged fields by key, with those of the structs that it embeds.
func FieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return fields
	}
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous:
			for name, inner := range FieldsOf(field.Type) {
				if fields[name] == nil {
					fields[name] = inner
				}
			}
		case name != "" && name != "-" && field.IsExported():
			fields[name] = field.Type
		}
	}
	return fields
}
