package tablefile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strconv"

	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/spool"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

var (
	errNotATable = fault.Refuse(
		"That is not a table’s file. Choose one that Deckhand exported: its name ends in %s.", Extension)
	errCutShort = fault.Refuse("That file is cut short. Download or copy it again.")
)

// Damaged refuses a file. The arguments make a clause that says what is wrong with it.
func Damaged(clause string, args ...any) error {
	return fault.Refuse("That file is damaged: "+clause+".", args...)
}

// readLines visits each line of a file, numbered from 1.
// The checksum comes last, so nothing that it has read can be trusted until it returns nil.
func readLines(from io.Reader, visit func(number int, line []byte) error) error {
	file := bufio.NewReader(from)
	if err := readHeading(file); err != nil {
		return err
	}
	decompressed, err := gzip.NewReader(file)
	if err != nil {
		return explainReadError(err)
	}
	lines := bufio.NewReaderSize(decompressed, MaxRecord)
	for number := 1; ; number++ {
		line, err := readLine(lines)
		switch {
		case errors.Is(err, io.EOF) && len(line) == 0:
			return nil
		case errors.Is(err, bufio.ErrBufferFull):
			return fault.Refuse("That file is too large: record %d is over %d MiB.", number, len(line)>>20)
		case err != nil:
			return explainReadError(err)
		}
		if err := visit(number, line); err != nil {
			return err
		}
	}
}

// readLine lets only a document or a picture be longer than the reader's buffer.
func readLine(lines *bufio.Reader) ([]byte, error) {
	line, err := lines.ReadSlice('\n')
	mayBeLong := bytes.HasPrefix(line, []byte(`{"content":`)) || bytes.HasPrefix(line, []byte(`{"picture":`))
	if !errors.Is(err, bufio.ErrBufferFull) || !mayBeLong {
		return line, err
	}
	whole := bytes.Clone(line)
	for errors.Is(err, bufio.ErrBufferFull) && len(whole) < maxDocument {
		line, err = lines.ReadSlice('\n')
		whole = append(whole, line...)
	}
	return whole, err
}

func readHeading(file *bufio.Reader) error {
	line, err := file.ReadSlice('\n')
	digits, hasPrefix := bytes.CutPrefix(line, []byte(headingPrefix))
	fileFormat, _ := strconv.Atoi(string(bytes.TrimSpace(digits)))
	startsLikeHeading := hasPrefix || bytes.HasPrefix([]byte(headingPrefix), line)
	switch {
	case len(line) == 0 && errors.Is(err, io.EOF):
		return fault.Refuse("That file is empty.")
	case errors.Is(err, io.EOF) && startsLikeHeading:
		return errCutShort
	case bytes.HasPrefix(line, []byte("SQLite format")):
		return fault.Refuse(
			"That is a backup of a whole server, not one table’s file. Put it in an empty folder as %s, and name that folder with --data.",
			store.File)
	case len(line) == 0:
		return explainReadError(err)
	case !hasPrefix || fileFormat < 1:
		return errNotATable
	case fileFormat > format:
		return fault.Refuse(
			"That file was made by a newer Deckhand (format %d; this one reads up to %d). Update Deckhand, and try again.",
			fileFormat, format)
	}
	return nil
}

func explainReadError(err error) error {
	switch {
	case fault.Is(err), errors.Is(err, spool.ErrNoRoom):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errCutShort
	}
	return fault.Refuse("That file is damaged, or could not be read: %v.", err)
}
