// Package editor describes the game's content to the homebrew editor.
package editor

import "github.com/deckhand-rpg/deckhand/internal/games/showdown"

type Editor = showdown.Editor
