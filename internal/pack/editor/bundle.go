package editor

import (
	"fmt"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// A design may come with the entries that it names, such as a class's own spells. This file puts those in a pack, and
// finds them for a design that is to leave its pack.

// maxBundled is how many entries may come with one design.
const maxBundled = 16

var errTooManyBundled = fmt.Errorf("at most %d other things can come with a design", maxBundled)

// putBundled adds the entries that come with a design, each in place of any of its name. It gives the names of those
// that it changed. They are checked against the rest of the pack later, since they may name one another.
func (p *Pack) putBundled(bundled []schema.Design) (changed []string, err error) {
	if len(bundled) > maxBundled {
		return nil, errTooManyBundled
	}
	for _, design := range bundled {
		list, err := findListEditor(p.game.listEditors(p.game.plain), design.Kind)
		if err != nil {
			return nil, err
		}
		if err := checkRows(design); err != nil {
			return nil, err
		}
		name := design.Values.Text("name")
		i := list.Find(p.Content, name)
		before := ""
		if i < 0 {
			i = list.Len(p.Content)
		} else {
			before = fmt.Sprint(list.Design(p.Content, i))
		}
		if err := list.Put(p.Content, i, design); err != nil {
			return nil, fmt.Errorf("the %s %.60q: %w", list.Form().Noun, name, err)
		}
		if before != "" && before != fmt.Sprint(list.Design(p.Content, i)) {
			changed = append(changed, name)
		}
	}
	return changed, nil
}

// cardsOf shows the entries that some designs have become.
func (p *Pack) cardsOf(bundled []schema.Design) (cards []schema.EntryCard) {
	editors := p.game.listEditors(p.game.plain)
	for _, design := range bundled[:min(len(bundled), maxBundled)] {
		list, err := findListEditor(editors, design.Kind)
		if err != nil {
			continue
		}
		if i := list.Find(p.Content, design.Values.Text("name")); i >= 0 {
			cards = append(cards, list.Card(p.Content, i))
		}
	}
	return cards
}

// bundle is the designs of all the entries that one entry needs, and that those need, as far as a pack has them.
func (p *Pack) bundle(list schema.ListEditor, index int) ([]schema.Design, error) {
	editors := p.listEditors()
	seen := []schema.Ref{{Kind: list.Form().Kind, Name: list.Card(p.Content, index).Name}}
	wanted := list.Needs(p.Content, index)
	var bundled []schema.Design
	for len(wanted) > 0 {
		ref := wanted[0]
		wanted = wanted[1:]
		from, err := findListEditor(editors, ref.Kind)
		if err != nil {
			return nil, err
		}
		i := from.Find(p.Content, ref.Name)
		isSame := func(other schema.Ref) bool { return other.Kind == ref.Kind && names.Same(other.Name, ref.Name) }
		if i < 0 || slices.ContainsFunc(seen, isSame) {
			continue
		}
		seen = append(seen, ref)
		design := from.Design(p.Content, i)
		design.Was = ""
		bundled = append(bundled, design)
		wanted = append(wanted, from.Needs(p.Content, i)...)
	}
	if len(bundled) > maxBundled {
		return nil, errTooManyBundled
	}
	return bundled, nil
}
