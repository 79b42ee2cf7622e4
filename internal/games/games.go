// Package games is the one list of the games that Deckhand runs.
package games

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/showdown"
	"github.com/deckhand-rpg/deckhand/internal/suits"
)

// All lists the games in the order that they are offered, Four Suits first.
var All = []engine.Game{suits.Game, showdown.Game}

// Find is the game whose Info has an ID.
func Find(id string) (engine.Game, bool) {
	for _, game := range All {
		if game.Info().ID == id {
			return game, true
		}
	}
	return nil, false
}
