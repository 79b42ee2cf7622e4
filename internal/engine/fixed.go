package engine

import (
	"encoding/json"
	"slices"
)

// Fixed is a list that many views show as it is, and that is therefore encoded once.
type Fixed[T Field | Choice] struct {
	items   []T
	encoded string
}

// Fix takes a list that nobody may change from then on.
func Fix[T Field | Choice](items []T) *Fixed[T] {
	encoded, _ := json.Marshal(items) // only strings, numbers and flags
	return &Fixed[T]{slices.Clip(items), string(encoded)}
}

// is holds for the list itself, and not for a copy, which may have been changed.
func (f *Fixed[T]) is(items []T) bool {
	return f != nil && len(items) > 0 && len(items) == len(f.items) && &items[0] == &f.items[0]
}

// A Form is a move's fixed fields.
type Form struct {
	fields   *Fixed[Field]
	defaults Command
}

func NewForm(fields ...Field) *Form { return &Form{Fix(fields), (&Move{Fields: fields}).Default()} }

// With is the move with a form's fields.
func (m Move) With(form *Form) Move {
	m.Fields, m.form = form.fields.items, form
	return m
}

// EncodedFields is empty unless the move's fields are still those of a form.
func (m *Move) EncodedFields() string {
	if m.form == nil || !m.form.fields.is(m.Fields) {
		return ""
	}
	return m.form.fields.encoded
}

func (f *Figure) SetSkills(skills *Fixed[Choice]) { f.Skills, f.skills = skills.items, skills }

// EncodedSkills is empty unless the figure's skills are still those that were set.
func (f *Figure) EncodedSkills() string {
	if !f.skills.is(f.Skills) {
		return ""
	}
	return f.skills.encoded
}
