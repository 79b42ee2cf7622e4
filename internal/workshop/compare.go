package workshop

import (
	"reflect"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Difference is what putting one pack in place of another does to one kind of thing. Its lists are of names.
type Difference struct {
	Title   string   `json:"title"`
	Lost    []string `json:"lost,omitempty"`
	Changed []string `json:"changed,omitempty"`
	Added   []string `json:"added,omitempty"`
}

func (d Difference) empty() bool { return len(d.Lost)+len(d.Changed)+len(d.Added) == 0 }

// Compare lists how another pack of the same game differs, in its entries and then in its details.
func (p *Pack) Compare(next *Pack) (all []Difference) {
	for _, c := range p.game.plain.Crafts() {
		d := Difference{Title: c.Form().Title}
		before, after := listings(c, p.Content), listings(c, next.Content)
		unmatched := map[string]int{}
		for j, entry := range after {
			unmatched[names.Key(entry.Name)] = j
		}
		for i, entry := range before {
			key := names.Key(entry.Name)
			j, kept := unmatched[key]
			delete(unmatched, key)
			switch {
			case !kept:
				d.Lost = append(d.Lost, entry.Name)
			case entry != after[j] || !reflect.DeepEqual(c.Design(p.Content, i), c.Design(next.Content, j)):
				d.Changed = append(d.Changed, entry.Name)
			}
		}
		for _, entry := range after {
			if _, added := unmatched[names.Key(entry.Name)]; added {
				d.Added = append(d.Added, entry.Name)
			}
		}
		if !d.empty() {
			all = append(all, d)
		}
	}
	if d := p.compareDetails(next); !d.empty() {
		all = append(all, d)
	}
	return all
}

func (p *Pack) compareDetails(next *Pack) Difference {
	d := Difference{Title: "Details"}
	for _, detail := range []struct{ label, before, after string }{
		{"Name", p.Name, next.Name}, {"Author", p.Author, next.Author}, {"Licence", p.Licence, next.Licence}, {"About", p.About, next.About},
	} {
		switch {
		case detail.before == detail.after:
		case detail.before == "":
			d.Added = append(d.Added, detail.label)
		case detail.after == "":
			d.Lost = append(d.Lost, detail.label)
		default:
			d.Changed = append(d.Changed, detail.label)
		}
	}
	return d
}
