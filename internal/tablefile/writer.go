package tablefile

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/picture/pictureid"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

const entriesPerRecord = 64

// A Writer writes one file. Give it the table, the log, the states, the pages and the pictures, in that order, and
// then close it.
type Writer struct {
	file       countingWriter
	compressor *gzip.Writer
	cost       readCost
	// pending is the log entries that have yet to go into a record. entries counts those too.
	pending Log
	entries int64
	// isPack has a key for each document that has been written.
	isPack map[string]bool
	// namedPictures has the IDs that occur in what has been written.
	namedPictures map[string]bool
}

// A countingWriter counts what is written to it. Its buffer remembers the first failure.
type countingWriter struct {
	buffer *bufio.Writer
	size   int64
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.size += int64(len(p))
	return w.buffer.Write(p)
}

func NewWriter(to io.Writer) *Writer {
	w := &Writer{file: countingWriter{buffer: bufio.NewWriter(to)}, isPack: map[string]bool{}}
	w.namedPictures = map[string]bool{}
	fmt.Fprintf(&w.file, "%s%d\n", headingPrefix, format)
	w.compressor = gzip.NewWriter(&w.file)
	return w
}

func (w *Writer) WriteTable(table *Table) error { return w.write(Record{Table: table}) }

// WriteEntry adds a log entry. Any earlier entry that was left out keeps its number, as an entry that nobody can read.
func (w *Writer) WriteEntry(entry store.Entry) error {
	if err := w.addBlankEntries(entry.Seq - 1); err != nil {
		return err
	}
	return w.addEntry(entry)
}

// EndLog finishes a log whose last entry, which may have been left out, has the given number.
func (w *Writer) EndLog(lastEntry int64) error {
	if err := w.addBlankEntries(lastEntry); err != nil {
		return err
	}
	return w.writePending()
}

func (w *Writer) addBlankEntries(upTo int64) error {
	for w.entries < upTo {
		blank := store.Entry{Event: engine.Event{Only: []engine.ID{}}, At: w.pending.At}
		if err := w.addEntry(blank); err != nil {
			return err
		}
	}
	return nil
}

func (w *Writer) addEntry(entry store.Entry) error {
	belongsWithPending := entry.At == w.pending.At && entry.Undone == w.pending.Undone
	if !belongsWithPending || len(w.pending.Entries) == entriesPerRecord {
		if err := w.writePending(); err != nil {
			return err
		}
	}
	w.pending.At = entry.At
	w.pending.Undone = entry.Undone
	w.pending.Entries = append(w.pending.Entries, entry)
	w.entries++
	return nil
}

func (w *Writer) writePending() error {
	log := w.pending
	w.pending.Entries = nil
	if len(log.Entries) == 0 {
		return nil
	}
	return w.writeLog(log)
}

// writeLog splits entries that are too long for one record.
func (w *Writer) writeLog(log Log) error {
	line, err := json.Marshal(Record{Log: &log})
	if err != nil {
		return err
	}
	if len(line) < MaxRecord || len(log.Entries) == 1 {
		return w.writeLine(line)
	}
	half := len(log.Entries) / 2
	first := Log{At: log.At, Undone: log.Undone, Entries: log.Entries[:half]}
	second := Log{At: log.At, Undone: log.Undone, Entries: log.Entries[half:]}
	return errors.Join(w.writeLog(first), w.writeLog(second))
}

// WriteState writes a state, after those of its documents that are new. It asks isPack only about those.
func (w *Writer) WriteState(info store.StateInfo, saved engine.Saved, isPack func(id string) bool) error {
	state := &State{Info: info, Body: saved.State, Uses: slices.Sorted(maps.Keys(saved.Content))}
	for _, id := range state.Uses {
		if _, written := w.isPack[id]; written {
			continue
		}
		w.isPack[id] = isPack(id)
		if err := w.write(Record{longRecord: longRecord{Document: &document{id, saved.Content[id]}}}); err != nil {
			return err
		}
	}
	w.cost.addState(saved, func(id string) bool { return w.isPack[id] })
	return w.write(Record{State: state})
}

func (w *Writer) WritePage(page *Page) error { return w.write(Record{Page: page}) }

func (w *Writer) write(record Record) error {
	line, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return w.writeLine(line)
}

func (w *Writer) writeLine(line []byte) error {
	line = append(line, '\n')
	w.cost.addRecord(len(line))
	for _, id := range pictureid.Find(line) {
		w.namedPictures[id] = true
	}
	// Each flush adds an empty block. That pads a file which compresses so well that a Reader would refuse it.
	for w.file.size < w.cost.minFileSize() {
		if err := w.compressor.Flush(); err != nil {
			return err
		}
	}
	_, err := w.compressor.Write(line)
	return err
}

// Close ends the file with its checksum. A file that was not closed cannot be read.
func (w *Writer) Close() error {
	if err := w.compressor.Close(); err != nil {
		return err
	}
	return w.file.buffer.Flush()
}

// OutputError gives the first error of the writer that the file goes to, if there was one.
func (w *Writer) OutputError() error { return w.file.buffer.Flush() }
