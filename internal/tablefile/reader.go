package tablefile

import (
	"encoding/json"
	"io"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

// A Reader holds a file that has arrived whole, and gives its records once they are validated. It must be closed.
type Reader struct {
	file      spool.Buffer
	documents documentSet
	cost      readCost

	// These describe what has been read so far.
	hasTable    bool
	lastEntry   int64
	lastState   store.Game
	lastPage    int
	lastPicture string
}

// Receive copies a file, and refuses it as soon as it proves to be something else, damaged, or too large.
// Past maxSize it gives the error tooLarge. It decodes no record, so it is quick.
func Receive(from io.Reader, maxSize int64, tooLarge error) (*Reader, error) {
	r := &Reader{}
	limited := &limitedReader{from: io.TeeReader(from, &r.file), limit: maxSize, tooLarge: tooLarge}
	var cost readCost
	err := readLines(limited, func(_ int, line []byte) error {
		cost.addRecord(len(line))
		if cost.minFileSize() > limited.size {
			return errCompressedTooWell
		}
		return nil
	})
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// A limitedReader fails once it has given more than its limit.
type limitedReader struct {
	from        io.Reader
	size, limit int64
	tooLarge    error
}

func (l *limitedReader) Read(p []byte) (int, error) {
	n, err := l.from.Read(p)
	l.size += int64(n)
	if l.size > l.limit {
		return 0, l.tooLarge
	}
	return n, err
}

// Close removes the reader's temporary files.
func (r *Reader) Close() {
	r.file.Close()
	r.documents.used.Close()
}

// Read visits the table, and then each Log, State, Page and Picture.
// It stops at the first error. Call it only once.
func (r *Reader) Read(visit func(*Record) error) error {
	err := readLines(r.file.Reader(), func(number int, line []byte) error {
		r.cost.addRecord(len(line))
		record, err := decodeRecord(number, line)
		if err != nil {
			return err
		}
		valid, err := r.accept(record)
		if valid == nil || err != nil {
			return err
		}
		return visit(valid)
	})
	if err == nil && r.lastState.Version == 0 {
		return Damaged("it holds no game")
	}
	return err
}

// BytesRead is how much Read has decompressed so far.
func (r *Reader) BytesRead() int64 { return r.cost.decompressed }

// CountLoad adds the cost of having loaded a state, and refuses a file that costs too much for its size.
func (r *Reader) CountLoad(saved engine.Saved, isPack func(id string) bool) error {
	r.cost.addState(saved, isPack)
	if r.cost.minFileSize() > r.file.Size() {
		return errCompressedTooWell
	}
	return nil
}

func decodeRecord(number int, line []byte) (*Record, error) {
	record := &Record{}
	var into any = record
	if len(line) > MaxRecord {
		into = &record.longRecord
	}
	if json.Unmarshal(line, into) != nil {
		return nil, Damaged("record %d cannot be read", number)
	}
	return record, nil
}

// accept validates a record, and gives one that has only the validated field. It keeps a document, and gives nil.
func (r *Reader) accept(record *Record) (*Record, error) {
	isTable := record.Table != nil
	isFirst := !r.hasTable
	switch {
	case isTable != isFirst:
		return nil, Damaged("it must start with one table")
	case isTable:
		r.hasTable = true
		return &Record{Table: record.Table}, checkSeats(record.Table)
	case record.Log != nil:
		return &Record{Log: record.Log}, r.acceptLog(record.Log)
	case record.Document != nil:
		return nil, r.documents.add(record.Document)
	case record.State != nil:
		return &Record{State: record.State}, r.acceptState(record.State)
	case record.Page != nil:
		return &Record{Page: record.Page}, r.acceptPage(record.Page)
	case record.Picture != nil:
		return &Record{longRecord: longRecord{Picture: record.Picture}}, r.acceptPicture(record.Picture)
	}
	return nil, Damaged("it has a record of an unknown kind")
}

func (r *Reader) acceptLog(log *Log) error {
	for i := range log.Entries {
		r.lastEntry++
		// A comparison of cards is drawn only as it happens, so it is dropped instead of validated.
		log.Entries[i].Comparison = nil
		if !validTime(log.At) || !validEntry(&log.Entries[i], r.lastEntry) {
			return Damaged("entry %d of its log is malformed", r.lastEntry)
		}
	}
	return nil
}

func (r *Reader) acceptState(state *State) error {
	game := &store.Game{StateInfo: state.Info}
	game.Saved = engine.Saved{State: state.Body, Content: map[string]json.RawMessage{}}
	game.Version = r.lastState.Version + 1
	game.Quiet = false
	follows := game.Depth > r.lastState.Depth
	if !follows || !validStateInfo(&game.StateInfo, r.lastEntry) || !validNumbers(state.Body) {
		return Damaged("state %d of its game is malformed", game.Version)
	}
	if err := r.documents.fill(game, state.Uses, r.lastState.Saved.Content); err != nil {
		return err
	}
	state.Game = game
	r.lastState = *game
	return nil
}

func (r *Reader) acceptPage(page *Page) error {
	if page.Number <= r.lastPage || page.Number > maxCounter {
		return Damaged("its pages are misnumbered")
	}
	r.lastPage = page.Number
	return nil
}
