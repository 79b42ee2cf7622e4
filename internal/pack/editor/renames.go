package editor

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// Renames is the changes of name among a pack's opponents, the oldest first. Prepared scenes follow them.
type Renames []Rename

// Rename is one opponent's change of name.
type Rename struct {
	Was string `json:"was"`
	Now string `json:"now"`
}

// With records a rename, if saving a design from was to now is one of an opponent.
func (r Renames) With(kind, was, now string) Renames {
	if was == "" || names.Same(was, now) || kind != schema.FoeKind {
		return r
	}
	return append(slices.Clip(r), Rename{was, now})
}

// apply is what a name has become after all of the renames.
func (r Renames) apply(name string) string {
	for _, rename := range r {
		if names.Same(rename.Was, name) {
			name = rename.Now
		}
	}
	return name
}
