// Package store keeps tables on disk, as numbered steps.
package store

import (
	"context"
	"errors"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KeptStates is how many of a table's latest game states are kept, besides its landmarks.
const KeptStates = 200

var (
	ErrNotFound = errors.New("there is no such table")
	// ErrConflict means that the step's number or ask is taken: the table has moved on since it was loaded.
	ErrConflict = errors.New("the table has changed since it was loaded")
	ErrDamaged  = errors.New("part of what was saved is missing")
	ErrClosed   = errors.New("the store is closed")
)

// Store is safe for concurrent use.
type Store interface {
	// Commit writes all of a step or none of it. When it returns nil, the step is on disk.
	Commit(step *Step) error
	// Load gives a table as its latest step left it.
	Load(ctx context.Context, table string) (*Snapshot, error)
	// Asked is whether a step of the table was made for an ask.
	Asked(ctx context.Context, table, ask string) (bool, error)
	// Entries gives up to limit log entries numbered below before, the newest first.
	Entries(ctx context.Context, table string, before int64, limit int) ([]Entry, error)
	// List gives an owner's tables and those named, the latest played first.
	List(ctx context.Context, owner string, ids []string) ([]Summary, error)
	// Setting gives a value of the whole server, storing initial if there is none yet.
	Setting(ctx context.Context, name, initial string) (string, error)
	Close() error
}

// Header is what a table is made with.
type Header struct {
	// Owner is the hash of the owner's key.
	Owner string
	Game  string
	Mode  string
}

// Step is one change to a table. Times are in Unix milliseconds.
type Step struct {
	Table string
	// Number counts from 1. The first step has a Header, a Room and a Game.
	Number int64
	Header *Header
	At     int64
	// Ask identifies the message that caused the step, if any.
	Ask string
	// Room and Game are nil when they did not change.
	Room []byte
	Game *Game
	// Entries are numbered one by one up to LastEntry, which is the length of the whole log.
	Entries   []Entry
	LastEntry int64
}

// Game is a state of a table's game.
type Game struct {
	// Version counts the steps that changed the game.
	Version int64
	Saved   engine.Saved
	// NewContent names the documents in Saved that the store may not have yet.
	NewContent []string
	// Landmark keeps the state however old it gets.
	Landmark bool
}

// Entry is an event in a table's log, with every secret part.
type Entry struct {
	engine.Event
	// Seats keeps the entry to these seats.
	Seats []string `json:"seats,omitempty"`
	Seq   int64    `json:"-"`
	At    int64    `json:"-"`
}

// Summary is a table without its game.
type Summary struct {
	Header
	ID     string
	Room   []byte
	Played int64
}

// Snapshot is all that is needed to play on.
type Snapshot struct {
	Header
	Room      []byte
	Step      int64
	LastEntry int64
	Version   int64
	Saved     engine.Saved
}
