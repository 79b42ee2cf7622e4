package tablefile

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/fault"
	"github.com/deckhand-rpg/deckhand/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func receive(file io.Reader) (*Reader, error) { return Receive(file, math.MaxInt64, nil) }

// smallFile has a log whose second and fourth entries are left out, and two states that share a document.
func smallFile(t *testing.T) *bytes.Buffer {
	var file bytes.Buffer
	w := NewWriter(&file)
	check(t, w.WriteTable(&Table{Game: "toy", Serial: 1, Seats: []Seat{{ID: "s1"}}}))
	for _, seq := range []int64{1, 3} {
		check(t, w.WriteEntry(store.Entry{Seq: seq, Event: engine.Event{Head: engine.Say("Entry %v", seq)}}))
	}
	check(t, w.EndLog(4))
	saved := engine.Saved{State: []byte(`{}`), Content: map[string]json.RawMessage{"name": []byte(`"Ann"`)}}
	for _, depth := range []int64{1, 2} {
		info := store.StateInfo{Depth: depth, FirstEntry: 1}
		check(t, w.WriteState(info, saved, func(string) bool { return false }))
	}
	check(t, w.WritePage(&Page{Number: 7}))
	check(t, w.Close())
	return &file
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	r, err := receive(smallFile(t))
	check(t, err)
	defer r.Close()
	var got []string
	check(t, r.Read(func(record *Record) error {
		switch {
		case record.Table != nil:
			got = append(got, record.Table.Game)
		case record.Log != nil:
			for _, entry := range record.Log.Entries {
				got = append(got, entry.Head.String())
			}
		case record.State != nil:
			game := record.State.Game
			got = append(got, fmt.Sprintf("%s, new: %v", game.Saved.Content["name"], game.NewContent))
		case record.Page != nil:
			got = append(got, fmt.Sprint("Page ", record.Page.Number))
		}
		return nil
	}))
	want := []string{"toy", "Entry 1", "", "Entry 3", "", `"Ann", new: [name]`, `"Ann", new: []`, "Page 7"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileIsRefusedIfItIsCutShortOrOverTheLimit(t *testing.T) {
	file := smallFile(t).Bytes()
	for size := 1; size < len(file); size += 7 {
		if _, err := receive(bytes.NewReader(file[:size])); !errors.Is(err, errCutShort) {
			t.Errorf("the first %d bytes gave %v", size, err)
		}
	}
	tooLarge := fault.Refuse("Too large.")
	if _, err := Receive(bytes.NewReader(file), int64(len(file)-1), tooLarge); !errors.Is(err, tooLarge) {
		t.Errorf("one byte too many gave %v", err)
	}
}

func TestAFileThatCompressesTooWellIsRefusedUnlessAWriterMadeIt(t *testing.T) {
	const records = freeDecompressed / minRecord * 5 / 4
	unpadded := bytes.NewBufferString(headingPrefix + "2\n")
	compressor := gzip.NewWriter(unpadded)
	_, err := compressor.Write(bytes.Repeat([]byte("{}\n"), records))
	check(t, err)
	check(t, compressor.Close())
	if _, err := receive(unpadded); !errors.Is(err, errCompressedTooWell) {
		t.Errorf("got %v", err)
	}

	var padded bytes.Buffer
	w := NewWriter(&padded)
	for range records {
		check(t, w.write(Record{}))
	}
	check(t, w.Close())
	r, err := receive(&padded)
	check(t, err)
	r.Close()
}
