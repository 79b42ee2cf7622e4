// Package whisper reads whom a message is for: "@Ann @Bob words", "/w Ann words", or "/gm words".
package whisper

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	atSigns     = "@＠﹫"
	punctuation = ",:;，：；、،؛﹐﹕"
	quotes      = `"“”`
	// maxNameBytes is how far into a message a name is looked for.
	maxNameBytes = 512
)

var (
	// whisperCommands are followed by a name.
	whisperCommands = []string{"/w", "/whisper", "/msg", "/tell", "/pm", "/dm"}
	// commandPattern matches a word that may be a command of some chat program, or a mistyped one.
	commandPattern = regexp.MustCompile(`^[/\\]+\pL`)
)

const (
	// gmCommand whispers to the GM. emoteCommand is the one command that is meant for everyone.
	gmCommand    = "/gm"
	emoteCommand = "/me"
)

var (
	// ErrNobody is for a whisper to a name that nobody has.
	ErrNobody = errors.New("nobody at this table has that name")
	// ErrUnknownCommand is for a message that starts with a command which is not one for whispering.
	ErrUnknownCommand = errors.New("there is no such command")
)

// isIgnored is true of spaces and invisible characters, and of the dashes and apostrophes that names ignore.
func isIgnored(r rune) bool { return names.Key(string(r)) == "" }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(punctuation, r) }

func endsName(r rune) bool { return isSeparator(r) || strings.ContainsRune(atSigns, r) }

// cutAtSign gives what follows an @ at the start of a text.
func cutAtSign(text string) (after string, found bool) {
	text = strings.TrimLeftFunc(text, isIgnored)
	after = strings.TrimLeft(text, atSigns)
	return after, after != text
}

// cutCommand gives the command that a message starts with, in the form of names.Key, and what follows it.
// The command is empty if there is none.
func cutCommand(message string) (command, after string) {
	message = strings.TrimLeftFunc(message, isIgnored)
	end := strings.IndexFunc(message+" ", endsName)
	command = names.Key(message[:end])
	if !commandPattern.MatchString(command) {
		return "", message
	}
	return command, strings.TrimLeftFunc(message[end:], isSeparator)
}

// Marked reports whether a message may be meant as a whisper. Such a message is never for everyone.
func Marked(message string) bool {
	if command, _ := cutCommand(message); command != "" {
		return command != emoteCommand
	}
	_, found := cutAtSign(message)
	return found
}

// IsLonelogAction reports whether a text starts as an action does in the shorthand of solo play: "@ Run", or "@(Ann)".
func IsLonelogAction(text string) bool {
	after, found := cutAtSign(text)
	next, _ := utf8.DecodeRuneInString(after)
	return found && (unicode.IsSpace(next) || next == '(')
}

// Read gives the indexes among people of those whom a Marked message is for, and its words.
func Read(message string, people []string) (to []int, words string, err error) {
	command, rest := cutCommand(message)
	if command == gmCommand {
		rest = "GM: " + rest
	} else if command != "" && !slices.Contains(whisperCommands, command) {
		return nil, "", ErrUnknownCommand
	}
	rest, _ = cutAtSign(rest)
	for another := true; another; {
		person, end, err := leadingName(rest, people)
		if err != nil {
			return nil, "", err
		}
		to = append(to, person)
		words = strings.TrimLeftFunc(rest[end:], isSeparator)
		rest, another = cutAtSign(strings.TrimPrefix(strings.TrimPrefix(words, "and "), "& "))
	}
	return to, words, nil
}

// leadingName finds the longest name that a text starts with, and where it ends.
// It refuses to guess, since the wrong person would read a secret.
func leadingName(text string, people []string) (person, end int, err error) {
	unquoted := func(i int) string { return strings.Trim(people[i], quotes) }
	byKey := map[string][]int{}
	longestKey := 0
	for i := range people {
		key := names.Key(unquoted(i))
		byKey[key] = append(byKey[key], i)
		longestKey = max(longestKey, len(key))
	}
	person = -1
	var matchedKey string
	for at, r := range text + " " {
		if !endsName(r) {
			continue
		}
		typed := strings.Trim(strings.TrimSpace(text[:at]), quotes)
		key := names.Key(typed)
		if len(key) > longestKey || at > maxNameBytes {
			break
		}
		matches := byKey[key]
		if key == matchedKey || len(matches) == 0 {
			continue
		}
		match := matches[names.Index(matches, typed, unquoted)]
		switch {
		case len(matches) > 1 && !strings.EqualFold(people[match], typed):
			return 0, 0, ambiguous(people[matches[0]], people[matches[1]])
		// "@Al ice is thin" may be for Al, or for Alice.
		case person >= 0 && len(strings.Fields(typed)) > len(names.Words(people[match])):
			return 0, 0, ambiguous(people[person], people[match])
		}
		person = match
		end = at
		matchedKey = key
	}
	if person < 0 {
		return 0, 0, ErrNobody
	}
	return person, end, nil
}

func ambiguous(one, other string) error {
	return fmt.Errorf("it could be for %s or for %s", one, other)
}
