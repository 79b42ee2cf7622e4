// Package column is how a game describes the lists of its packs as spreadsheets.
package column

// Lister is a game whose packs have lists that fit in rows and columns.
type Lister interface{ Lists() []List }

// List is one list of a pack. Its first column is the entry's name.
type List struct {
	// Kind is the list's key in a pack.
	Kind    string
	Columns []Column
	// Entries takes the list out of a pack from Game.NewPack, in a form whose JSON has the columns' keys.
	Entries func(pack any) any
	// Identity is equal for names that the game cannot tell apart.
	Identity func(name string) string
}

// Type is what a column's cells hold.
type Type int

const (
	// Text is kept as typed.
	Text Type = iota
	// Word is text whose letter case means nothing.
	Word
	Whole
	Switch
	Suit
)

// Column is one key of a list's entries.
type Column struct {
	Heading string
	// Also lists other spellings of the heading.
	Also []string
	// Key is the heading, unless given. Within is the key of the mapping that holds it, if that is not the entry.
	Key, Within string
	Type        Type
	Required    bool
	// Min and Max bound a Whole.
	Min, Max int
	// Choices limits a Word, if there are any.
	Choices []string
}
