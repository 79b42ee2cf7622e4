package schema

import (
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

// List is a ListEditor for the entries of type T in packs of type P. The functions after Show may be nil.
type List[P, T any] struct {
	About Form
	// In finds the list in a pack.
	In   func(*P) *[]T
	Name func(T) string
	// Write fills in the form from an entry.
	Write func(T) Design
	// Read is the inverse of Write. It starts from the entry being changed, so that what has no field is kept.
	Read func(Design, *T) error
	Show func(T) EntryCard

	Test func(T, engine.Options) []BalanceTest
	Try  func(T) Tryout
	// Names lists the other entries that one names.
	Names func(T) []Ref
	// Renamed keeps the rest of a pack pointing at an entry.
	Renamed func(pack *P, was, now T)
	// Complete adds to a spreadsheet's entry what it still lacks, such as a face.
	Complete func(imported *T)
	// Give is the GM's command that gives a hero the entry.
	Give func(name string, hero engine.ID) engine.Command
}

func (l List[P, T]) entries(pack any) []T { return *l.In(pack.(*P)) }

func (l List[P, T]) Form() Form {
	form := l.About
	form.Playable = l.Try != nil
	return form
}

func (l List[P, T]) Len(pack any) int { return len(l.entries(pack)) }

func (l List[P, T]) Find(pack any, name string) int {
	return names.Index(l.entries(pack), strings.TrimSpace(name), l.Name)
}

func (l List[P, T]) Card(pack any, i int) EntryCard { return l.Show(l.entries(pack)[i]) }

func (l List[P, T]) Design(pack any, i int) Design {
	entry := l.entries(pack)[i]
	design := l.Write(entry)
	design.Kind = l.About.Kind
	design.Was = l.Name(entry)
	return design
}

func (l List[P, T]) Put(pack any, i int, design Design) error {
	list := l.In(pack.(*P))
	if i == len(*list) {
		*list = append(*list, *new(T))
		return l.Read(design, &(*list)[i])
	}
	was := (*list)[i]
	err := l.Read(design, &(*list)[i])
	if l.Renamed != nil {
		l.Renamed(pack.(*P), was, (*list)[i])
	}
	return err
}

func (l List[P, T]) Drop(pack any, i int) {
	list := l.In(pack.(*P))
	*list = slices.Delete(*list, i, i+1)
}

func (l List[P, T]) MergeImport(pack, from any) (replaced int) {
	list := l.In(pack.(*P))
	// A stored pack may hold two names that match, so the same spelling comes first.
	bySpelling, byKey := map[string]int{}, map[string]int{}
	for i, entry := range *list {
		bySpelling[l.Name(entry)] = i
		byKey[names.Key(l.Name(entry))] = i
	}
	for _, imported := range l.entries(from) {
		i, found := bySpelling[l.Name(imported)]
		if !found {
			i, found = byKey[names.Key(l.Name(imported))]
		}
		if found {
			replaced++
		} else {
			i = len(*list)
			*list = append(*list, *new(T))
		}
		if l.Complete != nil {
			l.Complete(&imported)
		}
		(*list)[i] = imported
	}
	return replaced
}

func (l List[P, T]) Needs(pack any, i int) []Ref {
	if l.Names == nil {
		return nil
	}
	return l.Names(l.entries(pack)[i])
}

func (l List[P, T]) Tryout(pack any, i int) (Tryout, bool) {
	if l.Try == nil {
		return Tryout{}, false
	}
	return l.Try(l.entries(pack)[i]), true
}

func (l List[P, T]) BalanceTests(pack any, i int, options engine.Options) []BalanceTest {
	if l.Test == nil {
		return nil
	}
	return l.Test(l.entries(pack)[i], options)
}

func (l List[P, T]) Grant(name string, hero engine.ID) (engine.Command, bool) {
	if l.Give == nil {
		return engine.Command{}, false
	}
	return l.Give(name, hero), true
}
