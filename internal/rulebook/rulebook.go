// Package rulebook turns the Markdown rule books into HTML and an index of their rules.
package rulebook

import (
	"fmt"
	"sync"

	"github.com/deckhand-rpg/deckhand/docs"
)

// Rule is one numbered rule, as a log entry explains it.
type Rule struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Marks holds "text", "reading" or "added", in order of first use.
	Marks []string `json:"marks"`
	// Summary is the rule's first paragraph as plain text, without marks.
	Summary string `json:"summary"`
}

// Section is an entry in a book's table of contents.
type Section struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// Book is a rendered rule book.
type Book struct {
	Title string `json:"title"`
	// HTML is a fragment without the title. Each rule and section has its ID as an anchor.
	HTML     string    `json:"html"`
	Sections []Section `json:"sections"`
	Rules    []Rule    `json:"rules"`
}

var (
	booksMu sync.Mutex
	books   = map[string]*Book{}
)

// Open returns the book of a game. All callers share it, so none may change it.
func Open(game string) (*Book, error) {
	booksMu.Lock()
	defer booksMu.Unlock()
	if book, ok := books[game]; ok {
		return book, nil
	}
	source, err := docs.Rules.ReadFile("rules/" + game + ".md")
	if err != nil {
		return nil, fmt.Errorf("no rule book for %q: %w", game, err)
	}
	book, err := parse(source)
	if err != nil {
		return nil, fmt.Errorf("rule book for %q: %w", game, err)
	}
	books[game] = book
	return book, nil
}
