package wire

import (
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A buffer writes JSON as Encode does, without reflection. A key is given with its punctuation: `,"label":`.
type buffer struct {
	text []byte
	err  error
}

// write changes only the length where it can. Appending a string stores the pointer too, which the collector must note each time.
func (b *buffer) write(text string) {
	if from := len(b.text); len(text) <= cap(b.text)-from {
		b.text = b.text[:from+len(text)]
		copy(b.text[from:], text)
	} else {
		b.text = append(b.text, text...)
	}
}

// open starts an object or a list, each of whose parts begins with a comma.
func (b *buffer) open(key string) (start int) {
	b.write(key)
	return len(b.text)
}

// enclose ends what open started, turning its first comma into the opening bracket.
func (b *buffer) enclose(start int, opening, closing byte) {
	if len(b.text) == start {
		b.text = append(b.text, opening)
	}
	b.text[start] = opening
	b.text = append(b.text, closing)
}

func (b *buffer) endObject(start int) { b.enclose(start, '{', '}') }

func list[T any](b *buffer, key string, items []T, write func(*buffer, string, *T)) {
	start := b.open(key)
	for i := range items {
		write(b, ",", &items[i])
	}
	b.enclose(start, '[', ']')
}

func optionalList[T any](b *buffer, key string, items []T, write func(*buffer, string, *T)) {
	if len(items) > 0 {
		list(b, key, items, write)
	}
}

func (b *buffer) number(key string, n int64) {
	if b.write(key); n >= 0 && n <= 9 {
		b.text = append(b.text, byte('0'+n))
	} else {
		b.text = strconv.AppendInt(b.text, n, 10)
	}
}

func (b *buffer) optionalNumber(key string, n int64) {
	if n != 0 {
		b.number(key, n)
	}
}

func (b *buffer) flag(key string, set bool) {
	if set {
		b.text = append(append(b.text, key...), "true"...)
	}
}

func (b *buffer) words(key, words string) {
	if b.write(key); isPlain(words) {
		b.text = append(b.text, '"')
		b.write(words)
		b.text = append(b.text, '"')
	} else {
		escaped, _ := json.Marshal(words) // a string always encodes
		b.text = append(b.text, escaped...)
	}
}

func (b *buffer) optionalWords(key, words string) {
	if words != "" {
		b.words(key, words)
	}
}

// rare leaves to Encode what few updates have.
func (b *buffer) rare(key string, value any) {
	encoded, err := Encode(value)
	if b.text = append(append(b.text, key...), encoded...); err != nil {
		b.err = err
	}
}

const (
	escapedByte = 1 << iota
	foreignByte
)

var byteKinds = func() (kinds [256]uint8) {
	for c := range kinds {
		if c >= utf8.RuneSelf {
			kinds[c] = foreignByte
		} else if c < ' ' || strings.ContainsRune(`"\<>&`, rune(c)) {
			kinds[c] = escapedByte
		}
	}
	return kinds
}()

// isPlain is whether encoding/json would only put quotes round some words.
func isPlain(words string) bool {
	var kinds uint8
	rest := words
	for ; len(rest) >= 4; rest = rest[4:] {
		kinds |= byteKinds[rest[0]] | byteKinds[rest[1]] | byteKinds[rest[2]] | byteKinds[rest[3]]
	}
	for i := range len(rest) {
		kinds |= byteKinds[rest[i]]
	}
	return kinds == 0 ||
		kinds == foreignByte && utf8.ValidString(words) && !strings.Contains(words, "\u2028") && !strings.Contains(words, "\u2029")
}
