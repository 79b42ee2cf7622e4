package updatejson

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

var samples = []string{
	"plain", `a "quote" and a \`, "line\nbreak\x1b", "Zoë ♠ \u2028", "<b>&", "cut \xff short", "null",
}

// fill sets each exported field at random, and leaves some empty.
func fill(v reflect.Value, rng *engine.Seeded) {
	if !v.CanSet() || rng.IntN(8) == 0 {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, rng)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), rng)
	case reflect.Slice:
		n := rng.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			fill(v.Index(i), rng)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for _, text := range samples[:rng.IntN(4)] {
			v.SetMapIndex(reflect.ValueOf(text), reflect.ValueOf(text))
		}
	case reflect.String:
		v.SetString(samples[rng.IntN(len(samples))])
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int, reflect.Int64:
		v.SetInt(int64(rng.IntN(2000) - 2))
	case reflect.Float64:
		v.SetFloat(float64(rng.IntN(1000)) / 999)
	case reflect.Uint8:
		v.SetUint(uint64(card.Spades))
	default:
		panic("fill has no sample of " + v.Type().String())
	}
}

func parse(t *testing.T, message []byte, err error) (parsed any) {
	t.Helper()
	if err == nil {
		err = json.Unmarshal(message, &parsed)
	}
	if err != nil {
		t.Fatalf("%v in %s", err, message)
	}
	return parsed
}

func TestEncodeWritesWhatReflectionWould(t *testing.T) {
	for seed := range uint64(200) {
		var update wire.Update
		fill(reflect.ValueOf(&update).Elem(), engine.NewSeeded(seed))
		got, _, err := Encode(nil, &update, Client{})
		want, wantErr := wire.Encode(wire.Message{Update: &update})
		if !reflect.DeepEqual(parse(t, got, err), parse(t, want, wantErr)) {
			t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, got, want)
		}
	}
}

// expand reads a brief message from start to end, as docs/protocol.md says to. Parsing has lost the order of keys,
// but the room comes first, and the other cached values are all in one list.
func expand(value any, cache map[any]any) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = expand(value[i], cache)
		}
	case map[string]any:
		if slot, isReference := value["$"]; isReference {
			if list, isNew := value["is"]; isNew {
				cache[slot] = list
			}
			return cache[slot]
		}
		expand(value["room"], cache)
		for key := range value {
			value[key] = expand(value[key], cache)
		}
	}
	return value
}

func updateWithForms(numbers ...int) *wire.Update {
	var role engine.Role
	for _, n := range numbers {
		field := engine.TextField(fmt.Sprint("Form ", n), fmt.Sprintf("%500d", n))
		role.Moves = append(role.Moves, engine.Move{Fields: []engine.Field{field}})
	}
	return &wire.Update{Game: engine.View{Roles: []engine.Role{role}}}
}

func TestBriefUpdatesSayTheSameInLess(t *testing.T) {
	client, cache := Client{Brief: true}, map[any]any{}
	briefBytes, wholeBytes := 0, 0
	for i := range 10 * cacheSlots {
		// An update that is encoded and never sent, as when a step cannot be saved, must leave no trace.
		if _, _, err := Encode(nil, updateWithForms(i/4+1, 9999), client); err != nil {
			t.Fatal(err)
		}
		update := updateWithForms(0, i/4, i/4+1, 0)
		brief, next, briefErr := Encode(nil, update, client)
		client = next
		whole, _, wholeErr := Encode(nil, update, Client{})
		if !reflect.DeepEqual(expand(parse(t, brief, briefErr), cache), parse(t, whole, wholeErr)) {
			t.Fatalf("%s is not read as %s", brief, whole)
		}
		briefBytes += len(brief)
		wholeBytes += len(whole)
	}
	if len(cache) != cacheSlots || briefBytes > wholeBytes/2 {
		t.Errorf("cached %d lists, and sent %d bytes for %d", len(cache), briefBytes, wholeBytes)
	}
}
