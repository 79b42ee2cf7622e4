package engine

import (
	"slices"
)

// These functions let a state be copied and changed without allocating, which is what makes simulations fast.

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
