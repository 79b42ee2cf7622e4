package engine

import (
	"fmt"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Merge adds a pack's entries to those of earlier packs, replacing any whose name matches.
// One pack may hold names that match, such as Zoe and Zoë, if more than their case differs. It then keeps both.
func Merge[T any](into *[]T, from []T, nameOf func(T) string) error {
	spelling := func(entry T) string { return strings.ToLower(strings.ToUpper(nameOf(entry))) }
	incoming := make(map[string]bool, len(from))
	for _, entry := range from {
		if incoming[spelling(entry)] {
			return fmt.Errorf("%q is in one pack twice", nameOf(entry))
		}
		incoming[spelling(entry)] = true
	}
	if len(from) == 0 || len(*into) == 0 {
		*into = append(*into, from...)
		return nil
	}
	// An earlier entry is replaced by the new one of the same spelling, or else by the first new one that matches.
	bySpelling := map[string]int{}
	byKey := map[string]int{}
	for i, entry := range *into {
		if incoming[spelling(entry)] {
			bySpelling[spelling(entry)] = i
		} else {
			byKey[names.Key(nameOf(entry))] = i
		}
	}
	for _, entry := range from {
		i, found := bySpelling[spelling(entry)]
		if !found {
			key := names.Key(nameOf(entry))
			i, found = byKey[key]
			delete(byKey, key)
		}
		if found {
			(*into)[i] = entry
		} else {
			*into = append(*into, entry)
		}
	}
	return nil
}
