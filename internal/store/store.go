// Package store keeps tables as numbered steps, in SQLite or PostgreSQL.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"iter"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KeptStates is how many of a table's latest game states are kept, besides its landmarks.
const KeptStates = 200

// LoadedStateInfos is how many marks come with a Snapshot.
const LoadedStateInfos = 20

var (
	ErrNotFound = errors.New("there is no such table")
	// ErrConflict means that the step's number or ask is taken: the table has moved on since it was loaded.
	ErrConflict = errors.New("the table has changed since it was loaded")
	ErrDamaged  = errors.New("part of what was saved is missing")
	ErrClosed   = errors.New("the store is closed")
	// ErrUnreachable means that the database did not answer. A commit that fails so may have been written.
	ErrUnreachable = errors.New("the database cannot be reached")
)

// Store is safe for concurrent use.
type Store interface {
	Reader
	Library
	Nodes
	// View reads as of one moment, whatever is committed meanwhile.
	View(ctx context.Context, read func(Reader) error) error
	// Commit writes all of a step or none of it. When it returns nil, the step is on disk.
	Commit(step *Step) error
	// Import writes the steps of a new table, once all have come without an error. The Header is in the last.
	Import(steps iter.Seq2[*Step, error]) error
	Delete(table string) error
	// Reload is Load for someone who has some of the table's documents, which are not read again.
	Reload(ctx context.Context, table string, have map[string]json.RawMessage) (*Snapshot, error)
	// Heads says how far some tables have got, leaving out those that do not exist.
	Heads(ctx context.Context, tables ...string) (map[string]Head, error)
	// Ready says why steps cannot be stored just now, if they cannot.
	Ready(ctx context.Context) error
	// Usage counts all that is stored, and one owner's tables.
	Usage(ctx context.Context, owner string) (Usage, error)
	// Abandoned lists the tables whose latest step came before a time.
	Abandoned(ctx context.Context, before int64) ([]string, error)
	// Asked is whether a step of the table was made for an ask.
	Asked(ctx context.Context, table, ask string) (bool, error)
	// Setting gives a value of the whole server, storing initial if there is none yet.
	Setting(ctx context.Context, name, initial string) (string, error)
	SetSetting(ctx context.Context, name, value string) error
	// Backup copies everything, as it was at one moment, to an empty file, which becomes a SQLite database.
	Backup(ctx context.Context, path string) error
	Close() error
}

// Nodes is how the servers that share a database hear of each other. A SQLite file has only one.
type Nodes interface {
	// Attend says which of a table's seats are connected to this node. It never waits.
	Attend(table string, seats []string)
	// Hints names tables whose Head another node has changed. It may miss some, and is nil if there can be no such node.
	Hints() <-chan string
}

// Head is the little that shows whether a table has changed.
type Head struct {
	Step, Played, Bytes int64
	// Elsewhere lists the seats that are connected to other nodes, in order.
	Elsewhere []string
}

// Usage is what a database holds. Its Bytes, like a Head's, leave out indexes and free space.
type Usage struct {
	Tables, Owned int
	Bytes         int64
}

// Reader is the part of a Store that changes nothing.
type Reader interface {
	// Load gives a table as its latest step left it.
	Load(ctx context.Context, table string) (*Snapshot, error)
	// State gives any kept state, undone or not, or else ErrNotFound.
	State(ctx context.Context, table string, version int64) (engine.Saved, error)
	// History describes up to limit of the latest kept states that have not been undone, the oldest first.
	History(ctx context.Context, table string, limit int) ([]StateInfo, error)
	// Log visits entries until told to stop.
	Log(ctx context.Context, table string, q Query, visit func(Entry) bool) error
	// Documents visits every document that a table's states have ever used, in no useful order.
	Documents(ctx context.Context, table string, visit func(body []byte)) error
	// Pages gives a table's pages in the order of their IDs.
	Pages(ctx context.Context, table string) ([]Page, error)
	// List gives an owner's tables and those named, the latest played first.
	List(ctx context.Context, owner string, ids []string) ([]Summary, error)
}

// AnyOwner lists every table. It is no key's hash.
const AnyOwner = "*"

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
	Pages     []Page
	// Undo concerns earlier steps. Undone is for a step that is imported after it was taken back.
	Undo   *Undo
	Undone bool
}

// Undo takes back the states from one version on, and the steps from one entry on.
type Undo struct{ Version, Entry int64 }

// Page is a piece of writing. With no Body, it is to be deleted.
type Page struct {
	ID   int
	Body []byte
}

// Game is a state of a table's game.
type Game struct {
	StateInfo
	Saved engine.Saved
	// NewContent names the documents in Saved that the store may not have yet.
	NewContent []string
}

// StateInfo is what undo knows of a state. One that was gone back to is stored again, with its old mark and a new Version.
type StateInfo struct {
	// Version counts the steps that changed the game, and Depth those of them that stand.
	Version int64 `json:"-"`
	Depth   int64 `json:"depth"`
	At      int64 `json:"at"`
	// Text names the step that led here, in public words. Its entries run from FirstEntry to LastEntry.
	Text       engine.Text `json:"text,omitempty"`
	FirstEntry int64       `json:"firstEntry"`
	LastEntry  int64       `json:"lastEntry"`
	// Movers are those who chose a move in that step. Quiet is set if it told nobody anything of the cards.
	Movers []engine.ID `json:"movers,omitempty"`
	Quiet  bool        `json:"quiet,omitempty"`
	// PinnedLabel names what began here, and keeps the state however old it gets.
	PinnedLabel engine.Text `json:"landmark,omitempty"`
	Scene       int         `json:"scene,omitempty"`
	Restored    bool        `json:"restored,omitempty"`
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
	// History are the latest LoadedMarks.
	History []StateInfo
}
