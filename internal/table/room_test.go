package table

import (
	"encoding/json"
	"reflect"
	"testing"
)

// spoil makes a zero value something else.
func spoil(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString("changed")
	case reflect.Struct:
		spoil(v.Field(0))
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
	default:
		v.SetInt(1)
	}
}

// A room that is taken to be unchanged is not saved.
func TestAChangeToAnyFieldMakesARoomUnequal(t *testing.T) {
	for i := range reflect.TypeFor[room]().NumField() + reflect.TypeFor[seat]().NumField() {
		before, after := &room{}, &room{}
		if fields := reflect.ValueOf(after).Elem(); i < fields.NumField() {
			spoil(fields.Field(i))
		} else {
			before.Seats, after.Seats = []*seat{{}}, []*seat{{}}
			spoil(reflect.ValueOf(after.Seats[0]).Elem().Field(i - fields.NumField()))
		}
		if before.equal(after) || !before.equal(before.clone()) {
			changed, _ := json.Marshal(after)
			t.Errorf("no change was seen in %s", changed)
		}
	}
}
