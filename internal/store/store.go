// Package store saves tables as numbered steps, owners' libraries of packs, and pictures, in SQLite or PostgreSQL.
//
// store.go has the interface and its types. database.go has what both databases share, and the files beside it each
// do one job for both: commit.go, read.go, pages.go, log.go, search.go, library*.go, picture*.go, import.go,
// waiting.go, last_looks.go, outbox.go, owner_keys.go, admin.go and ready.go.
// The files that start with sqlite or postgres hold what only one of them needs.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"iter"

	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// KeptStates is how many of a table's latest game states are kept, besides those with a PinnedLabel.
const KeptStates = 200

// LoadedStateInfos is the greatest length of a Snapshot's History.
const LoadedStateInfos = 20

var (
	ErrNotFound = errors.New("there is no such table")
	// ErrConflict means that the step's number or ask is taken: the table has moved on since it was loaded.
	ErrConflict = errors.New("the table has changed since it was loaded")
	// ErrDamaged means that one table's rows are missing or unreadable. ErrCorrupt is for the whole database.
	ErrDamaged = errors.New("part of what was saved is missing")
	ErrClosed  = errors.New("the store is closed")
	// ErrUnreachable means that the database did not answer. A commit that fails with it may have been written.
	ErrUnreachable = errors.New("the database cannot be reached")
)

// Store is safe for concurrent use.
type Store interface {
	Reader
	Library
	Nodes
	Waits
	Looks
	Outbox
	// View reads in one transaction, which does not see what is committed meanwhile.
	View(ctx context.Context, read func(Reader) error) error
	// Commit writes all of a step or none of it. When it returns nil, the step is on disk.
	Commit(step *Step) error
	// Import writes some steps of a new table, or none if the sequence gives an error.
	// It may be called several times. The table exists from its last step on, which has the Header.
	Import(steps iter.Seq2[*Step, error]) error
	Delete(table string) error
	// Reload is like Load, but does not read the documents that the caller has cached.
	Reload(ctx context.Context, table string, cached map[string]json.RawMessage) (*Snapshot, error)
	// Heads gives the Head of each table, leaving out those that do not exist.
	Heads(ctx context.Context, tables ...string) (map[string]Head, error)
	// Ready gives nil if steps can be stored now, or else the reason why not.
	Ready(ctx context.Context) error
	// Usage counts all that is stored, and one owner's tables.
	Usage(ctx context.Context, owner string) (Usage, error)
	// Abandoned lists the tables whose latest step came before a time.
	Abandoned(ctx context.Context, before int64) ([]string, error)
	// Asked reports whether the table has a step for this ask's ID, so that an ask that is resent applies only once.
	Asked(ctx context.Context, table, ask string) (bool, error)
	// Setting gives a server-wide setting, storing initial if there is none yet.
	Setting(ctx context.Context, name, initial string) (string, error)
	SetSetting(ctx context.Context, name, value string) error
	// Backup copies everything, as it was at one moment, to an empty file, which becomes a SQLite database.
	Backup(ctx context.Context, path string) error
	Close() error
}

// Nodes is how the servers that share a database keep each other informed. A SQLite file has only one server.
type Nodes interface {
	// SetConnectedSeats tells the other nodes which of a table's seats are connected to this one. It never blocks.
	SetConnectedSeats(table string, seats []string)
	// ChangedTables names tables whose Head another node has changed. It may miss some. For SQLite it is nil.
	ChangedTables() <-chan string
}

// Head is a table's latest step number, the time of that step and the table's size, with its pictures.
// Nodes poll it to notice changes.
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
	PictureReader
	// Load gives a table as its latest step left it.
	Load(ctx context.Context, table string) (*Snapshot, error)
	// State gives any kept state, undone or not, or else ErrNotFound.
	State(ctx context.Context, table string, version int64) (engine.Saved, error)
	// History describes up to limit of the latest kept states that have not been undone, the oldest first.
	History(ctx context.Context, table string, limit int) ([]StateInfo, error)
	// Log visits the entries that match a query, until visit returns false.
	Log(ctx context.Context, table string, q Query, visit func(Entry) bool) error
	// Documents visits every document that a table's states have ever used, in no useful order.
	Documents(ctx context.Context, table string, visit func(body []byte)) error
	// Pages gives a table's pages in the order of their IDs.
	Pages(ctx context.Context, table string) ([]Page, error)
	// Page gives one of them, or else ErrNotFound.
	Page(ctx context.Context, table string, id int) (Page, error)
	// List gives an owner's tables and those named, the latest played first.
	List(ctx context.Context, owner string, ids []string) ([]Summary, error)
}

// AnyOwner makes List give every table. No owner's key hashes to it.
const AnyOwner = "*"

// Header is the part of a table that never changes.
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
	Waiting   Waiting
	// Notices is nil at a table where nobody is told of their move.
	Notices *NoticeChanges
	// Undo takes back earlier steps. Undone is for a step that is imported after it was taken back.
	Undo   *Undo
	Undone bool
}

// Undo takes back the states from one version on, and the steps from one entry on.
type Undo struct{ Version, Entry int64 }

// Page is a note, a handout or a prepared scene. Committing one with no Body deletes it.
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

// StateInfo describes a stored state, for undo.
// When an undo returns to a state, that state is stored again with the same StateInfo but a new Version.
type StateInfo struct {
	// Version counts the steps that changed the game, and Depth those of them that have not been undone.
	Version int64 `json:"-"`
	Depth   int64 `json:"depth"`
	At      int64 `json:"at"`
	// Text names the step that led here, in public words. Its entries run from FirstEntry to LastEntry.
	Text       engine.Text `json:"text,omitempty"`
	FirstEntry int64       `json:"firstEntry"`
	LastEntry  int64       `json:"lastEntry"`
	// Movers are those who chose a move in that step. Quiet is set if it revealed nothing about any card.
	Movers []engine.ID `json:"movers,omitempty"`
	Quiet  bool        `json:"quiet,omitempty"`
	// PinnedLabel names what began here, and keeps the state however old it gets.
	PinnedLabel engine.Text `json:"landmark,omitempty"`
	Scene       int         `json:"scene,omitempty"`
	Restored    bool        `json:"restored,omitempty"`
	// Passage is the page that last continued the Scene, and Memory is what the adventure in the binder remembered.
	Passage int               `json:"passage,omitempty"`
	Memory  *adventure.Memory `json:"memory,omitempty"`
}

// Summary is a table without its game.
type Summary struct {
	Header
	ID     string
	Room   []byte
	Played int64
	// Awaited lists the seats whose move it is.
	Awaited []string
}

// Snapshot is all that is needed to play on.
type Snapshot struct {
	Header
	Room      []byte
	Step      int64
	LastEntry int64
	Version   int64
	Saved     engine.Saved
	Waiting   Waiting
	// History describes the latest states, the oldest first.
	History []StateInfo
}
