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
	// Replaces is a key of the entry that says the same in another way, and is dropped when the cell has a value.
	Replaces string
	Type     ColumnType
	Required bool
	// Min and Max bound a NumberColumn.
	Min, Max int
	// Choices limits a WordColumn, if there are any.
	Choices []string
}

// An opponent has two columns of prose: Notes for the GM, and PlayerText for everyone.
// A heading that leaves any doubt is taken to mean Notes, so that no secret is shown.
var (
	Notes = Column{Heading: "notes", Also: []string{
		"note", "description", "desc", "gm notes", "dm notes", "gm text", "tactics",
	}}

	PlayerText = Column{Heading: "text", Also: []string{
		"player text", "players text", "for players", "player notes", "players see", "read aloud", "public text",
		"description (players)", "description for players", "player description",
	}}
)
