package names

import (
	"sync"
	"unicode/utf8"
)

// spellings holds the Key of each Latin, Greek and Cyrillic character.
var spellings = sync.OnceValue(func() *[0x480]string {
	var keys [0x480]string
	for r := range keys {
		keys[r] = Key(string(rune(r)))
	}
	return &keys
})

// A speller gives the bytes of a name's Key, but for its spaces, without making it.
type speller struct{ pending, rest string }

// What a speller gives in place of a byte.
const (
	endOfName = -1
	unspelt   = -2
)

func (s *speller) next() int {
	keys := spellings()
	for s.pending == "" {
		if s.rest == "" {
			return endOfName
		}
		r, size := utf8.DecodeRuneInString(s.rest)
		s.rest = s.rest[size:]
		if int(r) < len(keys) {
			s.pending = keys[r]
		} else if dropApostrophe(r) == r {
			return unspelt
		}
	}
	b := s.pending[0]
	s.pending = s.pending[1:]
	return int(b)
}

// surelyDiffer is true only for names that do not match. It allocates nothing.
func surelyDiffer(a, b string) bool {
	first, second := speller{rest: a}, speller{rest: b}
	for {
		x, y := first.next(), second.next()
		switch {
		case x == unspelt || y == unspelt:
			return false
		case x != y:
			return true
		case x == endOfName:
			return false
		}
	}
}
