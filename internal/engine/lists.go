package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Reuse copies a list into the memory of another.
func Reuse[List ~[]T, T any](own, from List) List { return append(own[:0], from...) }

// CopyEach is Reuse for entries that have lists of their own.
func CopyEach[T any](own, from []T, copyOne func(into, from *T)) []T {
	own = slices.Grow(own[:0], len(from))
	for i := range from {
		copyOne(Extend(&own), &from[i])
	}
	return own
}

// Extend lengthens a list by one. The new entry is whatever was last there, so that its piles can be reused.
func Extend[T any](list *[]T) *T {
	n := len(*list)
	*list = slices.Grow(*list, 1)[:n+1]
	return &(*list)[n]
}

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
	// An earlier entry goes to one of the same spelling, or else to the first that matches.
	spelt, matching := map[string]int{}, map[string]int{}
	for i, entry := range *into {
		if incoming[spelling(entry)] {
			spelt[spelling(entry)] = i
		} else {
			matching[names.Key(nameOf(entry))] = i
		}
	}
	for _, entry := range from {
		i, found := spelt[spelling(entry)]
		if !found {
			key := names.Key(nameOf(entry))
			i, found = matching[key]
			delete(matching, key)
		}
		if found {
			(*into)[i] = entry
		} else {
			*into = append(*into, entry)
		}
	}
	return nil
}
