// Package whisper reads whom a message is for: "@Ann @Bob words", or "/w Ann words".
package whisper

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	atSigns     = "@＠﹫"
	punctuation = ",:;，：；、،؛﹐﹕"
	quotes      = `"“”`
	// maxSpelling is the most bytes in which a name is looked for.
	maxSpelling = 512
)

var commands = []string{"/w", "/whisper", "/msg", "/tell", "/pm", "/dm"}

// ErrNobody is for a whisper to a name that nobody has.
var ErrNobody = errors.New("nobody at this table has that name")

// showsNothing is true of spaces and invisible characters, and of the dashes and apostrophes that names ignore.
func showsNothing(r rune) bool { return names.Key(string(r)) == "" }

func isGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(punctuation, r) }

func endsName(r rune) bool { return isGap(r) || strings.ContainsRune(atSigns, r) }

func cutAt(text string) (after string, found bool) {
	text = strings.TrimLeftFunc(text, showsNothing)
	after = strings.TrimLeft(text, atSigns)
	return after, after != text
}

// cutMark gives what follows the @ or the command that makes a message a whisper.
func cutMark(message string) (after string, found bool) {
	message = strings.TrimLeftFunc(message, showsNothing)
	end := strings.IndexFunc(message+" ", endsName)
	if !slices.Contains(commands, names.Key(message[:end])) {
		return cutAt(message)
	}
	after, _ = cutAt(strings.TrimLeftFunc(message[end:], isGap))
	return after, true
}

// Marked is whether a message looks like a whisper. Such a message is never for everyone.
func Marked(message string) bool {
	_, marked := cutMark(message)
	return marked
}

// Read gives the places among people of those whom a Marked message is for, and its words.
func Read(message string, people []string) (to []int, words string, err error) {
	rest, more := cutMark(message)
	for more {
		person, end, err := leadingName(rest, people)
		if err != nil {
			return nil, "", err
		}
		to = append(to, person)
		words = strings.TrimLeftFunc(rest[end:], isGap)
		rest, more = cutAt(strings.TrimPrefix(strings.TrimPrefix(words, "and "), "& "))
	}
	return to, words, nil
}

// leadingName finds the longest name that a text starts with. It refuses to guess, since the wrong person would read a secret.
func leadingName(text string, people []string) (person, end int, err error) {
	byKey, longest := map[string][]int{}, 0
	for i, name := range people {
		key := names.Key(strings.Trim(name, quotes))
		byKey[key] = append(byKey[key], i)
		longest = max(longest, len(key))
	}
	person, previous := -1, ""
	for at, r := range text + " " {
		if !endsName(r) {
			continue
		}
		typed := strings.Trim(strings.TrimSpace(text[:at]), quotes)
		key := names.Key(typed)
		if len(key) > longest || at > maxSpelling {
			break
		}
		matches := byKey[key]
		if key == previous || len(matches) == 0 {
			continue
		}
		next := matches[names.Index(matches, typed, func(i int) string { return strings.Trim(people[i], quotes) })]
		switch {
		case len(matches) > 1 && !strings.EqualFold(people[next], typed):
			return 0, 0, unclear(people[matches[0]], people[matches[1]])
		// "@Al ice is thin" may be for Al, or for Alice.
		case person >= 0 && len(strings.Fields(typed)) > len(names.Words(people[next])):
			return 0, 0, unclear(people[person], people[next])
		}
		person, end, previous = next, at, key
	}
	if person < 0 {
		return 0, 0, ErrNobody
	}
	return person, end, nil
}

func unclear(one, other string) error {
	return fmt.Errorf("it could be for %s or for %s", one, other)
}
