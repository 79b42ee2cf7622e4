package store

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/card"
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/names"
)

const maxQueryWords = 6

// keyedPrefix starts a step's search index if it was made with names.Key. No UTF-8 text has this byte.
// Format 1's indexes kept accents and lack the prefix, so a search reads all of those steps.
const keyedPrefix = "\xff"

// eventText joins all the text of an event.
func eventText(e *engine.Event) string {
	var all strings.Builder
	add := func(text engine.Text) {
		for i := range text {
			if c := text[i].Card; c != card.None {
				all.WriteString(c.Pretty())
			}
			all.WriteString(text[i].Text)
		}
		all.WriteByte(' ')
	}
	add(e.Head)
	if e.Tag != nil {
		all.WriteString(e.Tag.Text + " ")
	}
	for _, line := range e.Lines {
		add(line)
	}
	return all.String()
}

// ContainsPhrase reports whether an event contains a phrase, spelt in any way that would match a name.
// Where the spacing differs only whole words count, so that "rat" is not found in "for a time".
func ContainsPhrase(e engine.Event, phrase string) bool {
	text := strings.Join(names.Words(eventText(&e)), " ")
	if strings.Contains(text, strings.Join(names.Words(phrase), " ")) {
		return true
	}
	key := names.Key(phrase)
	inWord := false
	for at, r := range text {
		if !inWord && startsWithWords(text[at:], key) {
			return true
		}
		inWord = isAlphanumeric(r)
	}
	return false
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// startsWithWords reports whether the first words of a text spell a key.
func startsWithWords(text, key string) bool {
	for _, r := range key {
		if r != ' ' {
			text = strings.TrimPrefix(text, " ")
		}
		rest, found := strings.CutPrefix(text, string(r))
		if !found {
			return false
		}
		text = rest
	}
	next, _ := utf8.DecodeRuneInString(text)
	return !isAlphanumeric(next)
}

// searchIndex gives the words of some entries as one names.Key. It covers their secret and their public text.
func searchIndex(entries []Entry) []byte {
	var all strings.Builder
	for i := range entries {
		event := entries[i].Event
		all.WriteString(eventText(&event))
		event.Only = nil
		if !event.Public() {
			public, _ := event.For(engine.Viewer{})
			all.WriteString(eventText(&public))
		}
	}
	return []byte(keyedPrefix + names.UncachedKey(all.String()))
}

// phraseCondition gives a SQL condition that skips most steps that lack a phrase. It adds its parameters to args.
func (d *dialect) phraseCondition(phrase string, args []any) (string, []any) {
	contains := func(part string) string {
		args = append(args, []byte(part))
		return fmt.Sprintf(d.wordsContain, len(args))
	}
	words := strings.Fields(phrase)
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	var conditions []string
	for _, word := range words {
		if key := names.Key(word); key != "" && len(conditions) < maxQueryWords {
			conditions = append(conditions, contains(key))
		}
	}
	if len(conditions) == 0 {
		return "", args
	}
	condition := fmt.Sprintf(" AND (%s OR NOT (%s))", strings.Join(conditions, " AND "), contains(keyedPrefix))
	return condition, args
}
