package wire

import (
	"bytes"
	"sync"
	"sync/atomic"

	"github.com/goccy/go-json/v2"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// Spliced is an encoded message in pieces, which other messages may share. It has one reader, who takes it once.
type Spliced struct {
	sheet  *sheet
	pieces []piece
}

// A piece is a text that is kept elsewhere, followed by a stretch of a sheet. Either may be empty.
type piece struct {
	kept string
	stretch
}

type stretch struct{ from, to int }

// Whole is a message that shares nothing.
func Whole(message []byte) *Spliced {
	return &Spliced{&sheet{}, []piece{{kept: string(message)}}}
}

// Copy gives the message to one more reader.
func (m *Spliced) Copy() *Spliced { return Whole(m.appendTo(nil)) }

// Take adds the message to a buffer, and uses it up.
func (m *Spliced) Take(buffer []byte) []byte {
	buffer = m.appendTo(buffer)
	if m.sheet.untaken.Add(-1) == 0 {
		m.sheet.recycle()
	}
	// Taking it again must fail, for the sheet may by then hold another table's cards.
	*m = Spliced{}
	return buffer
}

func (m *Spliced) appendTo(buffer []byte) []byte {
	text := m.sheet.text.Bytes()
	for _, p := range m.pieces {
		buffer = append(append(buffer, p.kept...), text[p.from:p.to]...)
	}
	return buffer
}

// A sheet holds what was encoded for some messages. It is used again once all are taken, or else left to the collector.
type sheet struct {
	text    bytes.Buffer
	pieces  []piece
	untaken atomic.Int32
	err     error
	// shared has the pieces of each value that several messages may hold.
	shared map[any]stretch
	// bare is room for a copy with a part left out.
	bare struct {
		view   engine.View
		figure engine.Figure
		role   engine.Role
		move   engine.Move
	}
}

var sheets = sync.Pool{New: func() any { return &sheet{shared: map[any]stretch{}} }}

// largestSpare keeps a crowded table's sheet from going round the small ones.
const largestSpare = 64 << 10

func (s *sheet) recycle() {
	if s.text.Cap() <= largestSpare {
		s.text.Reset()
		clear(s.shared)
		*s = sheet{text: s.text, pieces: s.pieces[:0], shared: s.shared}
		sheets.Put(s)
	}
}

// message is all that write puts on the sheet.
func (s *sheet) message(write func()) *Spliced {
	first := len(s.pieces)
	s.keep("")
	write()
	s.endPiece()
	s.untaken.Add(1)
	return &Spliced{s, s.pieces[first:]}
}

// keep adds a text without copying it, and starts a piece for what is written next.
func (s *sheet) keep(text string) {
	s.pieces = append(s.pieces, piece{text, stretch{s.text.Len(), s.text.Len()}})
}

// endPiece gives the latest piece all that has been written since it started.
func (s *sheet) endPiece() { s.pieces[len(s.pieces)-1].to = s.text.Len() }

func (s *sheet) splice(text string) {
	s.endPiece()
	s.keep(text)
}

// share adds what write does, which runs only the first time for an address. It may splice, but not share.
func (s *sheet) share(address any, write func()) {
	s.endPiece()
	if known, found := s.shared[address]; found {
		s.pieces = append(s.pieces, s.pieces[known.from:known.to]...)
	} else {
		first := len(s.pieces)
		s.keep("")
		write()
		s.endPiece()
		s.shared[address] = stretch{first, len(s.pieces)}
	}
	s.keep("")
}

func (s *sheet) write(text string) { s.text.WriteString(text) }

func (s *sheet) value(v any) {
	if s.err == nil {
		s.err = json.MarshalWrite(&s.text, v, neverNull)
	}
}

// unclosed writes an object that has a required field, and leaves it open for more.
func (s *sheet) unclosed(v any) {
	if s.value(v); s.err == nil {
		s.text.Truncate(s.text.Len() - len("}"))
	}
}

// item goes before the item of a list at some index. The first opens the list.
func (s *sheet) item(i int, opening string) {
	if i == 0 {
		s.write(opening)
	} else {
		s.write(",")
	}
}

// endList closes a list of so many items, if there were any to open it.
func (s *sheet) endList(items int) {
	if items > 0 {
		s.write("]")
	}
}
