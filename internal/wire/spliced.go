package wire

import (
	"sync"
	"sync/atomic"
)

// Spliced is an encoded message, with gaps for values that are kept elsewhere. It has one reader, who takes it once.
type Spliced struct {
	sheet *sheet
	stretch
}

// A stretch is a part of a sheet's text, and its splices.
type stretch struct{ from, to, firstSplice, endSplice int }

// A splice is a lasting value, such as a form, that belongs at some place in a sheet.
type splice struct {
	at    int
	value string
}

// Whole is a message with no gaps.
func Whole(message []byte) *Spliced {
	return &Spliced{&sheet{buffer: buffer{text: message}}, stretch{to: len(message)}}
}

// Copy gives the message to one more reader.
func (m *Spliced) Copy() *Spliced { return Whole(m.appendTo(nil)) }

func (m *Spliced) splices() []splice { return m.sheet.splices[m.firstSplice:m.endSplice] }

// Len is how many bytes Take will add.
func (m *Spliced) Len() int {
	n := m.to - m.from
	for _, s := range m.splices() {
		n += len(s.value)
	}
	return n
}

// Take adds the message to a buffer, and uses it up.
func (m *Spliced) Take(to []byte) []byte {
	to = m.appendTo(to)
	if m.sheet.untaken.Add(-1) == 0 {
		m.sheet.recycle()
	}
	// Taking it again must fail, for the sheet may by then hold another table's cards.
	*m = Spliced{}
	return to
}

func (m *Spliced) appendTo(to []byte) []byte {
	text, from := m.sheet.text, m.from
	for _, s := range m.splices() {
		to, from = append(append(to, text[from:s.at]...), s.value...), s.at
	}
	return append(to, text[from:m.to]...)
}

// A sheet holds what was encoded for some messages. It is used again once all are taken, or else left to the collector.
type sheet struct {
	buffer
	splices []splice
	untaken atomic.Int32
	// shared is where each value that several messages may hold was first written.
	shared map[any]stretch
}

const (
	usualSheet = 24 << 10
	// largestSpare keeps a crowded table's sheet from going round the small ones.
	largestSpare = 64 << 10
)

var sheets = sync.Pool{New: func() any {
	return &sheet{buffer: buffer{text: make([]byte, 0, usualSheet)}, shared: map[any]stretch{}}
}}

func (s *sheet) recycle() {
	if cap(s.text) <= largestSpare {
		s.text, s.splices = s.text[:0], s.splices[:0]
		clear(s.shared)
		sheets.Put(s)
	}
}

// written is all that write puts on the sheet.
func (s *sheet) written(write func()) stretch {
	from, firstSplice := len(s.text), len(s.splices)
	write()
	return stretch{from, len(s.text), firstSplice, len(s.splices)}
}

func (s *sheet) splice(key, value string) {
	s.write(key)
	s.splices = append(s.splices, splice{len(s.text), value})
}

// share adds what write does, which runs only the first time for an address.
func (s *sheet) share(address any, write func()) {
	known, found := s.shared[address]
	if !found {
		s.shared[address] = s.written(write)
		return
	}
	for _, earlier := range s.splices[known.firstSplice:known.endSplice] {
		s.splices = append(s.splices, splice{earlier.at - known.from + len(s.text), earlier.value})
	}
	s.text = append(s.text, s.text[known.from:known.to]...)
}
