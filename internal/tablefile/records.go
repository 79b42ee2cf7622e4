// Package tablefile reads and writes the .deckhand file, which holds one whole table. docs/data.md describes it.
//
// A file is a heading line that names the format, and then gzip data with one JSON record on each line.
// records.go has the records, and writer.go and reader.go the two directions. A file may come from a stranger, so
// validate.go checks what it says, limits.go limits the work that it can cause, and documents.go keeps its documents
// out of memory. pictures.go reads and writes its pictures.
package tablefile

import (
	"encoding/json"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/store"
	"github.com/deckhand-rpg/deckhand/internal/wire"
)

const (
	// Extension ends the name of a table's file.
	Extension = ".deckhand"
	// The first line of a file is headingPrefix followed by the format's number.
	headingPrefix = "Deckhand table, format "
	format        = 2
)

// A Record is one line of a file, and has one field set. The table comes first, then its log, states, pages and
// pictures.
type Record struct {
	Table *Table `json:"table,omitempty"`
	Log   *Log   `json:"log,omitempty"`
	State *State `json:"state,omitempty"`
	Page  *Page  `json:"page,omitempty"`
	longRecord
}

// A longRecord is one that may be over MaxRecord.
type longRecord struct {
	// Document comes before the first state that uses it.
	Document *document `json:"content,omitempty"`
	Picture  *Picture  `json:"picture,omitempty"`
}

// A document is a name, a text or a pack that states refer to by its hash.
type document struct {
	ID   string          `json:"id"`
	Body json.RawMessage `json:"body"`
}

// Table is the seats and settings. It lists what a file may hold, so that no secret of a table reaches one.
type Table struct {
	Game     string        `json:"game"`
	Mode     string        `json:"mode"`
	Settings wire.Settings `json:"settings"`
	// Seats starts with the host's.
	Seats []Seat `json:"seats"`
	// Owner is the owner's seat. It is empty if that is the host's.
	Owner   string                       `json:"owner,omitempty"`
	Serial  int                          `json:"serial"`
	Orders  map[engine.ID]engine.Options `json:"orders,omitempty"`
	Bots    []engine.ID                  `json:"bots,omitempty"`
	BotFoes bool                         `json:"botFoes,omitempty"`
	// TakenFromPlayers lists the heroes that have left a player's seat, and Reassigned those that went on to another.
	TakenFromPlayers []engine.ID `json:"takenFromPlayers,omitempty"`
	Reassigned       []engine.ID `json:"reassigned,omitempty"`

	Ahead []TurnsAhead `json:"ahead,omitempty"`
}

// TurnsAhead is what has been laid out for one character's coming turns.
type TurnsAhead struct {
	Actor engine.ID `json:"actor"`
	// Draw and Main are the parts of the next turn that have been chosen.
	Draw *ChosenPart `json:"draw,omitempty"`
	Main *ChosenPart `json:"main,omitempty"`
	// Suggested counts the further turns that are to be taken as suggested, against Target if that is set.
	Suggested int       `json:"suggested,omitempty"`
	Target    engine.ID `json:"target,omitempty"`
	// Begun is the number of the turn that is being played, and Aim is whom it is to be played against.
	Begun int       `json:"begun,omitempty"`
	Aim   engine.ID `json:"aim,omitempty"`
}

// ChosenPart is the command for one part of a turn, with the label of its move.
type ChosenPart struct {
	Label   string         `json:"label"`
	Command engine.Command `json:"command"`
}

// Seat is a seat with the characters that it has, and those of its characters that the GM has taken over.
type Seat struct {
	ID   string      `json:"id"`
	Has  []engine.ID `json:"has,omitempty"`
	Lent []engine.ID `json:"lent,omitempty"`
}

// Log is the next few entries of the log, which are numbered from 1 without gaps.
type Log struct {
	At      int64         `json:"at"`
	Undone  bool          `json:"undone,omitempty"`
	Entries []store.Entry `json:"entries"`
}

// State is one saved state of the game. Undo can go back to any of them, and the last is the current one.
type State struct {
	Info store.StateInfo `json:"mark"`
	Body json.RawMessage `json:"body"`
	// Uses lists the IDs of its documents.
	Uses []string `json:"uses,omitempty"`
	// Game is set by a Reader. It is the state with its documents, ready to be stored.
	Game *store.Game `json:"-"`
}

// Page is a note, a handout or a scene.
type Page struct {
	wire.Page
	Number int `json:"number"`
	// Writer is a note's seat. Format 1 has no writer, and no revision.
	Writer string `json:"writer,omitempty"`
}
