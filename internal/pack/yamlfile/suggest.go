package yamlfile

import (
	"fmt"
	"strings"
)

// longestWord is how much of a word is compared with others, and mostChoices how many of those are listed.
const longestWord, mostChoices = 200, 100

// Suggest ends a message about an unknown word: with the likely one, or else with all that are known.
func Suggest(word string, known []string) string {
	typed := []rune(strings.ToLower(fmt.Sprintf("%.*s", longestWord, word)))
	best := ""
	limit := min(len(typed)/3+1, 3)
	for _, candidate := range known {
		if d := distance(typed, []rune(strings.ToLower(candidate)), limit); d <= limit && d < len(typed) {
			best, limit = candidate, d-1
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf(": did you mean %q?", best)
	case len(known) == 0:
		return ""
	case len(known) > mostChoices:
		listed := strings.Join(known[:mostChoices], ", ")
		return fmt.Sprintf(": the choices are %s and %d more", listed, len(known)-mostChoices)
	}
	return ": the choices are " + strings.Join(known, ", ")
}

// Misspells is whether a word is one typing mistake away from another.
func Misspells(word, meant string) bool { return distance([]rune(word), []rune(meant), 1) == 1 }

// distance counts the letters to add, drop, change or swap to make one word another, or gives more than the limit.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a) + len(b)
	}
	if limit <= 0 {
		return 1
	}
	rest := min(distance(a[1:], b, limit-1), distance(a, b[1:], limit-1), distance(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, distance(a[2:], b[2:], limit-1))
	}
	return rest + 1
}
