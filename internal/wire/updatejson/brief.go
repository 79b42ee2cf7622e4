package updatejson

import (
	"reflect"
	"slices"
)

// cacheSlots is how many lists a client that asked for brief updates keeps.
const cacheSlots = 64

// writeCached writes a list that seldom changes, such as a form. Such lists are over half of an update, so a brief
// client gets each once, as {"$":SLOT,"is":LIST}, and from then on as {"$":SLOT}.
func writeCached[T any](e *encoder, list []T) {
	if !e.client.Brief {
		e.byReflection(list)
		return
	}
	slot := slotOf(e.client.cache, list)
	if slot >= 0 {
		e.raw(`{"$":`)
		e.int(int64(slot))
		e.raw(`}`)
		return
	}
	if len(e.client.cache) == cacheSlots {
		e.client.cache = nil
	}
	e.raw(`{"$":`)
	e.int(int64(len(e.client.cache)))
	e.raw(`,"is":`)
	e.byReflection(list)
	e.raw(`}`)
	// The earlier Client must keep its own cache, in case this update is never sent.
	e.client.cache = append(slices.Clip(e.client.cache), list)
}

func slotOf[T any](cache []any, list []T) int {
	// A game shows the very same list again and again, so that is looked for first.
	for slot, cached := range cache {
		earlier, _ := cached.([]T)
		if len(list) > 0 && len(earlier) == len(list) && &earlier[0] == &list[0] {
			return slot
		}
	}
	for slot, cached := range cache {
		earlier, sameType := cached.([]T)
		if sameType && len(earlier) == len(list) && reflect.DeepEqual(earlier, list) {
			return slot
		}
	}
	return -1
}
