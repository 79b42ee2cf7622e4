package names

import (
	"strings"
)

// Same is whether two names match. Bots ask it in every fight, so it allocates nothing for English names,
// nor for any that it has met lately.
func Same(a, b string) bool {
	if a == b {
		return true
	}
	if firstLettersDiffer(a, b) {
		return false
	}
	if !isPlain(a) || !isPlain(b) {
		return Key(a) == Key(b)
	}
	for {
		a = skipSeparators(a)
		b = skipSeparators(b)
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// isPlain is whether a name has only English letters and separators, with perhaps a number at its end.
func isPlain(name string) bool {
	end := len(name)
	for end > 0 && name[end-1] >= '0' && name[end-1] <= '9' {
		end--
	}
	for i := range end {
		if !isLetter(name[i]) && !isSeparator(name[i]) {
			return false
		}
	}
	return true
}

// firstLettersDiffer is whether two names part ways within the English letters that both begin with.
func firstLettersDiffer(a, b string) bool {
	for i := 0; i < len(a) && i < len(b) && isLetter(a[i]) && isLetter(b[i]); i++ {
		if lower(a[i]) != lower(b[i]) {
			return true
		}
	}
	return false
}

func isLetter(b byte) bool { return lower(b) >= 'a' && lower(b) <= 'z' }

func isSeparator(b byte) bool { return b == ' ' || b == '-' || b == '\'' }

func skipSeparators(name string) string {
	for name != "" && isSeparator(name[0]) {
		name = name[1:]
	}
	return name
}

func lower(b byte) byte {
	if b >= 'A' && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

// Index is the place of the entry with a name, or -1. Stored lists may hold two names that match, such as Zoe and Zoë,
// so an entry that is spelt as asked comes before one that only matches.
func Index[T any](list []T, name string, nameOf func(T) string) int {
	match := -1
	for i := range list {
		listed := nameOf(list[i])
		if strings.EqualFold(listed, name) {
			return i
		}
		if match < 0 && Same(listed, name) {
			match = i
		}
	}
	return match
}
