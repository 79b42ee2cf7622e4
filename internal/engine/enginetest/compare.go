package enginetest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

func encode(value any) string {
	body, err := json.Marshal(value)
	if err != nil {
		failf("a %T cannot be sent: %v", value, err)
	}
	return string(body)
}

func save(s engine.State) engine.Saved {
	saved, err := s.Save()
	if err != nil {
		failf("the game cannot be saved: %v", err)
	}
	return saved
}

func mustSaveAlike(message string, a, b engine.Saved) {
	if !bytes.Equal(a.State, b.State) {
		mustEqual(message, a.State, b.State)
	}
}

// mustEqual compares values as they are stored or sent.
func mustEqual(message string, a, b any) {
	if reflect.DeepEqual(a, b) {
		return
	}
	if where := difference("", decoded(a), decoded(b)); where != "" {
		failf("%s: %s", message, where)
	}
}

func decoded(value any) (tree any) {
	_ = json.Unmarshal([]byte(encode(value)), &tree) // it was encoded just now
	return tree
}

// difference is the first place where two JSON trees differ. An empty list is the same as none.
func difference(path string, a, b any) string {
	objectA, isObjectA := a.(map[string]any)
	objectB, isObjectB := b.(map[string]any)
	listA, isListA := a.([]any)
	listB, isListB := b.([]any)
	switch {
	case (isObjectA || a == nil) && (isObjectB || b == nil):
		for _, key := range append(slices.Sorted(maps.Keys(objectA)), slices.Sorted(maps.Keys(objectB))...) {
			if _, inA := objectA[key]; inA && reflect.DeepEqual(objectA[key], objectB[key]) {
				continue
			}
			if where := difference(path+"."+key, objectA[key], objectB[key]); where != "" {
				return where
			}
		}
		return ""
	case (isListA || a == nil) && (isListB || b == nil) && len(listA) == len(listB):
		for i := range listA {
			if where := difference(fmt.Sprintf("%s[%d]", path, i), listA[i], listB[i]); where != "" {
				return where
			}
		}
		return ""
	case reflect.DeepEqual(a, b):
		return ""
	}
	return fmt.Sprintf("%s is %.600s, and then %.600s", path, encode(a), encode(b))
}
