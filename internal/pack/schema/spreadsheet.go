package schema

// Spreadsheet is one list of a pack. Its first column is the entry's name.
type Spreadsheet struct {
	// Kind is the list's key in a pack.
	Kind    string
	Columns []Column
	// Entries takes the list out of a pack from Game.NewPack, in a form whose JSON has the columns' keys.
	Entries func(pack any) any
	// Identity is equal for names that the game cannot tell apart.
	Identity func(name string) string
}

// ColumnType is what a column's cells hold.
type ColumnType int

const (
	// TextColumn is kept as typed.
	TextColumn ColumnType = iota
	// WordColumn is text whose letter case means nothing.
	WordColumn
	NumberColumn
	BoolColumn
	SuitColumn
)

// Column is one key of a list's entries.
type Column struct {
	Heading string
	// Also lists other spellings of the heading.
	Also []string
	// Key is the heading, unless given. Within is the key of the mapping that holds it, if that is not the entry.
	Key, Within string
	Type        ColumnType
	Required    bool
	// Min and Max bound a Whole.
	Min, Max int
	// Choices limits a Word, if there are any.
	Choices []string
}
