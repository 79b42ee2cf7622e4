package content

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Titled is an entry that is looked up by its name.
type Titled interface{ Title() string }

// Find is the entry with a name or a key, or nil.
func Find[T Titled](list []T, name string) *T {
	// No entry is nameless, and every view of the GM's asks for one in a list of monsters that may be long.
	if name == "" {
		return nil
	}
	// A list may hold both Zoe and Zoë, so an entry with the very same key comes before one that only matches.
	for i := range list {
		if SameKey(list[i].Title(), name) {
			return &list[i]
		}
	}
	if i := names.Index(list, name, T.Title); i >= 0 {
		return &list[i]
	}
	return nil
}

// ValidateListed refuses a name that no entry of a list has.
func ValidateListed[T Titled](noun string, list []T, wanted ...string) error {
	for _, name := range wanted {
		if Find(list, name) == nil {
			return fmt.Errorf("there is no %s called %q", noun, name)
		}
	}
	return nil
}

// Pick copies the entries with some names, each once. They must all be in the list.
func Pick[T Titled](list []T, wanted []string) []T {
	picked := slices.Grow([]T(nil), len(wanted))
	for _, name := range wanted {
		entry := *Find(list, name)
		if !slices.ContainsFunc(picked, func(other T) bool { return other.Title() == entry.Title() }) {
			picked = append(picked, entry)
		}
	}
	return picked
}

// Key is a name as it stands in a command or a list of choices: "Detect magic" becomes "detect-magic".
func Key(name string) string {
	for i := range len(name) {
		if name[i] < 'a' || name[i] > 'z' {
			return strings.Map(keyRune, strings.TrimSpace(name))
		}
	}
	return name
}

// keyRune replaces commas as well as spaces, since commas separate the keys in a list.
func keyRune(r rune) rune {
	if r == ' ' || r == ',' {
		return '-'
	}
	return unicode.ToLower(r)
}

// SameName is whether two names match, where either may be written as its key.
func SameName(a, b string) bool { return SameKey(a, b) || names.Same(a, b) }

// SameKey compares the keys of two names without making them, since a fight must allocate nothing.
func SameKey(a, b string) bool {
	if a == b {
		return true
	}
	if a != "" && b != "" && areDifferentLetters(a[0], b[0]) {
		return false
	}
	a = strings.TrimSpace(a)
	b = strings.TrimSpace(b)
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		if x != y && keyRune(x) != keyRune(y) {
			return false
		}
		a, b = a[xSize:], b[ySize:]
	}
	return a == b
}

// areDifferentLetters is whether two bytes are English letters that differ by more than their case.
func areDifferentLetters(a, b byte) bool {
	const lowerCaseBit = 'a' - 'A'
	a |= lowerCaseBit
	b |= lowerCaseBit
	return a != b && min(a, b) >= 'a' && max(a, b) <= 'z'
}
