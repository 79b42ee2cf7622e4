package suits

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/text"
)

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// without removes an item in place.
func without[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// fold makes "Detect magic" into "detect-magic", and keeps commas out of lists.
func fold(r rune) rune {
	if r == ' ' || r == ',' {
		return '-'
	}
	return unicode.ToLower(r)
}

// key is a name as it stands in a command or a list of choices.
func key(name string) string {
	for i := range len(name) {
		if name[i] < 'a' || name[i] > 'z' {
			return strings.Map(fold, strings.TrimSpace(name))
		}
	}
	return name
}

func isLetter(b byte) bool { return b|' ' >= 'a' && b|' ' <= 'z' }

// sameName is whether two names match, where either may be written as its key.
func sameName(a, b string) bool { return sameKey(a, b) || names.Same(a, b) }

// sameKey compares the keys of two names without making them.
func sameKey(a, b string) bool {
	if a == b {
		return true
	}
	if a != "" && b != "" && isLetter(a[0]) && isLetter(b[0]) && a[0]|' ' != b[0]|' ' {
		return false
	}
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	for a != "" && b != "" {
		x, m := utf8.DecodeRuneInString(a)
		y, n := utf8.DecodeRuneInString(b)
		if fold(x) != fold(y) {
			return false
		}
		a, b = a[m:], b[n:]
	}
	return a == b
}

// refusalOf turns a complaint about content into a sentence for the one who filled in the form.
func refusalOf(err error) *engine.Refusal {
	if err == nil {
		return nil
	}
	if r, ok := errors.AsType[*engine.Refusal](err); ok {
		return r
	}
	return engine.Refuse("", "%s.", text.Capital(err.Error()))
}
