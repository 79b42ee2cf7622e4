package wire

import (
	"sync"
	"sync/atomic"
)

// Spliced is an encoded message, in pieces that others may share. It has one reader, who takes it once.
type Spliced struct {
	sheet *sheet
	stretch
}

// A stretch is some of a sheet's pieces.
type stretch struct{ first, end int }

// A piece is a run of a sheet's text, and then any lasting value, such as a form, that is kept elsewhere.
type piece struct {
	from, to int32
	value    string
}

// Whole is a message in one piece.
func Whole(message []byte) *Spliced {
	return &Spliced{&sheet{text: message, pieces: []piece{{to: int32(len(message))}}}, stretch{end: 1}}
}

// Copy gives the message to one more reader.
func (m *Spliced) Copy() *Spliced { return Whole(m.appendTo(nil)) }

func (m *Spliced) pieces() []piece { return m.sheet.pieces[m.first:m.end] }

// Len is how many bytes Take will add.
func (m *Spliced) Len() (n int) {
	for _, p := range m.pieces() {
		n += int(p.to-p.from) + len(p.value)
	}
	return n
}

// Take adds the message to a buffer, and uses it up.
func (m *Spliced) Take(to []byte) []byte {
	to = m.appendTo(to)
	if m.sheet.untaken.Add(-1) == 0 && m.sheet.spares != nil {
		m.sheet.spares.Put(m.sheet)
	}
	// Taking it again must fail, for the sheet may by then hold another table's cards.
	*m = Spliced{}
	return to
}

func (m *Spliced) appendTo(to []byte) []byte {
	for _, p := range m.pieces() {
		to = append(append(to, m.sheet.text[p.from:p.to]...), p.value...)
	}
	return to
}

// A sheet holds some messages while their step is saved. It is used again once all are taken, or else left to the collector.
type sheet struct {
	text    []byte
	pieces  []piece
	untaken atomic.Int32
	spares  *sync.Pool
}

// Hundreds of sheets wait at once, so they come in sizes. With one size, each would grow to fit the longest update.
const sheetStep = 4 << 10

var spareSheets [largestSpare/sheetStep + 1]sync.Pool

func sheetFor(length int) *sheet {
	size := (length + sheetStep - 1) / sheetStep
	if size >= len(spareSheets) {
		return &sheet{}
	}
	if s, found := spareSheets[size].Get().(*sheet); found {
		return s
	}
	return &sheet{text: make([]byte, 0, size*sheetStep), spares: &spareSheets[size]}
}
