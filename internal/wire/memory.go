package wire

import (
	"slices"
	"strconv"
)

// MemorySlots is how many values a client that asked for brief updates keeps.
const MemorySlots = 64

// Memory is the lasting values, such as forms, that one client has been sent and has kept. They are over half of an update.
type Memory struct {
	kept []string
	// next is the slot to give up once all are taken.
	next int
}

var recalls = func() (all [MemorySlots]string) {
	for slot := range all {
		all[slot] = `{"$":` + strconv.Itoa(slot) + `}`
	}
	return all
}()

// Shorten has a message name what the client has kept, and tell it to keep the rest. The client must then be sent it.
func (k *Memory) Shorten(m *Spliced) {
	pieces := m.pieces()
	for i := range pieces {
		if p := &pieces[i]; p.value != "" {
			p.value = k.mention(p.value)
		}
	}
}

func (k *Memory) mention(value string) string {
	slot := slices.Index(k.kept, value)
	switch {
	case slot >= 0:
		return recalls[slot]
	case len(k.kept) < MemorySlots:
		slot, k.kept = len(k.kept), append(k.kept, value)
	default:
		slot, k.kept[k.next], k.next = k.next, value, (k.next+1)%MemorySlots
	}
	return `{"$":` + strconv.Itoa(slot) + `,"is":` + value + `}`
}
