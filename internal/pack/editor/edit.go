package editor

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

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
	// Columns is set if it can come from a spreadsheet.
	Columns []Heading `json:"columns,omitempty"`
}

// Listing is the short form of a Card.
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

// crafts offers the pack's own entries among the choices. A pack that has stopped fitting can still be opened, to be mended.
func (p *Pack) crafts() []schema.ListEditor {
	if rules, err := p.rules(); err == nil {
		return p.game.listEditors(rules)
	}
	return p.game.listEditors(p.game.plain)
}

func (p *Pack) craft(kind string) (schema.ListEditor, error) { return craftOf(p.crafts(), kind) }

func craftOf(crafts []schema.ListEditor, kind string) (schema.ListEditor, error) {
	var kinds []string
	for _, c := range crafts {
		if kinds = append(kinds, c.Form().Kind); c.Form().Kind == kind {
			return c, nil
		}
	}
	return nil, fmt.Errorf("there is no kind of thing called %.40q: the kinds are %s", kind, text.List(kinds))
}

func (p *Pack) EntryLists() (racks []EntryList) {
	for _, c := range p.crafts() {
		rack := EntryList{Form: c.Form(), Own: listings(c, p.Content), BuiltIn: listings(c, p.game.plain.Content())}
		list, _ := p.game.sheetList(rack.Form.Kind) // with none, it has no columns
		for _, column := range list.Columns {
			rack.Columns = append(rack.Columns, Heading{column.Heading, column.Required})
		}
		racks = append(racks, rack)
	}
	return racks
}

func listings(c schema.ListEditor, pack any) []Listing {
	all := make([]Listing, c.Len(pack))
	for i := range all {
		plate := c.Card(pack, i)
		all[i] = Listing{plate.Name, plate.Face, plate.Suit, plate.Summary}
	}
	return all
}

// EntryRef names one thing in a pack, or in the server's own content.
type EntryRef struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	BuiltIn bool   `json:"builtIn,omitempty"`
}

func errGone(c schema.ListEditor, name string) error {
	return fmt.Errorf("there is no %s called %.60q here: it may have been renamed or removed", c.Form().Noun, name)
}

// Design fills in a form from an entry. That of a built-in entry is a copy, under a name of its own.
func (p *Pack) Design(of EntryRef) (schema.Design, error) {
	c, err := p.craft(of.Kind)
	if err != nil {
		return schema.Design{}, err
	}
	from := p.Content
	if of.BuiltIn {
		from = p.stock()
	}
	i := c.Find(from, of.Name)
	if i < 0 {
		return schema.Design{}, errGone(c, of.Name)
	}
	design := c.Design(from, i)
	if !of.BuiltIn {
		return design, nil
	}
	design.Was, design.Values = "", maps.Clone(design.Values)
	for _, key := range c.Form().NotCopied {
		delete(design.Values, key)
	}
	if name, named := design.Values["name"]; named {
		stem := fmt.Sprintf("My %.*s", engine.MaxName-len("My "), name)
		design.Values["name"] = stem
		for n := 2; c.Find(p.Content, design.Values["name"]) >= 0; n++ {
			design.Values["name"] = engine.Numbered(stem, n)
		}
	}
	return design, nil
}

// EntryPreview is a design as it would be kept.
type EntryPreview struct {
	Card schema.EntryCard `json:"plate"`
	// Problem is why it cannot be kept. Note is something to know if it is.
	Problem string `json:"problem,omitempty"`
	Note    string `json:"note,omitempty"`

	craft schema.ListEditor
	place int
}

// Err is the Problem, or nil.
func (p EntryPreview) Err() error {
	if p.Problem == "" {
		return nil
	}
	return errors.New(p.Problem)
}

// Put adds or changes an entry. After a Problem the pack is fit only to be thrown away.
func (p *Pack) Put(design schema.Design) (EntryPreview, error) {
	c, err := p.craft(design.Kind)
	if err != nil {
		return EntryPreview{}, err
	}
	if len(design.Rows) > maxRows {
		return EntryPreview{}, fmt.Errorf("a design can have at most %d rows", maxRows)
	}
	proof, name, noun := EntryPreview{craft: c, place: c.Len(p.Content)}, design.Values.Text("name"), c.Form().Noun
	// What was removed in another tab meanwhile comes back, so that no work is lost.
	if i := c.Find(p.Content, design.Was); design.Was != "" && i >= 0 {
		proof.place = i
		p.Renames = p.Renames.With(design.Kind, design.Was, name)
	}
	var taken error
	if twin := c.Find(p.Content, name); twin >= 0 && twin != proof.place && name != "" {
		taken = fmt.Errorf("this pack already has a %s called %s", noun, name)
	}
	err = c.Put(p.Content, proof.place, design)
	if err = cmp.Or(taken, err); err == nil {
		_, err = p.rules()
	}
	if proof.Card = c.Card(p.Content, proof.place); err != nil {
		proof.Problem = Sentence(err)
	} else if c.Find(p.game.plain.Content(), name) >= 0 {
		proof.Note = fmt.Sprintf("At a table with this pack, it replaces the built-in %s.", cmp.Or(name, noun))
	}
	return proof, nil
}

// Drop removes an entry, unless another needs it.
func (p *Pack) Drop(entry EntryRef) error {
	c, err := p.craft(entry.Kind)
	if err != nil {
		return err
	}
	i := c.Find(p.Content, entry.Name)
	if i < 0 {
		return nil
	}
	c.Drop(p.Content, i)
	if _, err := p.rules(); err != nil {
		return fmt.Errorf("something else in the pack needs it (%w)", err)
	}
	return nil
}
