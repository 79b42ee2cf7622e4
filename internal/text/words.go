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

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

var numberAtEnd = regexp.MustCompile(` \d+$`)

// Crowd names several characters in a few words: "Goblin ×3, Troll and 2 more".
func Crowd(names []string) string {
	const mostKinds = 3
	kindOf := func(name string) string { return numberAtEnd.ReplaceAllString(name, "") }
	counts := map[string]int{}
	// listed has the first name of each kind.
	var listed []string
	for _, name := range names {
		kind := kindOf(name)
		counts[kind]++
		if counts[kind] == 1 && len(listed) < mostKinds {
			listed = append(listed, name)
		}
	}
	unnamed := len(names)
	for i, name := range listed {
		kind := kindOf(name)
		unnamed -= counts[kind]
		if counts[kind] > 1 {
			listed[i] = fmt.Sprintf("%s ×%d", kind, counts[kind])
		}
	}
	if unnamed > 0 {
		listed = append(listed, fmt.Sprint(unnamed, " more"))
	}
	return List(listed)
}
