package wire

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// Encode writes a message as JSON in which a required list or map is empty, never null.
func Encode[T any](message T) ([]byte, error) {
	body, err := json.Marshal(message)
	if err != nil || !bytes.Contains(body, []byte("null")) {
		return body, err
	}
	// The message may share memory with a game, so a copy is filled in.
	var own T
	if err := json.Unmarshal(body, &own); err != nil {
		return nil, err
	}
	fill(reflect.ValueOf(&own).Elem())
	return json.Marshal(own)
}

func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		fill(v.Elem())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(value)
			}
		}
	case reflect.Map:
		if v.IsNil() {
			v.Set(reflect.MakeMap(v.Type()))
		}
	case reflect.Slice:
		if v.IsNil() {
			v.Set(reflect.MakeSlice(v.Type(), 0, 0))
		}
		for i := range v.Len() {
			fill(v.Index(i))
		}
	}
}
