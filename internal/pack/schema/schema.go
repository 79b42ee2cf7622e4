// Package schema is how a game describes its content: the forms that make it, the cards that show it, the spreadsheet
// columns that hold it, and the fights that test it. It is the only package under pack that a game imports.
//
// schema.go has the interfaces and forms, list.go, fields.go and powers.go help a game to provide them,
// spreadsheet.go has the columns, balance.go the tests, and tryout.go the fight that a designer plays.
package schema

import "github.com/deckhand-rpg/deckhand/internal/engine"

// Game is a game together with the description of its content.
type Game interface {
	engine.Game
	Editor
}

// Editor is all that a game must provide for homebrew. A pack is a pointer from engine.Game.NewPack,
// and content is the pack that engine.Rules.Content gives.
type Editor interface {
	// ListEditors has one for each list of a pack. The content gives the choices in their forms and the rivals in
	// their balance tests.
	ListEditors(content any) []ListEditor
	// Spreadsheets describes the lists that fit in rows and columns.
	Spreadsheets() []Spreadsheet
	// Starter is the YAML of a small pack with comments, for someone to edit.
	Starter() string
	// Normalize rewrites a pack so that whatever has two names in a file has one.
	Normalize(pack any)
	// WithoutNotes is a copy of some content for someone who may be a player.
	WithoutNotes(content any) any
}

// ListEditor edits one list of a pack. Entries are given by their index in it.
type ListEditor interface {
	Form() Form
	Len(pack any) int
	// Find is the index of the entry that the game would take a name to mean, or -1.
	Find(pack any, name string) int
	Card(pack any, i int) EntryCard
	Design(pack any, i int) Design
	// Put replaces an entry, or at Len adds one. Even a faulty design is put as far as it can be read, so that it can
	// be shown.
	Put(pack any, i int, design Design) error
	Drop(pack any, i int)
	// MergeImport takes in the entries of a pack made from a spreadsheet, and counts those that were there already.
	MergeImport(pack, from any) (replaced int)
	// Needs lists the other entries that one names.
	Needs(pack any, i int) []Ref
	// BalanceTests are for a table with some options.
	BalanceTests(pack any, i int, options engine.Options) []BalanceTest
	// Tryout is false for a thing that nobody can play.
	Tryout(pack any, i int) (Tryout, bool)
	// Grant is the GM's command that gives a hero the entry of a name, if there is such a thing.
	Grant(name string, hero engine.ID) (engine.Command, bool)
}

// Form is what to ask for to make one kind of thing.
type Form struct {
	// Kind is the list's key in a pack, Title its heading, and Noun the word for one entry.
	Kind  string `json:"kind"`
	Title string `json:"title"`
	Noun  string `json:"noun"`
	Hint  string `json:"hint"`
	// Most is how many a table can have, beyond the built-in ones.
	Most   int            `json:"most"`
	Fields []engine.Field `json:"fields,omitempty"`
	// Sentence is set if the thing is a power, or has one among its own values.
	Sentence *SentenceForm `json:"sentence,omitempty"`
	// Rows and Powers are lists that a Design holds under the same names.
	Rows   *RowForm `json:"rows,omitempty"`
	Powers *RowForm `json:"powers,omitempty"`
	// HowToUse is set on what a player may propose. It tells them what to do once it is approved.
	HowToUse string `json:"taken,omitempty"`
	// Playable is set if a design can be tried in a fight.
	Playable bool `json:"playable,omitempty"`
	// Invents lists the fields whose choices are entries of the kind that has the field's key, which may be made up on
	// the spot and come With the design.
	Invents []string `json:"invents,omitempty"`
	// NotCopied lists the keys that a copy starts without.
	NotCopied []string `json:"-"`
}

// RowForm is fields that are asked any number of times.
type RowForm struct {
	Title  string         `json:"title"`
	Noun   string         `json:"noun"`
	Hint   string         `json:"hint,omitempty"`
	Most   int            `json:"most"`
	Fields []engine.Field `json:"fields"`
	// HiddenIfEmpty keeps the list out of the editor, unless the entry has some already.
	HiddenIfEmpty bool `json:"hiddenIfEmpty,omitempty"`
	// Sentence is set if each row is a power.
	Sentence *SentenceForm `json:"sentence,omitempty"`
}

// Answers holds values by the keys of their fields.
type Answers map[string]string

// Command lets answers be read as a move's are.
func (a Answers) Command() *engine.Command { return &engine.Command{Args: a} }

// Design is a filled-in Form.
type Design struct {
	Kind string `json:"kind"`
	// Was names the entry that is being changed. It is empty for a new one.
	Was    string    `json:"was,omitempty"`
	Values Answers   `json:"values,omitempty"`
	Rows   []Answers `json:"rows,omitempty"`
	Powers []Answers `json:"powers,omitempty"`
	// With is other entries that this one names, such as a class's own spells. They are saved with it, and have no With
	// of their own.
	With []Design `json:"with,omitempty"`
}

// EntryCard is an entry laid out as a card.
type EntryCard struct {
	Name string `json:"name"`
	// Face is a portrait. A thing without one is shown by its Suit.
	Face string `json:"face,omitempty"`
	Suit string `json:"suit,omitempty"`
	// Summary is its size in a few words, and Text its maker's description.
	Summary string               `json:"summary,omitempty"`
	Text    string               `json:"text,omitempty"`
	Badges  []engine.NumberBadge `json:"seals,omitempty"`
	Traits  []engine.Trait       `json:"traits,omitempty"`
}
