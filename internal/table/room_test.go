package table

import (
	"reflect"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func TestChangingACopyLeavesTheRoomAlone(t *testing.T) {
	build := func() *room {
		// The spare capacity would show an append that two copies share.
		player := &seat{
			Keys: append(make([]string, 0, 4), "key"),
			Has:  append(make([]engine.ID, 0, 4), ann, bob),
			Lent: []engine.ID{3},
		}
		return &room{Seats: []*seat{{}, player}, Orders: map[engine.ID]engine.Options{ann: {"defence": "best"}}}
	}
	r := build()
	first := r.clone()
	second := r.clone()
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
