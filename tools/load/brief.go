//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A briefCache holds the values that a socket was sent once and that later updates refer to, by slot.
// Every seat asks for such brief updates, as the page does: see "The socket" in docs/protocol.md.
type briefCache map[int]json.RawMessage

// expandBuffer serves every message, since one goroutine reads them all.
var expandBuffer []byte

// expand puts the values in place of {"$":SLOT} and {"$":SLOT,"is":VALUE}. The result lasts until the next call.
func (cache briefCache) expand(message rawJSON) (rawJSON, error) {
	expandBuffer = expandBuffer[:0]
	for {
		before, reference := message.cut(`{"$":`)
		expandBuffer = append(expandBuffer, before...)
		if reference == nil {
			return expandBuffer, nil
		}
		slot := reference.number()
		rest := bytes.TrimLeft(reference, "0123456789")
		if definition, found := bytes.CutPrefix(rest, []byte(`,"is":`)); found {
			var value json.RawMessage
			if err := json.NewDecoder(bytes.NewReader(definition)).Decode(&value); err != nil {
				return nil, err
			}
			cache[slot] = value
			rest = definition[len(value):]
		}
		if cache[slot] == nil {
			return nil, fmt.Errorf("an update refers to slot %d, which is empty", slot)
		}
		expandBuffer = append(expandBuffer, cache[slot]...)
		message = bytes.TrimPrefix(rest, []byte("}"))
	}
}
