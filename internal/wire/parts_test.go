package wire_test

import (
	"reflect"
	"strconv"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var awkwardWords = []string{"plain", `"quoted" \ <b>&`, "new\nline\x00", "Fée ♣ 龍", "\u2028", "\u2029", "broken \xff", "null"}

// fill sets the exported fields of a value at random, each with a chance of so many in four.
func fill(v reflect.Value, dice *engine.Seeded, chance int) {
	if !v.CanSet() || v.Kind() != reflect.Struct && dice.IntN(4) >= chance {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), dice, chance)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), dice, chance)
	case reflect.Slice:
		n := 2 - dice.IntN(3)*min(4-chance, 1)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			fill(v.Index(i), dice, chance)
		}
	case reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key, dice, chance)
		fill(value, dice, chance)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case reflect.String:
		v.SetString(awkwardWords[dice.IntN(len(awkwardWords))])
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint8:
		v.SetUint(uint64(1 + dice.IntN(4)))
	default:
		v.SetInt([]int64{-1, 7, 10, 1 << 7}[dice.IntN(4)] - 1)
	}
}

func TestTellWritesEveryField(t *testing.T) {
	for seed := range uint64(80) {
		var whole wire.Update
		fill(reflect.ValueOf(&whole).Elem(), engine.NewSeeded(seed), 1+int(seed%4))
		part := wire.SeatUpdate{Room: whole.Room.OwnRoom, Game: engine.Sight{Base: &whole.Game, Roles: whole.Game.Roles}, Gap: whole.Gap}
		for _, orders := range whole.Room.Orders {
			part.Orders = append(part.Orders, string(must(wire.Encode(orders))))
		}
		for i := range whole.Entries {
			part.Entries = append(part.Entries, &whole.Entries[i])
		}
		want := must(wire.Encode(wire.Message{Update: &whole}))
		// The second is made of what the first shares.
		for _, message := range must(wire.Tell(momentOf(whole.Room.SharedRoom), []wire.SeatUpdate{part, part})) {
			if length, got := message.Len(), message.Take(nil); length != len(got) || !reflect.DeepEqual(parse(got), parse(want)) {
				t.Fatalf("seed %d: promised %d bytes, and sent\n%s\nand not\n%s", seed, length, got, want)
			}
		}
	}
}

// recall reads a brief message as docs/protocol.md says to. Its lasting values are all in one list, so their order is known.
func recall(value any, kept map[any]any) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = recall(value[i], kept)
		}
	case map[string]any:
		if slot, brief := value["$"]; brief {
			if value["is"] != nil {
				kept[slot] = value["is"]
			}
			return kept[slot]
		}
		for key := range value {
			value[key] = recall(value[key], kept)
		}
	}
	return value
}

func TestBriefUpdatesSayTheSameInLess(t *testing.T) {
	var memory wire.Memory
	dice, kept := engine.NewSeeded(1), map[any]any{}
	briefBytes, wholeBytes := 0, 0
	for range 100 {
		part := wire.SeatUpdate{Game: engine.Sight{Base: &engine.View{}}}
		for range 20 {
			part.Orders = append(part.Orders, `"orders that are long enough to be worth keeping, number `+strconv.Itoa(dice.IntN(wire.MemorySlots+8))+`"`)
		}
		messages := must(wire.Tell(momentOf(wire.SharedRoom{}), []wire.SeatUpdate{part, part}))
		memory.Shorten(&messages[0])
		brief, whole := messages[0].Take(nil), messages[1].Take(nil)
		if got := recall(parse(brief), kept); !reflect.DeepEqual(got, parse(whole)) {
			t.Fatalf("%s was read as %v, and not as %s", brief, got, whole)
		}
		briefBytes, wholeBytes = briefBytes+len(brief), wholeBytes+len(whole)
	}
	if len(kept) != wire.MemorySlots || briefBytes > wholeBytes/2 {
		t.Errorf("kept %d values, and sent %d bytes for %d", len(kept), briefBytes, wholeBytes)
	}
}
