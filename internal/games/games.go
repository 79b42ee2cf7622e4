// Package games is the one list of the games that Deckhand runs.
package games

import (
	"github.com/deckhand-rpg/deckhand/internal/engine"
	"github.com/deckhand-rpg/deckhand/internal/games/showdown"
	showdowneditor "github.com/deckhand-rpg/deckhand/internal/games/showdown/editor"
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	suitseditor "github.com/deckhand-rpg/deckhand/internal/games/suits/editor"
	"github.com/deckhand-rpg/deckhand/internal/pack/schema"
)

// A game pairs a rule book with the editor of its content.
type game struct {
	engine.Game
	schema.Editor
}

var (
	Suits    schema.Game = game{suits.Game, suitseditor.Editor{}}
	Showdown schema.Game = game{showdown.Game, showdowneditor.New(showdown.EditorRules{})}
)

// All lists the games in the order that they are offered.
var All = []schema.Game{Suits, Showdown}

// Find is the game whose Info has an ID.
func Find(id string) (schema.Game, bool) {
	for _, game := range All {
		if game.Info().ID == id {
			return game, true
		}
	}
	return nil, false
}
