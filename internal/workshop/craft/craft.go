// Package craft is how a game describes the things that can be made for it: their forms, their cards and the fights that test them.
package craft

import "github.com/deckhand-rpg/deckhand/internal/engine"

// Rules is a game whose content can be added to. A pack is a pointer from NewPack.
type Rules interface {
	engine.Rules
	NewPack() any
	// With lays packs over this content, as Game.Rules does.
	With(packs ...any) (Rules, error)
	// Stock is all of this content as one pack, which must not be changed.
	Stock() any
	// StockWithoutNotes is Stock for someone who may be a player.
	StockWithoutNotes() any
	// Settle rewrites a pack so that whatever has two names in a file has one.
	Settle(pack any)
	// Crafts offers this content as the choices in its forms, and as the rivals in its trials.
	Crafts() []Craft
}

// Craft is one list of a pack. Entries are given by their place in it.
type Craft interface {
	Form() Form
	Len(pack any) int
	// Find is the place of the entry that the game would take a name to mean, or -1.
	Find(pack any, name string) int
	Plate(pack any, i int) Plate
	Design(pack any, i int) Design
	// Put replaces an entry, or at Len adds one. Even a faulty design is put as far as it can be read, so that it can be shown.
	Put(pack any, i int, design Design) error
	Drop(pack any, i int)
	// Absorb takes in the entries of a pack made from a spreadsheet, and counts those that were there already.
	Absorb(pack, from any) (replaced int)
	Trials(pack any, i int) []Trial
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
	Rows   *RowForm       `json:"rows,omitempty"`
	// Taken is set on what a player may propose. It tells them how to take it up once it is approved.
	Taken string `json:"taken,omitempty"`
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
}

// Plate is an entry laid out as a card.
type Plate struct {
	Name string `json:"name"`
	// Face is a portrait. A thing without one is shown by its Suit.
	Face string `json:"face,omitempty"`
	Suit string `json:"suit,omitempty"`
	// Summary is its size in a few words, and Text its maker's description.
	Summary string         `json:"summary,omitempty"`
	Text    string         `json:"text,omitempty"`
	Seals   []engine.Seal  `json:"seals,omitempty"`
	Traits  []engine.Trait `json:"traits,omitempty"`
}
