// Package text has the small pieces of English that sentences are built from: plurals, signs and lists.
package text

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count is "1 hit" or "3 hits".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// SomeCards is "a card" or "3 cards".
func SomeCards(n int) string {
	if n == 1 {
		return "a card"
	}
	return Count(n, "card")
}

// Signed is "+2" or "−2".
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// Plus is " + 2", " − 2" or nothing.
func Plus(n int) string {
	switch {
	case n > 0:
		return " + " + strconv.Itoa(n)
	case n < 0:
		return " − " + strconv.Itoa(-n)
	}
	return ""
}

// List is "Bran, Ilyra and Odo".
func List(words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

var numberAtEnd = regexp.MustCompile(` \d+$`)

// Crowd names several in a few words: "Goblin ×3, Troll and 2 more".
func Crowd(names []string) string {
	const mostKinds = 3
	var kinds []string
	counts, unnamed := map[string]int{}, len(names)
	for _, name := range names {
		kind := numberAtEnd.ReplaceAllString(name, "")
		if counts[kind]++; counts[kind] == 1 && len(kinds) < mostKinds {
			kinds = append(kinds, name)
		}
	}
	for i, name := range kinds {
		kind := numberAtEnd.ReplaceAllString(name, "")
		if unnamed -= counts[kind]; counts[kind] > 1 {
			kinds[i] = fmt.Sprintf("%s ×%d", kind, counts[kind])
		}
	}
	if unnamed > 0 {
		kinds = append(kinds, fmt.Sprint(unnamed, " more"))
	}
	return List(kinds)
}
