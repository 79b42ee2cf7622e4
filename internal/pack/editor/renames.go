package editor

import (
	"slices"

	"github.com/deckhand-rpg/deckhand/internal/names"
)

// Renames is the changes of name among a pack's opponents, the oldest first. Prepared scenes follow them.
type Renames []Rename

type Rename struct {
	Was string `json:"was"`
	Now string `json:"now"`
}

// foeKind is the kind of design that makes an opponent, in every game.
const foeKind = "monsters"

// With adds the saving of a design, if that renamed an opponent.
func (r Renames) With(kind, was, now string) Renames {
	if was == "" || names.Same(was, now) || kind != foeKind {
		return r
	}
	return append(slices.Clip(r), Rename{was, now})
}
