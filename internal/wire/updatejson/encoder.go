// Package updatejson encodes updates, which are nearly all that the server sends. It writes what wire.Encode would,
// with functions that tools/updatejson generates from the types. docs/performance.md says what that saves.
package updatejson

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// Client is what the server remembers of the updates that one connection has been sent.
// The zero Client gets whole updates.
type Client struct {
	// Brief is set for a client that asked for brief updates.
	Brief bool
	// cache is the values that a brief client has kept, by slot.
	cache []any
}

// Encode makes the wire.Message that holds an update, in buffer if it fits. It also gives the client as it is once it
// has been sent that.
func Encode(buffer []byte, update *wire.Update, client Client) ([]byte, Client, error) {
	e := encoder{out: buffer[:0], client: client}
	e.raw(`{"update":`)
	e.writeUpdate(update)
	e.raw(`}`)
	return e.out, e.client, e.err
}

type encoder struct {
	out    []byte
	client Client
	err    error
}

func (e *encoder) raw(text string) { e.out = append(e.out, text...) }

// enclose ends an object or list that began at start. Each member was written after a comma,
// and the first of those commas becomes the opening bracket.
func (e *encoder) enclose(start int, opening, closing byte) {
	if len(e.out) == start {
		e.out = append(e.out, opening)
	}
	e.out[start] = opening
	e.out = append(e.out, closing)
}

func (e *encoder) bool(value bool) { e.out = strconv.AppendBool(e.out, value) }

func (e *encoder) int(value int64) { e.out = strconv.AppendInt(e.out, value, 10) }

// string leaves to encoding/json any text that needs an escape.
func (e *encoder) string(text string) {
	if needsEscape(text) {
		quoted, _ := json.Marshal(text) // a string always encodes
		e.out = append(e.out, quoted...)
		return
	}
	e.out = append(e.out, '"')
	e.out = append(e.out, text...)
	e.out = append(e.out, '"')
}

const (
	escapedByte = 1 << iota
	nonASCIIByte
)

var byteKinds = func() (kinds [256]uint8) {
	for b := range kinds {
		if b < ' ' || b == '"' || b == '\\' {
			kinds[b] = escapedByte
		} else if b >= utf8.RuneSelf {
			kinds[b] = nonASCIIByte
		}
	}
	return kinds
}()

func needsEscape(text string) bool {
	var kinds uint8
	for i := range len(text) {
		kinds |= byteKinds[text[i]]
	}
	return kinds&escapedByte != 0 || (kinds == nonASCIIByte && !utf8.ValidString(text))
}

func (e *encoder) stringMap(values map[string]string) {
	start := len(e.out)
	keys := slices.AppendSeq(make([]string, 0, 16), maps.Keys(values))
	slices.Sort(keys)
	for _, key := range keys {
		e.raw(`,`)
		e.string(key)
		e.raw(`:`)
		e.string(values[key])
	}
	e.enclose(start, '{', '}')
}

func (e *encoder) byReflection(value any) {
	encoded, err := wire.Encode(value)
	if err != nil {
		e.err = err
	}
	e.out = append(e.out, encoded...)
}
