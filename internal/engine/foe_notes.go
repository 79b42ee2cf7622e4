package engine

import (
	"cmp"
	"slices"
	"strings"
)

// This file is an opponent's two kinds of prose: its text, which players see, and its notes, which are the GM's alone.

// NotesLabel heads an opponent's notes wherever they are shown.
const NotesLabel = "GM’s notes"

// The arguments by which the GroupFoe move gives an opponent its text and notes.
const (
	ArgDescription = "description"
	ArgNotes       = "notes"
)

// FoeProseFields asks for an opponent's text, under a key, and for its notes.
func FoeProseFields(textKey string) []Field {
	text := TextField("Description", "Players can read it.")
	text.Key = textKey
	notes := TextField(NotesLabel, "Only the GM can read them.")
	notes.Key = ArgNotes
	return []Field{text, notes}
}

// AddFoeProseFields is FoeProseFields for the GroupFoe move.
func AddFoeProseFields() []Field {
	fields := FoeProseFields(ArgDescription)
	for i := range fields {
		fields[i].More = true
	}
	return fields
}

// FoeProse is the text and notes that a command gives an opponent, or else those from its pack.
func (c *Command) FoeProse(packText, packNotes string) (text, notes string) {
	text = cmp.Or(strings.TrimSpace(c.Args[ArgDescription]), packText)
	notes = cmp.Or(strings.TrimSpace(c.Args[ArgNotes]), packNotes)
	return text, notes
}

// NotesSection is an opponent's notes for a sheet. It has no traits for a player, even one who runs that opponent.
func NotesSection(notes string, viewer Viewer) Section {
	section := Section{Title: "Only for the GM"}
	if viewer.CanSee(GM) {
		section.Traits = NotesTraits(notes)
	}
	return section
}

// NotesTraits is empty if there are no notes.
func NotesTraits(notes string) []Trait {
	if notes == "" {
		return nil
	}
	return []Trait{{Name: NotesLabel, Text: notes}}
}

// WithoutNotes is the catalogue for anyone but a GM.
func (c Catalog) WithoutNotes() Catalog {
	c.Foes = slices.Clone(c.Foes)
	for i := range c.Foes {
		c.Foes[i].Notes = ""
	}
	return c
}
