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

// keyed starts a vocabulary that is made of names.Key. Format 1 kept accents, so its steps are searched one by one.
// No UTF-8 text has this byte.
const keyed = "\xff"

// wording is all that an event says.
func wording(e *engine.Event) string {
	var said strings.Builder
	add := func(text engine.Text) {
		for i := range text {
			if c := text[i].Card; c != card.None {
				said.WriteString(c.Pretty())
			}
			said.WriteString(text[i].Text)
		}
		said.WriteByte(' ')
	}
	add(e.Head)
	if e.Tag != nil {
		said.WriteString(e.Tag.Text + " ")
	}
	for _, line := range e.Lines {
		add(line)
	}
	return said.String()
}

// Says is whether an event holds a phrase, spelt in any way that would match a name.
// Where the spacing differs only whole words count, so that "rat" is not found in "for a time".
func Says(e engine.Event, phrase string) bool {
	text := strings.Join(names.Words(wording(&e)), " ")
	if strings.Contains(text, strings.Join(names.Words(phrase), " ")) {
		return true
	}
	key, inWord := names.Key(phrase), false
	for at, r := range text {
		if !inWord && startsWithWords(text[at:], key) {
			return true
		}
		inWord = isAlphanumeric(r)
	}
	return false
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// startsWithWords is whether the first words of a text spell a key.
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

// vocabulary holds the key of each word that some reader finds in the entries.
func vocabulary(entries []Entry) []byte {
	var said strings.Builder
	for i := range entries {
		event := entries[i].Event
		said.WriteString(wording(&event))
		event.Only = nil
		if !event.Public() {
			public, _ := event.For(engine.Viewer{})
			said.WriteString(wording(&public))
		}
	}
	return []byte(keyed + names.Key(said.String()))
}

// mentioning is a condition that skips most steps that lack a phrase. It adds its parameters to args.
func (d *dialect) mentioning(phrase string, args []any) (string, []any) {
	holds := func(part string) string {
		args = append(args, []byte(part))
		return fmt.Sprintf(d.holds, len(args))
	}
	words := strings.Fields(phrase)
	slices.SortStableFunc(words, func(a, b string) int { return len(b) - len(a) })
	var conditions []string
	for _, word := range words {
		if key := names.Key(word); key != "" && len(conditions) < maxQueryWords {
			conditions = append(conditions, holds(key))
		}
	}
	if len(conditions) == 0 {
		return "", args
	}
	condition := fmt.Sprintf(" AND (%s OR NOT (%s))", strings.Join(conditions, " AND "), holds(keyed))
	return condition, args
}
