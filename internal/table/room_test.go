package table

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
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

func TestChangingACopyLeavesTheRoomAlone(t *testing.T) {
	build := func() *room {
		player := &seat{Keys: append(make([]string, 0, 4), "key"), Has: append(make([]engine.ID, 0, 4), ann, bob), Lent: []engine.ID{3}}
		return &room{Seats: []*seat{{}, player}, Orders: map[engine.ID]engine.Options{ann: {"defence": "best"}}}
	}
	r := build()
	first, second := r.clone(), r.clone()
	first.give(4, first.Seats[1])
	second.give(5, second.Seats[1])
	second.give(ann, second.host())
	second.give(3, second.host())
	second.setOrders(ann, nil)
	second.setOrders(bob, engine.Options{"paying": "cheapest"})
	if !reflect.DeepEqual(r, build()) || !slices.Equal(first.Seats[1].Has, []engine.ID{ann, bob, 4}) {
		t.Errorf("the room has %+v and %v, and the other copy %+v", r.Seats[1], r.Orders, first.Seats[1])
	}
}
