package spreadsheet

import (
	"cmp"
	"encoding/json"
	"maps"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// object is an entry of a pack, as JSON has it.
type object = map[string]any

func keyOf(c schema.Column) string { return cmp.Or(c.Key, c.Heading) }

func objectsOf(list schema.Spreadsheet, packs []any) ([]object, error) {
	var all []object
	for _, pack := range packs {
		data, err := json.Marshal(list.Entries(pack))
		if err != nil {
			return nil, err
		}
		var objects []object
		if err := json.Unmarshal(data, &objects); err != nil {
			return nil, err
		}
		all = append(all, objects...)
	}
	return all, nil
}

// existing is the entries that rows may change. Of two with one name, it has the one from the later pack.
type existing struct {
	list schema.Spreadsheet
	// byIdentity is tried first, since a game may tell apart two names that match.
	byIdentity, byKey map[string]object
}

func indexEntries(list schema.Spreadsheet, packs []any) (existing, error) {
	objects, err := objectsOf(list, packs)
	index := existing{list, map[string]object{}, map[string]object{}}
	for _, o := range objects {
		index.byIdentity[index.identity(index.nameOf(o))] = o
		index.byKey[names.Key(index.nameOf(o))] = o
	}
	return index, err
}

func (x existing) nameOf(o object) string {
	name, _ := o[keyOf(x.list.Columns[0])].(string)
	return name
}

func (x existing) identity(name string) string {
	return x.list.Identity(strings.Join(strings.Fields(name), " "))
}

// find gives the entry that a name means, or nil.
func (x existing) find(name string) object {
	if old := x.byIdentity[x.identity(name)]; old != nil {
		return old
	}
	return x.byKey[names.Key(name)]
}

// overlay is a copy of an entry, which may be nil, with a row's values in the columns that the sheet has.
func overlay(old object, columns []schema.Column, places []int, values []any) object {
	merged := object{}
	maps.Copy(merged, old)
	begun := map[string]bool{}
	for i, c := range columns {
		holder := merged
		first := !begun[c.Within]
		begun[c.Within] = true
		if places[i] < 0 {
			continue
		}
		if c.Within != "" {
			was, _ := merged[c.Within].(object)
			holder = object{}
			// A group's first column says what it is: a boost that becomes a hold has no use for its old amount.
			if !first || was[keyOf(c)] == values[i] {
				maps.Copy(holder, was)
			}
			merged[c.Within] = holder
		}
		holder[keyOf(c)] = values[i]
		if values[i] == nil {
			delete(holder, keyOf(c))
		} else {
			delete(merged, c.Replaces)
		}
		if c.Within != "" && len(holder) == 0 {
			delete(merged, c.Within)
		}
	}
	return merged
}
