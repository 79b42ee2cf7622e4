package engine

import (
	"fmt"
	"slices"
	"strings"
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

// Merge adds a pack's entries to those of earlier packs, replacing any with the same key, in any letter case.
func Merge[T any](into *[]T, from []T, key func(T) string) error {
	folded := func(entry T) string { return strings.ToLower(strings.ToUpper(key(entry))) }
	places, added := make(map[string]int, len(*into)), make(map[string]bool, len(from))
	for i, entry := range *into {
		places[folded(entry)] = i
	}
	for _, entry := range from {
		name := folded(entry)
		if added[name] {
			return fmt.Errorf("%q is in one pack twice", key(entry))
		}
		added[name] = true
		if i, found := places[name]; found {
			(*into)[i] = entry
		} else {
			*into = append(*into, entry)
		}
	}
	return nil
}
