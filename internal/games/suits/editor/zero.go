package editor

import (
	"github.com/deckhand-rpg/deckhand/internal/games/suits"
	"github.com/deckhand-rpg/deckhand/internal/games/suits/content"
)

// specs lets a zero Editor work, until package games calls New.
func (e Editor) specs() content.EffectSpecs {
	if e.effects == nil {
		return suits.EffectSpecs()
	}
	return e.effects
}
