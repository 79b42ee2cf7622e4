package content

import (
	"fmt"

	"github.com/deckhand-rpg/deckhand/internal/lists"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

// TargetName is what the chart calls a target, or empty if it is not there (W16).
func (p *Pack) TargetName(target int) string {
	for _, entry := range p.Chart {
		if entry.Target == target {
			return entry.Name
		}
	}
	return ""
}

// ClassByID finds a class. Its error lists the classes that there are.
func (p *Pack) ClassByID(id string) (Class, error) {
	if class, ok := Find(p.Classes, id); ok {
		return class, nil
	}
	ids := lists.Map(p.Classes, Class.Key)
	return Class{}, fmt.Errorf("there is no class %q: the classes are %s", id, text.List(ids))
}

// keyed is an entry of a list that is looked up by name.
type keyed interface{ Key() string }

// Find is the entry of a list whose key matches a name.
func Find[T keyed](list []T, key string) (found T, ok bool) {
	if i := IndexOf(list, key); i >= 0 {
		return list[i], true
	}
	return found, false
}

// IndexOf is the position of the entry whose key matches a name, or -1.
func IndexOf[T keyed](list []T, key string) int {
	// No entry has an empty key. Each view of the GM's asks for one, so this saves searching a long list.
	if key == "" {
		return -1
	}
	return names.Index(list, key, T.Key)
}
