package wire

import "sync"

// A draft is where messages are written, before they are copied to a sheet that fits them.
type draft struct {
	buffer
	pieces []piece
	// uncut is where the text that is in no piece starts.
	uncut int32
	// shared is where each value that several messages may hold was first written.
	shared map[any]stretch
}

// largestSpare keeps a crowded table's memory from going round the small ones.
const largestSpare = 64 << 10

var drafts = sync.Pool{New: func() any { return &draft{shared: map[any]stretch{}} }}

func (d *draft) recycle() {
	if cap(d.text) <= largestSpare {
		clear(d.shared)
		*d = draft{buffer: buffer{text: d.text[:0]}, pieces: d.pieces[:0], shared: d.shared}
		drafts.Put(d)
	}
}

// issue puts the draft's messages on a sheet.
func (d *draft) issue(messages []Spliced) {
	s := sheetFor(len(d.text))
	s.text, s.pieces = append(s.text[:0], d.text...), append(s.pieces[:0], d.pieces...)
	s.untaken.Store(int32(len(messages)))
	for i := range messages {
		messages[i].sheet = s
	}
}

// cut ends a piece, unless it would be empty.
func (d *draft) cut(value string) {
	if end := int32(len(d.text)); end > d.uncut || value != "" {
		d.pieces, d.uncut = append(d.pieces, piece{d.uncut, end, value}), end
	}
}

// written is all that write adds.
func (d *draft) written(write func()) stretch {
	d.cut("")
	first := len(d.pieces)
	write()
	d.cut("")
	return stretch{first, len(d.pieces)}
}

func (d *draft) splice(key, value string) {
	d.write(key)
	d.cut(value)
}

// share adds what write does, which runs only the first time for an address.
func (d *draft) share(address any, write func()) {
	if known, found := d.shared[address]; found {
		d.cut("")
		d.pieces = append(d.pieces, d.pieces[known.first:known.end]...)
	} else {
		d.shared[address] = d.written(write)
	}
}
