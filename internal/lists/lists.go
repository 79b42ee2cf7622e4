// Package lists has the few operations on slices that the standard package slices lacks.
package lists

import "slices"

// Map converts each item of a list. The result is never nil.
func Map[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// AppendNew adds an item, unless the list has it already.
func AppendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Remove takes out the first copy of an item, if there is one. Like slices.Delete, it changes the list in place.
func Remove[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
