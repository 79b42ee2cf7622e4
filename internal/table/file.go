package table

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

// A table's file is a line with fileMagic and fileFormat, and then gzip, whose checksum covers the rest:
// a JSON record on each line. docs/data.md describes it.
const (
	fileMagic  = "Deckhand table, format "
	fileFormat = 2
	// FileExtension ends the name of a table's file.
	FileExtension = ".deckhand"
)

// A record has one field set. The table comes first, then its log, states and pages.
type record struct {
	Table *fileTable `json:"table,omitempty"`
	Log   *fileLog   `json:"log,omitempty"`
	State *fileState `json:"state,omitempty"`
	Page  *filePage  `json:"page,omitempty"`
	document
}

// A document comes before the first state that uses it.
type document struct {
	Content *fileContent `json:"content,omitempty"`
}

type fileContent struct {
	ID   string          `json:"id"`
	Body json.RawMessage `json:"body"`
}

// fileTable is an allow-list, so that no secret of a room reaches a file.
type fileTable struct {
	Game     string        `json:"game"`
	Mode     string        `json:"mode"`
	Settings wire.Settings `json:"settings"`
	Seats    []fileSeat    `json:"seats"`
	// Owner is the owner's seat, unless that is the first, which is the host's.
	Owner   string                       `json:"owner,omitempty"`
	Serial  int                          `json:"serial"`
	Orders  map[engine.ID]engine.Options `json:"orders,omitempty"`
	Bots    []engine.ID                  `json:"bots,omitempty"`
	BotFoes bool                         `json:"botFoes,omitempty"`
}

type fileSeat struct {
	ID   string      `json:"id"`
	Has  []engine.ID `json:"has,omitempty"`
	Lent []engine.ID `json:"lent,omitempty"`
}

// fileLog is the next few entries, which are numbered from 1 without gaps.
type fileLog struct {
	At      int64         `json:"at"`
	Undone  bool          `json:"undone,omitempty"`
	Entries []store.Entry `json:"entries"`
}

type fileState struct {
	Mark store.StateInfo `json:"mark"`
	Body json.RawMessage `json:"body"`
	Uses []string        `json:"uses,omitempty"`
}

type filePage struct {
	wire.Page
	Number int `json:"number"`
	// Writer is a note's seat. Format 1 has none, and no revision.
	Writer string `json:"writer,omitempty"`
}

var (
	errForeignFile = refuse("That is not a table’s file. Choose one that Deckhand exported: its name ends in %s.", FileExtension)
	errCutShort    = refuse("That file is cut short. Download or copy it again.")
)

func damagedFile(format string, args ...any) error {
	return refuse("That file is damaged: "+format+".", args...)
}

// A budget is a reader that fails once it has given too much.
type budget struct {
	from       io.Reader
	used, most int64
	spent      error
}

func (b *budget) Read(p []byte) (int, error) {
	n, err := b.from.Read(p)
	b.used += int64(n)
	if b.used > b.most {
		return 0, b.spent
	}
	return n, err
}

// readLines visits each record of a file, undecoded. The checksum comes last, so nothing is sound until it returns nil.
func readLines(from io.Reader, visit func(n int, line []byte) error) error {
	file := bufio.NewReader(from)
	if err := readHeading(file); err != nil {
		return err
	}
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		return unreadable(err)
	}
	lines := bufio.NewReaderSize(unpacked, MaxRecord)
	for n := 1; ; n++ {
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF) && len(line) == 0:
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			return refuse("That file is too large: record %d is over %d MiB.", n, len(line)>>20)
		case err != nil:
			return unreadable(err)
		}
		if err := visit(n, line); err != nil {
			return err
		}
	}
}

// readLine lets only a document be longer than the reader's buffer.
func readLine(lines *bufio.Reader) ([]byte, error) {
	line, err := lines.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) || !bytes.HasPrefix(line, []byte(`{"content":`)) {
		return line, err
	}
	whole := bytes.Clone(line)
	for errors.Is(err, bufio.ErrBufferFull) && len(whole) < maxDocument {
		line, err = lines.ReadSlice('\n')
		whole = append(whole, line...)
	}
	return whole, err
}

func decodeRecord(n int, line []byte) (*record, error) {
	r := &record{}
	var into any = r
	if len(line) > MaxRecord {
		into = &r.document
	}
	if json.Unmarshal(line, into) != nil {
		return nil, damagedFile("record %d cannot be read", n)
	}
	return r, nil
}

// receive copies a file, and refuses it as soon as it proves foreign, damaged or too large. It decodes nothing, so it is quick.
func (h *Hub) receive(to *spool.Buffer, from io.Reader) error {
	file := &budget{from: io.TeeReader(from, to), most: h.MaxFile(), spent: h.FileTooLarge()}
	var work effort
	return readLines(file, func(_ int, line []byte) error {
		work.addRecord(len(line))
		if work.leastFile() > file.used {
			return errPackedTooWell
		}
		return nil
	})
}

func readHeading(file *bufio.Reader) error {
	line, err := file.ReadSlice('\n')
	number, ours := bytes.CutPrefix(line, []byte(fileMagic))
	format, _ := strconv.Atoi(string(bytes.TrimSpace(number)))
	switch {
	case len(line) == 0 && errors.Is(err, io.EOF):
		return refuse("That file is empty.")
	case errors.Is(err, io.EOF) && (ours || bytes.HasPrefix([]byte(fileMagic), line)):
		return errCutShort
	case bytes.HasPrefix(line, []byte("SQLite format")):
		return refuse("That is a backup of a whole server, not one table’s file. Put it in an empty folder as %s, and name that folder with --data.", store.File)
	case len(line) == 0:
		return unreadable(err)
	case !ours || format < 1:
		return errForeignFile
	case format > fileFormat:
		return refuse("That file was made by a newer Deckhand (format %d; this one reads up to %d). Update Deckhand, and try again.", format, fileFormat)
	}
	return nil
}

func unreadable(err error) error {
	switch _, worded := errors.AsType[*Fault](err); {
	case worded, errors.Is(err, spool.ErrNoRoom):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	}
	return refuse("That file is damaged, or could not be read: %v.", err)
}
