package wire

import (
	"bytes"
	"slices"
	"sync"

	v1 "github.com/goccy/go-json"
	"github.com/goccy/go-json/v2"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

var neverNull = json.JoinOptions(v1.DefaultOptionsV1(), json.FormatNilSliceAsNull(false), json.FormatNilMapAsNull(false))

// Encode writes a message as encoding/json would, except that a required list or map is empty, never null.
func Encode(message any) ([]byte, error) { return json.Marshal(message, neverNull) }

// Spliced is an encoded message in pieces, which other messages may share.
type Spliced struct{ pieces []string }

// AppendTo adds the whole message to a buffer.
func (s *Spliced) AppendTo(buffer []byte) []byte {
	for _, piece := range s.pieces {
		buffer = append(buffer, piece...)
	}
	return buffer
}

// EncodeReply makes the Message that holds a reply.
func EncodeReply(reply *Reply) (*Spliced, error) {
	return splice(func(s *splicer) {
		s.text(`{"reply":`)
		s.value(reply)
		s.text("}")
	})
}

// Bye makes the Message that ends a connection.
func Bye(reason string) *Spliced {
	message, _ := splice(func(s *splicer) { s.value(Message{Bye: reason}) }) // a string always encodes
	return message
}

// A splicer writes JSON of its own between shared pieces.
type splicer struct {
	pieces []string
	// own is what has been written since the last piece.
	own bytes.Buffer
	err error
	// These are room for a copy with a part left out.
	bareRole engine.Role
	bareMove engine.Move
}

var splicers = sync.Pool{New: func() any { return new(splicer) }}

// splice runs write with a splicer, and gives what it made.
func splice(write func(*splicer)) (*Spliced, error) {
	s := splicers.Get().(*splicer)
	write(s)
	s.cut()
	made, err := &Spliced{slices.Clone(s.pieces)}, s.err
	clear(s.pieces)
	s.pieces, s.err = s.pieces[:0], nil
	splicers.Put(s)
	return made, err
}

func (s *splicer) text(text string) { s.own.WriteString(text) }

func (s *splicer) value(v any) {
	if s.err == nil {
		s.err = json.MarshalWrite(&s.own, v, neverNull)
	}
}

// unclosed writes an object that has a required field, and leaves it open for more.
func (s *splicer) unclosed(v any) {
	if s.value(v); s.err == nil {
		s.own.Truncate(s.own.Len() - len("}"))
	}
}

// item goes before the item of a list at some index. The first opens the list.
func (s *splicer) item(i int, opening string) {
	if i == 0 {
		s.text(opening)
	} else {
		s.text(",")
	}
}

// endList closes a list of so many items, if there were any to open it.
func (s *splicer) endList(items int) {
	if items > 0 {
		s.text("]")
	}
}

// share adds a piece that is kept for other messages. If it has yet to be made, write makes it, sharing nothing itself.
func (s *splicer) share(piece *string, write func()) {
	s.cut()
	if *piece == "" {
		write()
		made := s.take()
		if s.err != nil {
			return
		}
		*piece = made
	}
	s.add(*piece)
}

func (s *splicer) add(piece string) {
	s.cut()
	s.pieces = append(s.pieces, piece)
}

func (s *splicer) cut() {
	if s.own.Len() > 0 {
		s.pieces = append(s.pieces, s.take())
	}
}

func (s *splicer) take() string {
	defer s.own.Reset()
	return s.own.String()
}
