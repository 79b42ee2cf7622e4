package editor

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// Difference is what putting one pack in place of another does to one kind of thing. Its lists are of names.
type Difference struct {
	Title   string   `json:"title"`
	Lost    []string `json:"lost,omitempty"`
	Changed []string `json:"changed,omitempty"`
	Added   []string `json:"added,omitempty"`
}

func (d Difference) empty() bool { return len(d.Lost)+len(d.Changed)+len(d.Added) == 0 }

// Compare lists how another pack of the same game differs, in each part of its file and then in its details.
// It compares what is stored, since a file can hold more than the forms show.
func (p *Pack) Compare(next *Pack) ([]Difference, error) {
	before, err := p.parts()
	if err != nil {
		return nil, err
	}
	after, err := next.parts()
	if err != nil {
		return nil, err
	}
	both := maps.Clone(before)
	maps.Copy(both, after)
	var all []Difference
	for _, key := range slices.Sorted(maps.Keys(both)) {
		all = append(all, compareEntries(text.Capital(key), before[key], after[key]))
	}
	all = append(all, p.compareDetails(next))
	return slices.DeleteFunc(all, Difference.empty), nil
}

// An encodedEntry is one named thing in a pack.
type encodedEntry struct{ name, body string }

// parts gives the entries under each key of the pack's file.
func (p *Pack) parts() (map[string][]encodedEntry, error) {
	var encoded map[string]json.RawMessage
	body, err := json.Marshal(p.Content)
	if err == nil {
		err = json.Unmarshal(body, &encoded)
	}
	parts := map[string][]encodedEntry{}
	for key, part := range encoded {
		parts[key] = entriesOf(key, part)
	}
	return parts, err
}

// entriesOf takes a part that is not a list of named things as one entry.
func entriesOf(key string, part json.RawMessage) (entries []encodedEntry) {
	whole := []encodedEntry{{"the " + key, string(part)}}
	var list []json.RawMessage
	if json.Unmarshal(part, &list) != nil {
		return whole
	}
	for _, body := range list {
		var entry struct{ Name string }
		if json.Unmarshal(body, &entry) != nil || entry.Name == "" {
			return whole
		}
		entries = append(entries, encodedEntry{entry.Name, string(body)})
	}
	return entries
}

func compareEntries(title string, before, after []encodedEntry) Difference {
	d := Difference{Title: title}
	unmatched := map[string]string{}
	for _, entry := range after {
		unmatched[names.Key(entry.name)] = entry.body
	}
	for _, entry := range before {
		key := names.Key(entry.name)
		body, kept := unmatched[key]
		delete(unmatched, key)
		switch {
		case !kept:
			d.Lost = append(d.Lost, entry.name)
		case body != entry.body:
			d.Changed = append(d.Changed, entry.name)
		}
	}
	for _, entry := range after {
		if _, added := unmatched[names.Key(entry.name)]; added {
			d.Added = append(d.Added, entry.name)
		}
	}
	return d
}

func (p *Pack) compareDetails(next *Pack) Difference {
	d := Difference{Title: "Details"}
	for _, detail := range []struct{ label, before, after string }{
		{"Name", p.Name, next.Name},
		{"Author", p.Author, next.Author},
		{"Licence", p.Licence, next.Licence},
		{"About", p.About, next.About},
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
