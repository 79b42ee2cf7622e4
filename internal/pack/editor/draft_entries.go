package editor

import (
	"iter"
	"reflect"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// This file moves entries between packs of any game. A pack's content is a struct of lists, and an entry has a Name.

// An entry is one value in a list of a pack, with the list's key in a file.
type entry struct {
	list  string
	value reflect.Value
}

// An entryKey is what makes one entry replace another. Its name is in the form that is compared.
type entryKey struct{ list, name string }

func (e entry) key() entryKey {
	return entryKey{e.list, names.Key(e.value.FieldByName("Name").String())}
}

func listKey(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return key
}

func hasNamedEntries(field reflect.StructField) bool {
	if field.Type.Kind() != reflect.Slice || field.Type.Elem().Kind() != reflect.Struct {
		return false
	}
	_, has := field.Type.Elem().FieldByName("Name")
	return has
}

func allEntries(content any) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for field, list := range reflect.ValueOf(content).Elem().Fields() {
			if !hasNamedEntries(field) {
				continue
			}
			for _, value := range list.Seq2() {
				if !yield(entry{listKey(field), value}) {
					return
				}
			}
		}
	}
}

func isEmpty(content any) bool { return reflect.ValueOf(content).Elem().IsZero() }

type entryIndex map[entryKey]entry

func indexEntries(content any) entryIndex {
	index := entryIndex{}
	for e := range allEntries(content) {
		index[e.key()] = e
	}
	return index
}

func (index entryIndex) has(e entry) bool {
	_, found := index[e.key()]
	return found
}

func (index entryIndex) hasSame(e entry) bool {
	other, found := index[e.key()]
	return found && reflect.DeepEqual(other.value.Interface(), e.value.Interface())
}

// copyEntries adds the wanted entries of one pack to another, which must not have them.
func copyEntries(into, from any, wanted func(entry) bool) {
	lists := map[string]reflect.Value{}
	for field, list := range reflect.ValueOf(into).Elem().Fields() {
		lists[listKey(field)] = list
	}
	for e := range allEntries(from) {
		if wanted(e) {
			lists[e.list].Set(reflect.Append(lists[e.list], e.value))
		}
	}
}

// withEntries is a copy of a pack, with those of another's entries that are wanted and that it lacks.
func withEntries(content, from any, wanted func(entry) bool) any {
	both := reflect.New(reflect.TypeOf(content).Elem())
	both.Elem().Set(reflect.ValueOf(content).Elem())
	for _, list := range both.Elem().Fields() {
		if list.Kind() == reflect.Slice {
			list.SetCap(list.Len())
		}
	}
	present := indexEntries(content)
	copyEntries(both.Interface(), from, func(e entry) bool { return wanted(e) && !present.has(e) })
	return both.Interface()
}
