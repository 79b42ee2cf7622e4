// Package editor describes the game's content to the homebrew editor.
package editor

import "github.com/deckhand-rpg/deckhand/internal/games/suits"

type Editor = suits.Editor

// New makes an editor that offers the kinds of effect that the rules have.
func New([]string) Editor { return Editor{} }
