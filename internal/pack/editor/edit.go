package editor

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// maxRows bounds the work on a design, before its game has said how many it takes.
const maxRows = 32

// EntryList is one kind of thing: its form, and the entries to change or copy.
type EntryList struct {
	Form    schema.Form `json:"form"`
	Own     []Listing   `json:"own,omitempty"`
	BuiltIn []Listing   `json:"builtIn,omitempty"`
	// OwnTotal and BuiltInTotal count the entries, when only the first page of each is listed.
	OwnTotal     int `json:"ownTotal,omitempty"`
	BuiltInTotal int `json:"builtInTotal,omitempty"`
	// Columns is set if it can come from a spreadsheet.
	Columns []Heading `json:"columns,omitempty"`
}

// Listing is the short form of a schema.EntryCard.
type Listing struct {
	Name    string `json:"name"`
	Face    string `json:"face,omitempty"`
	Suit    string `json:"suit,omitempty"`
	Summary string `json:"summary,omitempty"`
}

// Heading names a column of a spreadsheet.
type Heading struct {
	Name     string `json:"name"`
	Required bool   `json:"required,omitempty"`
}

// listEditors offers the pack's own entries among the choices in its forms. A pack that no longer fits the server's
// content can still be opened, so that it can be corrected.
func (p *Pack) listEditors() []schema.ListEditor {
	if rules, err := p.rules(); err == nil {
		return p.game.listEditors(rules)
	}
	return p.game.listEditors(p.game.plain)
}

func (p *Pack) listEditor(kind string) (schema.ListEditor, error) {
	return findListEditor(p.listEditors(), kind)
}

func findListEditor(editors []schema.ListEditor, kind string) (schema.ListEditor, error) {
	var kinds []string
	for _, list := range editors {
		if list.Form().Kind == kind {
			return list, nil
		}
		kinds = append(kinds, list.Form().Kind)
	}
	return nil, fmt.Errorf("there is no kind of thing called %.40q: the kinds are %s", kind, text.List(kinds))
}

// EntryLists has each of the game's lists, with the pack's entries and the server's.
func (p *Pack) EntryLists() (lists []EntryList) {
	for _, list := range p.listEditors() {
		entries := EntryList{
			Form:    list.Form(),
			Own:     listings(list, p.Content),
			BuiltIn: listings(list, p.game.plain.Content()),
		}
		addExamples(entries.Form)
		sheet, _ := p.game.sheetList(entries.Form.Kind) // a list that fits no spreadsheet has no columns
		for _, column := range sheet.Columns {
			entries.Columns = append(entries.Columns, Heading{column.Heading, column.Required})
		}
		lists = append(lists, entries)
	}
	return lists
}

// Listings is the pack's entries of one kind, or the server's.
func (p *Pack) Listings(kind string, builtIn bool) ([]Listing, error) {
	list, err := p.listEditor(kind)
	if err != nil {
		return nil, err
	}
	if builtIn {
		return listings(list, p.game.plain.Content()), nil
	}
	return listings(list, p.Content), nil
}

// Form is the form for one kind of entry.
func (p *Pack) Form(kind string) (schema.Form, error) {
	list, err := p.listEditor(kind)
	if err != nil {
		return schema.Form{}, err
	}
	return list.Form(), nil
}

func listings(list schema.ListEditor, pack any) []Listing {
	all := make([]Listing, list.Len(pack))
	for i := range all {
		card := list.Card(pack, i)
		all[i] = Listing{card.Name, card.Face, card.Suit, card.Summary}
	}
	return all
}

// EntryRef names one thing in a pack, or in the server's own content.
type EntryRef struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	BuiltIn bool   `json:"builtIn,omitempty"`
}

func errNoEntry(list schema.ListEditor, name string) error {
	return fmt.Errorf("there is no %s called %.60q here: it may have been renamed or removed", list.Form().Noun, name)
}

