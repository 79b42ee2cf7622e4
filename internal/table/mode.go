package table

import (
	"github.com/deckhand-rpg/deckhand/internal/adventure"
	"github.com/deckhand-rpg/deckhand/internal/engine"
)

// modeOf is the mode that a loaded game is played in. A game that is in a story says so itself, since the server may lack the story.
func modeOf(rules engine.Rules, game engine.State, id string) (engine.Mode, bool) {
	for _, mode := range rules.Info().Modes {
		if mode.ID == id {
			return mode, true
		}
	}
	return adventure.ModeOf(game, id)
}
