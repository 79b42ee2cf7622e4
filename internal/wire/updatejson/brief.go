package updatejson

import (
	"reflect"
	"slices"
)

// cacheSlots is how many values a client that asked for brief updates keeps.
const cacheSlots = 64

// Values that seldom change, such as forms, are over half of an update. So a brief client gets each once, as
// {"$":SLOT,"is":VALUE}, and from then on as {"$":SLOT}. A game shows the very same list or map again and again, so
// that is looked for before an equal one.

func writeCachedList[T any](e *encoder, list []T) {
	slot := slices.IndexFunc(e.client.cache, func(cached any) bool {
		earlier, _ := cached.([]T)
		return len(list) > 0 && len(earlier) == len(list) && &earlier[0] == &list[0]
	})
	if slot >= 0 {
		e.writeSlot(slot)
		return
	}
	e.writeCached(list)
}

func writeCachedMap[Map ~map[string]string](e *encoder, values Map) {
	slot := slices.IndexFunc(e.client.cache, func(cached any) bool {
		earlier, isMap := cached.(Map)
		return isMap && reflect.ValueOf(earlier).Pointer() == reflect.ValueOf(values).Pointer()
	})
	if slot >= 0 {
		e.writeSlot(slot)
		return
	}
	e.writeCached(values)
}

func (e *encoder) writeSlot(slot int) {
	e.raw(`{"$":`)
	e.int(int64(slot))
	e.raw(`}`)
}

func (e *encoder) writeCached(value any) {
	if !e.client.Brief {
		e.byReflection(value)
		return
	}
	slot := slices.IndexFunc(e.client.cache, func(cached any) bool { return reflect.DeepEqual(cached, value) })
	if slot >= 0 {
		e.writeSlot(slot)
		return
	}
	if len(e.client.cache) == cacheSlots {
		e.client.cache = nil
	}
	e.raw(`{"$":`)
	e.int(int64(len(e.client.cache)))
	e.raw(`,"is":`)
	e.byReflection(value)
	e.raw(`}`)
	// The earlier Client must keep its own cache, in case this update is never sent.
	e.client.cache = append(slices.Clip(e.client.cache), value)
}