// Design fills in a form from an entry. For a built-in entry it gives a copy, under a new name.
func (p *Pack) Design(of EntryRef) (schema.Design, error) {
	list, err := p.listEditor(of.Kind)
	if err != nil {
		return schema.Design{}, err
	}
	from := p.Content
	if of.BuiltIn {
		from = p.serverContent()
	}
	i := list.Find(from, of.Name)
	if i < 0 {
		return schema.Design{}, errNoEntry(list, of.Name)
	}
	design := list.Design(from, i)
	if !of.BuiltIn {
		return design, nil
	}
	design.Was = ""
	design.Values = maps.Clone(design.Values)
	for _, key := range list.Form().NotCopied {
		delete(design.Values, key)
	}
	if name, named := design.Values["name"]; named {
		stem := fmt.Sprintf("My %.*s", engine.MaxName-len("My "), name)
		design.Values["name"] = stem
		for n := 2; list.Find(p.Content, design.Values["name"]) >= 0; n++ {
			design.Values["name"] = engine.Numbered(stem, n)
		}
	}
	return design, nil
}

// EntryPreview shows a design as it would be saved.
type EntryPreview struct {
	Card schema.EntryCard `json:"plate"`
	// With shows the entries that come with it.
	With []schema.EntryCard `json:"with,omitempty"`
	// Problem is why it cannot be saved. Note is something to know if it is.
	Problem string `json:"problem,omitempty"`
	Note    string `json:"note,omitempty"`

	// list and index say where in the pack the entry is.
	list  schema.ListEditor
	index int
}

// Err is the Problem, or nil.
func (p EntryPreview) Err() error {
	if p.Problem == "" {
		return nil
	}
	return errors.New(p.Problem)
}

// Put adds or changes an entry. After a Problem the pack holds the faulty entry, and must not be saved.
func (p *Pack) Put(design schema.Design) (EntryPreview, error) {
	changed, badBundle := p.putBundled(design.With)
	list, err := p.listEditor(design.Kind)
	if err != nil {
		return EntryPreview{}, err
	}
	if err := checkRows(design); err != nil {
		return EntryPreview{}, err
	}
	preview := EntryPreview{list: list, index: list.Len(p.Content)}
	name := design.Values.Text("name")
	noun := list.Form().Noun
	// An entry that was removed in another tab meanwhile is added again, so that no work is lost.
	if i := list.Find(p.Content, design.Was); design.Was != "" && i >= 0 {
		preview.index = i
		p.Renames = p.Renames.With(design.Kind, design.Was, name)
	}
	namesake := list.Find(p.Content, name)
	err = list.Put(p.Content, preview.index, design)
	if name != "" && namesake >= 0 && namesake != preview.index {
		err = fmt.Errorf("this pack already has a %s called %s", noun, name)
	}
	err = cmp.Or(badBundle, err)
	if err == nil {
		_, err = p.rules()
	}
	preview.Card = list.Card(p.Content, preview.index)
	preview.With = p.cardsOf(design.With)
	switch {
	case err != nil:
		preview.Problem = Sentence(err)
	case len(changed) > 0:
		preview.Note = fmt.Sprintf("It changes this pack’s %s too.", text.List(changed))
	case list.Find(p.game.plain.Content(), name) >= 0:
		preview.Note = fmt.Sprintf("At a table with this pack, it replaces the built-in %s.", cmp.Or(name, noun))
	}
	return preview, nil
}

func checkRows(design schema.Design) error {
	if max(len(design.Rows), len(design.Powers)) > maxRows {
		return fmt.Errorf("a design can have at most %d rows", maxRows)
	}
	return nil
}

// Drop removes an entry, unless another needs it.
func (p *Pack) Drop(entry EntryRef) error {
	list, err := p.listEditor(entry.Kind)
	if err != nil {
		return err
	}
	i := list.Find(p.Content, entry.Name)
	if i < 0 {
		return nil
	}
	list.Drop(p.Content, i)
	if _, err := p.rules(); err != nil {
		return fmt.Errorf("something else in the pack needs it (%w)", err)
	}
	return nil
}

// Sentence gives each line of an error a capital and a full stop, for whoever filled in a form.
func Sentence(err error) string {
	lines := strings.Split(err.Error(), "\n")
	for i, line := range lines {
		lines[i] = text.Capital(line)
		if !strings.HasSuffix(line, ".") && !strings.HasSuffix(line, "?") {
			lines[i] += "."
		}
	}
	return strings.Join(lines, "\n")
}
