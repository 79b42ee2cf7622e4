package craft

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// List is a Craft for the entries of type T in packs of type P. The functions after Show may be nil.
type List[P, T any] struct {
	About Form
	In    func(*P) *[]T
	Name  func(T) string
	// Key is equal for names that the game cannot tell apart.
	Key   func(name string) string
	Write func(T) Design
	// Read starts from the entry that is being changed, or the zero one, so that what has no field is kept.
	Read func(Design, *T) error
	Show func(T) Plate

	Test func(T) []Trial
	// Renamed keeps the rest of a pack pointing at an entry.
	Renamed func(pack *P, was, now T)
	// Complete adds what has no column to a spreadsheet's entry, from the one that it replaces or the zero one.
	Complete func(fresh *T, old T)
	Give     func(name string, hero engine.ID) engine.Command
}

func (l List[P, T]) entries(pack any) []T { return *l.In(pack.(*P)) }

func (l List[P, T]) Form() Form { return l.About }

func (l List[P, T]) Len(pack any) int { return len(l.entries(pack)) }

func (l List[P, T]) Find(pack any, name string) int {
	key := l.Key(name)
	return slices.IndexFunc(l.entries(pack), func(entry T) bool { return l.Key(l.Name(entry)) == key })
}

func (l List[P, T]) Plate(pack any, i int) Plate { return l.Show(l.entries(pack)[i]) }

func (l List[P, T]) Design(pack any, i int) Design {
	entry := l.entries(pack)[i]
	design := l.Write(entry)
	design.Kind, design.Was = l.About.Kind, l.Name(entry)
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

func (l List[P, T]) Absorb(pack, from any) (replaced int) {
	list, places := l.In(pack.(*P)), map[string]int{}
	for i, entry := range *list {
		places[l.Key(l.Name(entry))] = i
	}
	for _, fresh := range l.entries(from) {
		i, there := places[l.Key(l.Name(fresh))]
		if there {
			replaced++
		} else {
			i, *list = len(*list), append(*list, *new(T))
		}
		if l.Complete != nil {
			l.Complete(&fresh, (*list)[i])
		}
		(*list)[i] = fresh
	}
	return replaced
}

func (l List[P, T]) Trials(pack any, i int) []Trial {
	if l.Test == nil {
		return nil
	}
	return l.Test(l.entries(pack)[i])
}

func (l List[P, T]) Grant(name string, hero engine.ID) (engine.Command, bool) {
	if l.Give == nil {
		return engine.Command{}, false
	}
	return l.Give(name, hero), true
}
