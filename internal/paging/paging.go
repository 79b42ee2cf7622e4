// Package paging searches a long list by name, and cuts it into pages that a slow connection can carry.
package paging

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

const (
	// MaxEntries is the most entries in a page, and MaxBytes the most JSON, unless its first entry is longer.
	MaxEntries = 60
	MaxBytes   = 24 << 10
	// maxNames bounds the names in a search, and maxPhrase the characters of each and of its text.
	maxNames  = 200
	maxPhrase = 200
)

// A Search asks for one page of a list. The zero Search asks for the whole list.
type Search struct {
	// Brief asks for a page even if no other field does.
	Brief bool `json:"brief,omitempty"`
	// Text keeps the entries that hold all its words, and Names those whose name holds any one of them.
	Text  string   `json:"text,omitempty"`
	Names []string `json:"names,omitempty"`
	Skip  int      `json:"skip,omitempty"`
	// Limit makes the page shorter than MaxEntries.
	Limit int `json:"limit,omitempty"`
}

// An Extent says how many entries a search found, how many of them come before a page, and whether any come after it.
type Extent struct {
	Total   int  `json:"total,omitempty"`
	Skipped int  `json:"skipped,omitempty"`
	More    bool `json:"more,omitempty"`
}

// WantsPage is false for a request that takes the whole list.
func (s Search) WantsPage() bool { return s.Brief || s.Limit != 0 || !s.IsFirstPage() }

// IsFirstPage is true of a search that leaves out nothing from the start of the list.
func (s Search) IsFirstPage() bool { return s.Text == "" && len(s.Names) == 0 && s.Skip == 0 }

// Check refuses a search that is past the limits.
func (s Search) Check() error {
	if len(s.Names) > maxNames {
		return fmt.Errorf("a search can have at most %d names", maxNames)
	}
	isTooLong := func(phrase string) bool { return utf8.RuneCountInString(phrase) > maxPhrase }
	if isTooLong(s.Text) || slices.ContainsFunc(s.Names, isTooLong) {
		return fmt.Errorf("a search can have at most %d characters", maxPhrase)
	}
	return nil
}

// A Describer gives an entry's name, and any other words that a search's Text is looked for in.
type Describer[T any] func(T) (name, about string)

// Find gives the page of a list that a search asks for. The entries that the search names outright come first, and are
// never cut from the first page. The others keep their order.
func Find[T any](list []T, search Search, describe Describer[T]) ([]T, Extent) {
	named, others := match(list, search, describe)
	found := slices.Concat(named, others)
	limit := MaxEntries
	if search.Limit > 0 {
		limit = min(search.Limit, MaxEntries)
	}
	from := min(max(search.Skip, 0), len(found))
	end := from
	size := 0
	for end < len(found) {
		encoded, _ := json.Marshal(found[end]) // an entry that cannot be encoded fails when it is sent
		size += len(encoded)
		isFull := end-from >= limit || size > MaxBytes
		if isFull && end > from && end >= len(named) {
			break
		}
		end++
	}
	return found[from:end], Extent{Total: len(found), Skipped: from, More: end < len(found)}
}

// match filters a list. A phrase names the entries that bear it, or else the first whose name ends with its words.
func match[T any](list []T, search Search, describe Describer[T]) (named, others []T) {
	words := names.Words(search.Text)
	wanted := keysOf(search.Names)
	if len(words)+len(wanted) == 0 {
		return nil, list
	}
	var found []T
	var foundNames []string
	for _, entry := range list {
		name, about := describe(entry)
		key := names.Key(name)
		isWanted := len(wanted) == 0 || slices.ContainsFunc(wanted, func(part string) bool {
			return strings.Contains(key, part)
		})
		if isWanted && holdsAll(key, about, words) {
			found = append(found, entry)
			foundNames = append(foundNames, name)
		}
	}
	isNamed := map[int]bool{}
	for _, phrase := range append(wanted, keysOf([]string{search.Text})...) {
		for _, i := range placesNamed(foundNames, phrase) {
			isNamed[i] = true
		}
	}
	for i, entry := range found {
		if isNamed[i] {
			named = append(named, entry)
		} else {
			others = append(others, entry)
		}
	}
	return named, others
}

// keysOf leaves out the phrases that show nothing, which every name would hold.
func keysOf(phrases []string) (keys []string) {
	for _, phrase := range phrases {
		if key := names.UncachedKey(phrase); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

func holdsAll(key, about string, words []string) bool {
	lacks := func(word string) bool {
		return !strings.Contains(key, word) && !strings.Contains(names.Key(about), word)
	}
	return !slices.ContainsFunc(words, lacks)
}

// placesNamed finds the names that have a key, or else the first whose last words do: "Dire Wolf" is a wolf.
func placesNamed(all []string, key string) (places []int) {
	byEnding := -1
	for i, name := range all {
		whole := names.Key(name)
		if whole == key {
			places = append(places, i)
		} else if byEnding < 0 && strings.HasSuffix(whole, key) && endsWithWords(name, key) {
			byEnding = i
		}
	}
	if len(places) == 0 && byEnding >= 0 {
		return []int{byEnding}
	}
	return places
}

func endsWithWords(name, key string) bool {
	words := names.Words(name)
	for from := 1; from < len(words); from++ {
		if strings.Join(words[from:], "") == key {
			return true
		}
	}
	return false
}
